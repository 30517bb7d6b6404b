// Ways to cut a wall into stones.
import type { Box, Point } from '../../../../core/geometry.ts';
import { lerp } from '../../../../core/maths.ts';
import { heightOf, widthOf } from '../../boxes.ts';
import { type Chance, hash } from '../../paint/chance.ts';
import { fade, shade } from '../../paint/colour.ts';
import { path } from '../../paint/curves.ts';
import { stroke } from '../../paint/shapes.ts';
import type { Masonry, Stone } from '../../terrain/masonry.ts';
import type { Patch } from '../../terrain/patch.ts';

/** Half the gap between two stones. */
export const JOINT = 0.8;

/** A cell of a bond whose upright joints wander, and are never in line with those of the next row. */
export function courseAt({ width, height }: Masonry['cell'], column: number, row: number): Box {
  const joint = (i: number): number => (i + (row & 1) * 0.5 + (hash(i, row) - 0.5) * 0.8) * width;
  return { left: joint(column), right: joint(column + 1), bottom: row * height, top: (row + 1) * height };
}

/** The stone that fills a box, with up to `most` knocked off each corner. */
export function chipped(box: Box, most: number): Point[] {
  const [left, right, bottom, top] = [box.left + JOINT, box.right - JOINT, box.bottom + JOINT, box.top - JOINT];
  const chip = (corner: number): number =>
    Math.min(1 + hash(left * 4 + corner, top) ** 3 * most, (right - left) / 2, (top - bottom) / 2);
  const [topLeft, topRight, bottomRight, bottomLeft] = [chip(0), chip(1), chip(2), chip(3)];
  return path(
    [left + topLeft, top],
    [right - topRight, top],
    [right, top - topRight],
    [right, bottom + bottomRight],
    [right - bottomRight, bottom],
    [left + bottomLeft, bottom],
    [left, bottom + bottomLeft],
    [left, top - topLeft],
  );
}

/** Cuts a box again and again into parts of many sizes, none much lower than `least`. */
export function divide(box: Box, chance: Chance, least: number): Box[] {
  const long = widthOf(box) > heightOf(box) * chance(1.7, 3.2);
  const done = !long && (heightOf(box) < least * 2 || (heightOf(box) < least * 3.4 && chance() < 0.3));
  if (done) return [box];
  const share = chance(0.36, 0.64);
  const x = Math.round(lerp(box.left, box.right, share));
  const y = Math.round(lerp(box.bottom, box.top, share));
  const parts = long ? [{ right: x }, { left: x }] : [{ top: y }, { bottom: y }];
  return parts.flatMap((part) => divide({ ...box, ...part }, chance, least));
}

const CRACK = path([-3, 8], [1, 2], [-1, -1], [4, -5]);

/** A hairline, on a few of the larger stones. */
export function paintCrack({ pen, theme }: Patch, stone: Stone): void {
  if (stone.luck < 0.86 || widthOf(stone) < 22 || heightOf(stone) < 16) return;
  stroke(pen.scale(stone.luck > 0.93 ? 1 : -1, 1), CRACK, fade(shade(theme.stone[0], 0.75), 0.7), 1.3, 0.3);
}
