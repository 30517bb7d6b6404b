// Floating basalt, inscribed by whoever raised it. No crystal grows here: that would be read as a pickup.

import { heightOf } from '../../boxes.ts';
import { PORTALS } from '../../interior/architecture.ts';
import { hash } from '../../paint/chance.ts';
import { fade, hex, mix, ramp, shade } from '../../paint/colour.ts';
import { ORIGIN, path, polar, TURN } from '../../paint/curves.ts';
import { fan, fillBox, ring, stroke } from '../../paint/shapes.ts';
import { DISC, DOT, spot } from '../../paint/stamps.ts';
import type { Masonry } from '../../terrain/masonry.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';
import type { Ground } from '../act.ts';
import { paintCoping } from '../scenery/caps.ts';
import { paintBoulders, paintStanding } from '../scenery/dressing.ts';
import { type Ornament, paintOrnaments } from '../scenery/ornaments.ts';
import { JOINT } from '../scenery/stones.ts';
import { column } from '../scenery/works.ts';

const CELL = { width: 30, height: 72 };
const SHEEN = hex(0x6c50c0);

/** Each column is broken at its own heights, and every break slants. */
const BASALT: Masonry = {
  cell: CELL,
  stonesIn(pillar, row) {
    const side = (i: number): number => (i + (hash(i, 1) - 0.5) * 0.6) * CELL.width;
    const [left, right] = [side(pillar) + JOINT, side(pillar + 1) - JOINT];
    const ridge = left + (right - left) * (0.3 + 0.4 * hash(pillar, 2));
    const breakAt = (i: number): number =>
      (i + hash(pillar, 3) * 0.5 + (hash(pillar, i + 9) - 0.5) * 0.7) * CELL.height;
    const [bottom, top] = [breakAt(row) + JOINT, breakAt(row + 1) - JOINT];
    const slant = 4 + 4 * hash(pillar, 4);
    return [
      path([left, top + slant], [ridge, top], [ridge, bottom], [left, bottom + slant]),
      path([ridge, top], [right, top + slant], [right, bottom + slant], [ridge, bottom]),
    ];
  },
  relief: 0,
  stain: ({ weathering, luck }) => fade(SHEEN, (weathering - 0.22) * (0.3 + luck * 0.5)),
  paintMark({ pen, theme }, stone) {
    if (stone.luck > 0.045) return;
    for (let y = 16 - heightOf(stone) / 2; y < heightOf(stone) / 2 - 20; y += 8) {
      fillBox(pen, column(0, 2 + 3 * hash(stone.x, y), y, y + 2 + 3 * hash(y, stone.x)), fade(theme.turf, 0.6));
    }
  },
};

/** An engraved chart of orbits. */
const paintOrrery: Ornament = (pen, { stone, turf }, chance) => {
  spot(pen, DISC, ORIGIN, 52, shade(stone[0], 0.75));
  ring(pen, { inner: 45, outer: 50, steps: 22 }, ramp(stone, 0.16), (_, y) => ramp(stone, 0.26 + y * 0.002));
  spot(pen, DISC, ORIGIN, 44, ramp(stone, 0.05));
  for (const radius of [15, 26, 36]) {
    ring(pen, { inner: radius - 0.5, outer: radius + 0.5, steps: 28 }, mix(stone[0], turf, 0.3));
    spot(pen, DOT, polar(ORIGIN, radius, chance(0, TURN)), chance(2, 4), mix(stone[0], turf, 0.55));
  }
  spot(pen, DISC, ORIGIN, 6, ramp(stone, 0.42));
};

/** A tablet with a constellation on it. */
const paintStarChart: Ornament = (pen, { stone, turf }, chance) => {
  fillBox(pen, column(0, 78, -56, 62), shade(stone[0], 0.75));
  fillBox(pen, column(0, 74, -54, 60), ramp(stone, 0.16), ramp(stone, 0.34));
  fillBox(pen, column(0, 64, -49, 55), ramp(stone, 0.08), shade(stone[0], 0.85));
  const stars = [-38, -20, -4, 14, 30, 44].map((y) => ({ x: chance(-24, 24), y }));
  for (let i = 1; i < stars.length; i++) stroke(pen, stars.slice(i - 1, i + 1), mix(stone[0], turf, 0.3), 1);
  for (const star of stars) spot(pen, DOT, star, chance(1.6, 3), mix(stone[0], turf, 0.7));
};

function paintObelisk({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const height = chance(96, 150);
  pen.push(x, y);
  for (const side of [-1, 1]) {
    const face = path([0, 0], [side * 13, 0], [side * 9, height - 5], [0, height]);
    fan(pen, face, mix(theme.prop, theme.stone[1], side > 0 ? 0.35 : 0));
  }
  for (let sign = 18; sign < height - 18; sign += 12)
    fillBox(pen, column(0, 4, sign, sign + chance(2, 7)), fade(theme.turf, 0.6));
  fillBox(pen, column(0, 34, 0, 7), theme.prop);
  pen.pop();
}

function paintBrokenColumn({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const height = chance(22, 58);
  fan(pen.push(x, y), path([-9, 0], [-9, height], [1, height + 4], [9, height - 5], [9, 0]), theme.prop);
  for (const flute of [-5, 0, 5]) fillBox(pen, column(flute, 2, 6, height - 7), mix(theme.prop, theme.stone[1], 0.3));
  fillBox(pen, column(0, 26, 0, 6), theme.prop);
  pen.pop();
}

export const SKY_ISLANDS: Ground = {
  paintProps(patch) {
    paintBoulders(patch);
    paintStanding(patch, { tall: paintObelisk, low: [paintBrokenColumn] });
  },
  masonry: BASALT,
  architecture: PORTALS,
  paintOrnaments: (patch) => paintOrnaments(patch, [paintOrrery, undefined, paintStarChart, undefined, undefined]),
  paintCap: (patch) => paintCoping(patch, { width: 22, spacing: 32 }),
};
