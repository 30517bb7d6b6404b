// Rough rock under snow. There are no icicles, which would be read as spikes, and no ice, which is a piece.

import type { Point } from '../../../../core/geometry.ts';
import { CAVERN } from '../../interior/architecture.ts';
import { hash, noise } from '../../paint/chance.ts';
import { fade, hex, light, mix, ramp, shade, upright } from '../../paint/colour.ts';
import { path, smoothstep } from '../../paint/curves.ts';
import { arc, cut, fan, fillBox, stroke } from '../../paint/shapes.ts';
import { DISC, GLOW, spot } from '../../paint/stamps.ts';
import type { Masonry } from '../../terrain/masonry.ts';
import type { Patch, Slot } from '../../terrain/patch.ts';
import type { Ground } from '../act.ts';
import { paintHem } from '../scenery/caps.ts';
import { paintBoulders, paintCairn, paintStanding } from '../scenery/dressing.ts';
import { type Ornament, paintOrnaments } from '../scenery/ornaments.ts';
import { paintPine } from '../scenery/ridges.ts';
import { JOINT, paintCrack } from '../scenery/stones.ts';
import { opening, paintLancets } from '../scenery/windows.ts';
import { column, paintLamp } from '../scenery/works.ts';

const CELL = { width: 44, height: 27 };
const VEIN = hex(0x3c7cb8);
const LAMPLIGHT = hex(0x70d8ff);

const siteAt = (column: number, row: number): Point => ({
  x: (column + 0.5 + (row & 1) * 0.5 + (hash(column, row) - 0.5) * 0.85) * CELL.width,
  y: (row + 0.5 + (hash(row, column + 50) - 0.5) * 0.85) * CELL.height,
});

/** Some sites are left out, so that their neighbours grow into boulders. No two such sites touch. */
const isVacant = (column: number, row: number): boolean => !(column & 1) && !(row & 1) && hash(column + 9, row) < 0.7;

/** The points nearer to one site than to any other. */
function rockAt(column: number, row: number): Point[] {
  const { x, y } = siteAt(column, row);
  const [across, up] = [CELL.width * 1.1, CELL.height * 1.4];
  let rock = path([x - across, y + up], [x + across, y + up], [x + across, y - up], [x - across, y - up]);
  for (let i = 0; i < 25; i++) {
    const [otherColumn, otherRow] = [column + (i % 5) - 2, row + Math.floor(i / 5) - 2];
    if (i === 12 || isVacant(otherColumn, otherRow)) continue;
    const other = siteAt(otherColumn, otherRow);
    const apart = Math.hypot(other.x - x, other.y - y);
    const past = (at: Point): number =>
      ((at.x - x) * (other.x - x) + (at.y - y) * (other.y - y)) / apart - apart / 2 + JOINT;
    if (rock.some((corner) => past(corner) > 0)) rock = cut(rock, past);
  }
  return rock;
}

const CRAG: Masonry = {
  cell: CELL,
  stonesIn: (column, row) => (isVacant(column, row) ? [] : [rockAt(column, row)]),
  relief: 0.24,
  stain({ x, y, tone, luck }) {
    const vein = smoothstep(0.6, 0.95, Math.sin((x * 0.5 - y) / 46 + noise(x / 170, 3) * 4));
    return fade(VEIN, vein * smoothstep(0.45, 0.2, tone) * (0.16 + luck * 0.3));
  },
  paintMark: paintCrack,
};

/** A hooded figure in a niche, with a candle to either side. */
const paintShrine: Ornament = (pen, { stone }) => {
  const niche = (radius: number) => opening(radius, 56);
  const carved = (x: number) => ramp(stone, 0.3 + x * 0.012);
  fan(pen.push(0, 16), niche(35), shade(stone[0], 0.75));
  fan(pen, niche(33), upright(33, ramp(stone, 0.36), -56, ramp(stone, 0.2)));
  fan(pen, niche(26), upright(26, shade(stone[0], 0.7), -56, ramp(stone, 0.12)));
  fan(pen, path([0, 2], [-10, -6], [-15, -56], [15, -56], [10, -6]), carved);
  spot(pen, DISC, { x: 0, y: 5 }, 8.5, ramp(stone, 0.36));
  spot(pen, DISC, { x: 0, y: 3.5 }, 4.6, shade(stone[0], 0.85));
  stroke(pen, path([-9, -14], [0, -24], [9, -14]), ramp(stone, 0.12), 1.6);
  fillBox(pen, column(0, 76, -62, -56), ramp(stone, 0.16), ramp(stone, 0.32));
  for (const x of [-20, 20]) {
    fillBox(pen, column(x, 3, -56, -47), ramp(stone, 0.7));
    spot(pen, GLOW, { x, y: -44 }, 15, light(LAMPLIGHT, 0.6));
  }
  pen.pop();
};

function paintPines({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const tree = { y, colour: theme.prop, snow: mix(theme.prop, theme.turf, 0.45) };
  paintPine(pen, chance, { ...tree, x: x - 6, height: chance(115, 170) });
  paintPine(pen, chance, { ...tree, x: x + 22, height: chance(55, 85) });
}

function paintFence({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const snow = mix(theme.prop, theme.turf, 0.35);
  pen.push(x, y);
  for (const height of [10, 20]) {
    const rail = path([-27, height], [27, height + chance(-2, 2)]);
    stroke(pen.push(0, 2), rail, snow, 1.6);
    stroke(pen.pop(), rail, theme.prop, 3);
  }
  for (const post of [-22, 0, 22]) {
    const top = { x: post + chance(-2, 2), y: chance(25, 30) };
    stroke(pen, [{ x: post, y: 0 }, top], theme.prop, 4.5);
    fan(pen.push(top.x, top.y), arc(3.5, { to: Math.PI, steps: 4 }), snow);
    pen.pop();
  }
  pen.pop();
}

const driftDepth = (x: number, y: number): number =>
  5 + 12 * noise(x / 30, y) ** 1.5 + 4 * Math.abs(Math.sin(x / 9 + noise(x / 20, 4) * 2));

export const SNOWBOUND: Ground = {
  paintProps(patch) {
    paintBoulders(patch);
    paintStanding(patch, {
      tall: paintPines,
      low: [paintFence, (on, slot) => paintLamp(on, slot, LAMPLIGHT), paintCairn],
    });
  },
  masonry: CRAG,
  architecture: CAVERN,
  paintOrnaments: (patch) => paintOrnaments(patch, [paintShrine, undefined, paintLancets, undefined, undefined]),
  paintCap: (patch) => paintHem(patch, mix(patch.theme.turf, patch.theme.stone[1], 0.4), driftDepth),
};
