// How a cracked block is divided into the shards that it breaks into.
import type { Box, Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { centreOf, heightOf, widthOf } from '../boxes.ts';
import { type Chance, chanceAt } from '../paint/chance.ts';
import { type Colour, fade, type Paint, ramp, upright } from '../paint/colour.ts';
import { ORIGIN, polar, sample, TURN } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { clip, fan } from '../paint/shapes.ts';
import { INK, MINT, type Theme } from '../theme.ts';
import type { Fragment } from './fragments.ts';

const PANE = 96;
const MOST_PANES = 8;
const CRACKS = 8;
/** How far out a crack bends, in widths of its pane. The last is well past the edge. */
const BENDS = [0, 0.2, 0.36, 0.54, 1.5];

export function panesOf(box: Box): Box[] {
  const divide = (from: number, to: number): number[] =>
    sample(clamp(Math.round((to - from) / PANE), 1, MOST_PANES), (t) => lerp(from, to, t));
  const columns = divide(box.left, box.right);
  const rows = divide(box.bottom, box.top);
  return columns
    .slice(1)
    .flatMap((right, i) => rows.slice(1).map((top, row) => ({ left: columns[i], right, bottom: rows[row], top })));
}

/** Cracks that zigzag from the middle of a pane out past its edges, as in struck glass. */
function cracksOf(pane: Box, chance: Chance): Point[][] {
  const middle = centreOf(pane);
  const size = Math.sqrt(widthOf(pane) * heightOf(pane));
  return sample(CRACKS - 1, (_, i) =>
    BENDS.map((out) => {
      const { x, y } = polar(ORIGIN, out * chance(0.85, 1.15), ((i + chance(0.1, 0.75)) / CRACKS) * TURN);
      return { x: middle.x + x * lerp(widthOf(pane), size, 0.3), y: middle.y + y * lerp(heightOf(pane), size, 0.3) };
    }),
  );
}

/** The stone between two neighbouring cracks. */
function createShard(sides: Point[][], pane: Box, paint: Paint): Fragment {
  const [one, other] = sides;
  const x = (one[2].x + other[2].x) / 2;
  const y = (one[2].y + other[2].y) / 2;
  const drawing = sketch((pen) => {
    pen.push(-x, -y);
    for (let i = 1; i < BENDS.length; i++) fan(pen, clip([one[i - 1], one[i], other[i], other[i - 1]], pane), paint);
    for (const crack of sides) paintCrack(pen, crack, pane, INK, 6);
    for (const crack of sides) paintCrack(pen, crack, pane, MINT, 2.2);
    paintCrack(pen, [one[2], other[3]], pane, fade(INK, 0.55), 1.4);
  });
  return { x, y, drawing };
}

/** It narrows from `width` as it goes. */
function paintCrack(pen: Pen, crack: Point[], pane: Box, colour: Colour, width: number): void {
  const edge = (side: number): Point[] =>
    crack.map(({ x, y }, i) => {
      const reach = (side * width * (1 - (i / (crack.length - 1)) * 0.9)) / 2;
      const [before, after] = [crack[Math.max(0, i - 1)], crack[Math.min(crack.length - 1, i + 1)]];
      return polar({ x, y }, reach, Math.atan2(after.y - before.y, after.x - before.x) + TURN / 4);
    });
  const [left, right] = [edge(1), edge(-1)];
  for (let i = 1; i < crack.length; i++) fan(pen, clip([left[i - 1], left[i], right[i], right[i - 1]], pane), colour);
}

export function splinter(pane: Box, { stone }: Theme): Fragment[] {
  const chance = chanceAt(pane.left, pane.top);
  const cracks = cracksOf(pane, chance);
  return cracks.map((crack, i) => {
    const tone = chance(0.55, 0.9);
    const paint = upright(pane.top, ramp(stone, tone), pane.bottom, ramp(stone, tone - 0.25));
    return createShard([crack, cracks[(i + 1) % CRACKS]], pane, paint);
  });
}
