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
  const left = box.left + JOINT;
  const right = box.right - JOINT;
  const bottom = box.bottom + JOINT;
  const top = box.top - JOINT;
  const room = Math.min(right - left, top - bottom) / 2;
  const chip = (corner: number): number => {
    const luck = hash(left * 4 + corner, top);
    return Math.min(1 + luck * luck * luck * most, room);
  };
  const topLeft = chip(0);
  const topRight = chip(1);
  const bottomRight = chip(2);
  const bottomLeft = chip(3);
  return [
    { x: left + topLeft, y: top },
    { x: right - topRight, y: top },
    { x: right, y: top - topRight },
    { x: right, y: bottom + bottomRight },
    { x: right - bottomRight, y: bottom },
    { x: left + bottomLeft, y: bottom },
    { x: left, y: bottom + bottomLeft },
    { x: left, y: top - topLeft },
  ];
}

/** Cuts a box again and again into parts of many sizes, none much lower than `least`. */
export function divide(box: Box, chance: Chance, least: number, parts: Box[] = []): Box[] {
  const { left, right, bottom, top } = box;
  const long = widthOf(box) > heightOf(box) * chance(1.7, 3.2);
  const done = !long && (heightOf(box) < least * 2 || (heightOf(box) < least * 3.4 && chance() < 0.3));
  if (done) {
    parts.push(box);
    return parts;
  }
  const share = chance(0.36, 0.64);
  const x = Math.round(lerp(left, right, share));
  const y = Math.round(lerp(bottom, top, share));
  divide({ left, right: long ? x : right, bottom, top: long ? top : y }, chance, least, parts);
  return divide({ left: long ? x : left, right, bottom: long ? bottom : y, top }, chance, least, parts);
}

const CRACK = path([-3, 8], [1, 2], [-1, -1], [4, -5]);

/** A hairline, on a few of the larger stones. */
export function paintCrack({ pen, theme }: Patch, stone: Stone): void {
  if (stone.luck < 0.86 || widthOf(stone) < 22 || heightOf(stone) < 16) return;
  stroke(pen.scale(stone.luck > 0.93 ? 1 : -1, 1), CRACK, fade(shade(theme.stone[0], 0.75), 0.7), 1.3, 0.3);
}
