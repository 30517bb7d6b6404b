import type { Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';

export const TURN = Math.PI * 2;

/** Eases from 0 to 1 as the value goes from one bound to the other. */
export function smoothstep(from: number, to: number, value: number): number {
  const t = clamp((value - from) / (to - from), 0, 1);
  return t * t * (3 - 2 * t);
}

/** Follows a value near zero, but never passes the limit. */
export const saturate = (value: number, limit: number): number => value / (1 + Math.abs(value) / limit);

/** The remainder that is never negative. */
export const wrap = (value: number, period: number): number => value - Math.floor(value / period) * period;

export const ORIGIN: Readonly<Point> = { x: 0, y: 0 };

export const polar = (centre: Point, radius: number, angle: number): Point => ({
  x: centre.x + radius * Math.cos(angle),
  y: centre.y + radius * Math.sin(angle),
});

/** The values at both ends of each of `steps` equal steps from t = 0 to 1. */
export function sample<Value>(steps: number, valueAt: (t: number, i: number) => Value): Value[] {
  const values: Value[] = [];
  for (let i = 0; i <= steps; i++) values.push(valueAt(i / steps, i));
  return values;
}

export const path = (...points: [x: number, y: number][]): Point[] => points.map(([x, y]) => ({ x, y }));

export const createPoints = (count: number): Point[] => Array.from({ length: count }, () => ({ x: 0, y: 0 }));

export function copyPoints(from: readonly Point[], to: Point[]): void {
  for (let i = 0; i < from.length; i++) {
    to[i].x = from[i].x;
    to[i].y = from[i].y;
  }
}
