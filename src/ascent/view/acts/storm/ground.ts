// The wet walls of a sea fort. No chain hangs here: that would be read as a pendulum.
import type { Box } from '../../../../core/geometry.ts';
import { widthOf } from '../../boxes.ts';
import { LANCETS } from '../../interior/architecture.ts';
import { chanceAt } from '../../paint/chance.ts';
import { CLEAR, fade, light, mix, upright } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import { arc, fan, fillBox, fillUnder, stroke } from '../../paint/shapes.ts';
import type { Masonry } from '../../terrain/masonry.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';
import type { Ground } from '../act.ts';
import { paintTurf, spillsIn } from '../scenery/caps.ts';
import { hangingSlots, islandsIn, paintStanding, SUPPORT_DEPTH } from '../scenery/dressing.ts';
import { paintOrnaments } from '../scenery/ornaments.ts';
import { paintBareTree, paintVine } from '../scenery/plants.ts';
import { chipped, courseAt, divide, paintCrack } from '../scenery/stones.ts';
import { paintBanner, paintLancets, paintTracery } from '../scenery/windows.ts';
import { column, sag } from '../scenery/works.ts';

const RUBBLE: Masonry = {
  cell: { width: 78, height: 44 },
  stonesIn: (column, row) =>
    divide(courseAt(RUBBLE.cell, column, row), chanceAt(column, row), 12).map((stone) => chipped(stone, 6)),
  relief: 0,
  stain: ({ weathering, luck }, theme) => fade(theme.turf, (weathering - 0.3) * (0.15 + luck * 0.5)),
  paintMark: paintCrack,
};

/** Arches that carry a slab, and fade into the rain. */
function paintArcade({ pen, theme }: Patch, under: Box): void {
  const bays = Math.max(1, Math.round(widthOf(under) / 70));
  const span = (widthOf(under) - 24) / bays;
  const pier = span * 0.2;
  const spring = -span * 0.6;
  for (let bay = 0; bay <= bays; bay++) {
    pen.push(under.left + 12 + bay * span, under.top);
    fillBox(pen, column(0, pier, spring - 20, 0), theme.prop);
    fillBox(pen, column(0, pier, -SUPPORT_DEPTH, spring - 20), CLEAR, theme.prop);
    fillBox(pen, column(0, pier * 1.4, spring - 4, spring), theme.prop);
    if (bay < bays) {
      fillUnder(pen.push(span / 2, spring), arc((span - pier) / 2, { to: Math.PI, steps: 10 }), -spring, theme.prop);
      pen.pop();
    }
    pen.pop();
  }
}

function paintSignalFlags({ pen, theme }: Patch, { x, y }: Slot): void {
  const cord = sag({ x: x - 26, y: y + 70 }, { x: x + 26, y: y + 58 }, 10, 6);
  for (const top of [cord[0], cord[6]]) stroke(pen, [{ x: top.x, y }, top], theme.prop, 3.2, 2);
  stroke(pen, cord, theme.prop, 1);
  for (const [i, knot] of cord.slice(1, -1).entries()) {
    const cloth = mix(theme.prop, i % 2 ? theme.turf : theme.stone[2], 0.42);
    fan(pen.push(knot.x, knot.y), path([-3.5, 0], [3.5, 0], [-1, -10], [-8, -9]), cloth);
    pen.pop();
  }
}

function paintMoorings({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const posts = [-20, 18].map((aside) => ({ x: x + aside, y: y + chance(18, 28) }));
  const wet = upright(y + 28, mix(theme.prop, theme.stone[1], 0.35), y + 8, theme.prop);
  for (const post of posts)
    stroke(
      pen,
      [
        { x: post.x + 1, y },
        { x: post.x, y: post.y + 5 },
      ],
      wet,
      7,
    );
  stroke(pen, sag(posts[0], posts[1], 10), theme.prop, 2);
}

export const SEA_FORT: Ground = {
  paintProps(patch) {
    const { pen, theme } = patch;
    for (const under of islandsIn(patch)) paintArcade(patch, under);
    for (const slot of hangingSlots(patch, 34))
      paintVine(pen, slot, slot.chance(10, 44), mix(theme.turf, theme.prop, 0.68));
    paintStanding(patch, {
      tall: (on, slot) => paintBareTree(on, slot, slot.chance(125, 165), 0.22),
      low: [paintSignalFlags, paintMoorings],
    });
  },
  masonry: RUBBLE,
  architecture: LANCETS,
  paintOrnaments: (patch) => paintOrnaments(patch, [paintTracery, undefined, paintBanner, paintLancets, undefined]),
  paintCap(patch) {
    for (const { x, y, length, chance } of spillsIn(patch)) {
      fillBox(patch.pen, column(x, chance(1, 3), y - length, y), CLEAR, light(patch.theme.turf, 0.3));
    }
    paintTurf(patch, { lean: -0.7, flowers: 0 });
  },
};
