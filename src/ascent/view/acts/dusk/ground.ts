// Rooftops of riveted plate. Nothing here spins, has teeth or points the way: that would be read as a piece.

import { centreOf, heightOf, widthOf } from '../../boxes.ts';
import { GIRDERS } from '../../interior/architecture.ts';
import { chanceAt, noise } from '../../paint/chance.ts';
import { CLEAR, type Colour, fade, hex, mix, ramp, shade, upright } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { arc, fan, fillBox, stroke } from '../../paint/shapes.ts';
import type { Masonry, Stone } from '../../terrain/masonry.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';
import { INK } from '../../theme.ts';
import type { Ground } from '../act.ts';
import { paintCoping, spillsIn } from '../scenery/caps.ts';
import { hangingSlots, islandsIn, paintStanding, SUPPORT_DEPTH } from '../scenery/dressing.ts';
import { paintOrnaments } from '../scenery/ornaments.ts';
import { chipped, courseAt, divide } from '../scenery/stones.ts';
import { column, paintLamp, paintTruss, sag } from '../scenery/works.ts';
import { FITTINGS } from './fittings.ts';

const LAMPLIGHT = hex(0x70b8ff);
const PATINA = hex(0x54408c);

function paintPlateMark({ pen, theme }: Patch, stone: Stone): void {
  const [halfWidth, halfHeight] = [widthOf(stone) / 2, heightOf(stone) / 2];
  const bright = ramp(theme.stone, stone.tone + 0.2);
  if (halfWidth < 16 || halfHeight < 11) return;
  if (stone.luck > 0.3) {
    for (const x of [6 - halfWidth, halfWidth - 6]) {
      for (const y of [5 - halfHeight, halfHeight - 7]) fillBox(pen, column(x, 2, y, y + 2), bright);
    }
  } else if (stone.luck < 0.09) {
    for (let y = 6 - halfHeight; y < halfHeight - 7; y += 6) {
      fillBox(pen, column(0, halfWidth * 1.3, y, y + 3), shade(theme.stone[0], 0.75));
      fillBox(pen, column(0, halfWidth * 1.3, y - 0.8, y), bright);
    }
  } else if (stone.luck < 0.3) {
    for (let x = 7 - halfWidth; x < halfWidth - 5; x += 6)
      fillBox(pen, column(x, 2.4, 3 - halfHeight, halfHeight - 4), fade(INK, 0.17));
  }
}

const PLATES: Masonry = {
  cell: { width: 200, height: 112 },
  stonesIn: (column, row) =>
    divide(courseAt(PLATES.cell, column, row), chanceAt(column, row), 27).map((plate) => chipped(plate, 0)),
  relief: 0,
  stain: ({ weathering, luck }) => fade(PATINA, (weathering - 0.25) * (0.3 + luck * 0.7)),
  paintMark: paintPlateMark,
};

function paintMast(pen: Pen, colour: Colour, lit: Colour): void {
  paintTruss(pen, 11, 110, colour);
  stroke(pen, path([0, 110], [0, 150]), colour, 2, 1);
  for (const side of [-1, 1]) stroke(pen, path([0, 105], [side * 26, 0]), colour, 0.8);
  fan(pen.push(15, 94).turn(0.5).scale(0.5, 1), arc(17, { from: Math.PI / 2, to: Math.PI * 1.5, steps: 8 }), lit);
  pen.pop();
}

function paintWaterTower(pen: Pen, colour: Colour, lit: Colour): void {
  paintTruss(pen, 30, 60, colour);
  fillBox(pen, column(0, 48, 60, 108), (x) => mix(lit, colour, (x + 24) / 40));
  fan(pen, path([0, 121], [-28, 107], [28, 107]), colour);
  for (const y of [68, 82, 96]) fillBox(pen, column(0, 49, y, y + 1.5), colour);
}

function paintTall({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  (chance() < 0.5 ? paintMast : paintWaterTower)(pen.push(x, y), theme.prop, mix(theme.prop, theme.stone[1], 0.45));
  pen.pop();
}

function paintRailing({ pen, theme }: Patch, { x, y }: Slot): void {
  for (const post of [-24, -8, 8, 24]) fillBox(pen, column(x + post, 2, y, y + 24), theme.prop);
  for (const rail of [11, 23]) fillBox(pen, column(x, 52, y + rail, y + rail + 2), theme.prop);
}

function paintFlues({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  for (const aside of [-9, 2, 11]) {
    const top = y + chance(16, 44);
    fillBox(pen, column(x + aside, 5, y, top), theme.prop);
    fillBox(pen, column(x + aside, 9, top - 5, top - 1), mix(theme.prop, theme.stone[1], 0.25));
  }
}

function paintProps(patch: Patch): void {
  const { pen, theme, survey } = patch;
  for (const under of islandsIn(patch)) {
    const { x, y } = centreOf(under);
    const reach = Math.min(widthOf(under) * 0.42, 70);
    paintTruss(pen.push(x, y).scale(1, -1), 24, SUPPORT_DEPTH, upright(60, theme.prop, SUPPORT_DEPTH, CLEAR));
    for (const side of [-1, 1]) stroke(pen, path([side * reach, 0], [side * 12, 48]), theme.prop, 4);
    pen.pop();
  }
  for (const slot of hangingSlots(patch, 44)) {
    const end = { x: slot.x + slot.chance(36, 80), y: slot.y };
    if (survey.solids.covers(end.x, end.y + 1)) stroke(pen, sag(slot, end, slot.chance(8, 28)), theme.prop, 1.8);
  }
  paintStanding(patch, {
    tall: paintTall,
    low: [(on, slot) => paintLamp(on, slot, LAMPLIGHT), paintRailing, paintFlues],
  });
}

export const ROOFTOPS: Ground = {
  paintProps,
  masonry: PLATES,
  architecture: GIRDERS,
  paintOrnaments: (patch) => paintOrnaments(patch, FITTINGS),
  paintCap(patch) {
    for (const { x, y, length } of spillsIn(patch)) {
      fillBox(patch.pen, column(x, 2 + 6 * noise(x, y), y - length, y), CLEAR, fade(INK, 0.2));
    }
    paintCoping(patch, { width: 2, spacing: 20 });
  },
};
