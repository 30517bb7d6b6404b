import type { Box, Point } from '../../../core/geometry.ts';
import { boundsOf, holds, meet } from '../boxes.ts';
import type { Paint } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import { clip, cut, fan } from '../paint/shapes.ts';

/** Above 0 on the inner side of one edge of a hole. */
function inwardOf(hole: Point[], edge: number): (point: Point) => number {
  const from = hole[edge];
  const to = hole[(edge + 1) % hole.length];
  return ({ x, y }) => (to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x);
}

export const encloses = (hole: Point[], point: Point): boolean => hole.every((_, i) => inwardOf(hole, i)(point) > 0);

/** The convex pieces left of a convex polygon when a convex, counter-clockwise hole is cut from it. */
function without(polygon: Point[], hole: Point[]): Point[][] {
  const pieces: Point[][] = [];
  let rest = polygon;
  for (let i = 0; i < hole.length; i++) {
    const inward = inwardOf(hole, i);
    if (rest.every((corner) => inward(corner) <= 0)) return [polygon];
    if (rest.every((corner) => inward(corner) >= 0)) continue;
    pieces.push(cut(rest, inward));
    rest = cut(rest, (corner) => -inward(corner));
  }
  return pieces;
}

/** Fills a convex polygon. */
export type Stencil = (polygon: Point[], paint: Paint) => void;

/** Lets paint through inside some boxes, but not in the holes. */
export function createStencil(pen: Pen, boxes: Box[], holes: Point[][] = []): Stencil {
  const holeBounds = holes.map(boundsOf);
  return (polygon, paint) => {
    const bounds = boundsOf(polygon);
    let pieces = boxes
      .filter((box) => meet(box, bounds))
      .map((box) => (holds(box, bounds) ? polygon : clip(polygon, box)));
    for (const [i, hole] of holes.entries())
      if (meet(holeBounds[i], bounds)) pieces = pieces.flatMap((piece) => without(piece, hole));
    for (const piece of pieces) fan(pen, piece, paint);
  };
}
