import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import type { Paint } from './colour.ts';
import { ORIGIN, polar, sample, TURN } from './curves.ts';
import type { Pen } from './pen.ts';

/** Fills a polygon all of which can be seen from its first point. */
export function fan(pen: Pen, points: readonly Point[], paint: Paint): void {
  for (let i = 2; i < points.length; i++) pen.triangle(points[0], points[i - 1], points[i], paint);
}

export function fillBox(pen: Pen, { left, right, bottom, top }: Box, low: Paint, high = low): void {
  pen.corner(left, bottom, low).corner(right, bottom, low).corner(right, top, high);
  pen.corner(left, bottom, low).corner(right, top, high).corner(left, top, high);
}

/** Fills between two paths of equal length, blending from the paint of one to the paint of the other. */
export function band(pen: Pen, near: readonly Point[], far: readonly Point[], paint: Paint, farPaint = paint): void {
  for (let i = 1; i < near.length; i++) {
    pen.corner(near[i - 1].x, near[i - 1].y, paint).corner(near[i].x, near[i].y, paint);
    pen.corner(far[i].x, far[i].y, farPaint).corner(near[i - 1].x, near[i - 1].y, paint);
    pen.corner(far[i].x, far[i].y, farPaint).corner(far[i - 1].x, far[i - 1].y, farPaint);
  }
}

/** Fills from a skyline straight down to a height. */
export function fillUnder(pen: Pen, skyline: readonly Point[], floor: number, paint: Paint): void {
  const base = skyline.map(({ x }) => ({ x, y: floor }));
  band(pen, skyline, base, paint);
}

/** A line along a path, which may taper. */
export function stroke(pen: Pen, points: readonly Point[], paint: Paint, width: number, endWidth = width): void {
  const last = points.length - 1;
  let lastSideX = 0;
  let lastSideY = 0;
  for (let i = 0; i <= last; i++) {
    const before = points[Math.max(0, i - 1)];
    const after = points[Math.min(last, i + 1)];
    const { x, y } = points[i];
    const span = Math.sqrt((after.x - before.x) ** 2 + (after.y - before.y) ** 2) || 1;
    const reach = lerp(width, endWidth, i / last) / 2 / span;
    const sideX = (before.y - after.y) * reach;
    const sideY = (after.x - before.x) * reach;
    if (i > 0) {
      pen.corner(before.x + lastSideX, before.y + lastSideY, paint).corner(x + sideX, y + sideY, paint);
      pen.corner(x - sideX, y - sideY, paint).corner(before.x + lastSideX, before.y + lastSideY, paint);
      pen.corner(x - sideX, y - sideY, paint).corner(before.x - lastSideX, before.y - lastSideY, paint);
    }
    lastSideX = sideX;
    lastSideY = sideY;
  }
}

/** Part of a circle around the origin, in radians from the right. The whole of it unless told. */
interface Sweep {
  from?: number;
  to?: number;
  steps?: number;
}

export const arc = (radius: number, { from = 0, to = TURN, steps = 24 }: Sweep = {}): Point[] =>
  sample(steps, (t) => polar(ORIGIN, radius, lerp(from, to, t)));

export function ring(pen: Pen, shape: Sweep & { inner: number; outer: number }, paint: Paint, rim = paint): void {
  band(pen, arc(shape.inner, shape), arc(shape.outer, shape), paint, rim);
}

/** The part of a convex polygon where a linear measure is not positive. */
export function cut(polygon: readonly Point[], measure: (point: Point) => number): Point[] {
  const kept: Point[] = [];
  for (let i = 0; i < polygon.length; i++) {
    const from = polygon[i];
    const to = polygon[(i + 1) % polygon.length];
    const start = measure(from);
    const end = measure(to);
    const crossing = start / (start - end);
    if (start <= 0) kept.push(from);
    if (start * end < 0) kept.push({ x: lerp(from.x, to.x, crossing), y: lerp(from.y, to.y, crossing) });
  }
  return kept;
}

/** The part of a convex polygon that lies in a box. */
export function clip(polygon: readonly Point[], box: Box): Point[] {
  const rightOfLeft = cut(polygon, ({ x }) => box.left - x);
  const between = cut(rightOfLeft, ({ x }) => x - box.right);
  const aboveBottom = cut(between, ({ y }) => box.bottom - y);
  return cut(aboveBottom, ({ y }) => y - box.top);
}
