import { CatmullRomCurve3, Vector3 } from 'three';

/** A line through space for t from 0 to 1. Each call returns a vector that the caller may change. */
export type Path = (t: number) => Vector3;

export const TAU = Math.PI * 2;
/** Radians. Things that are this far round from each other never line up. */
export const GOLDEN_ANGLE = 2.4;

export const vec = (x = 0, y = 0, z = 0): Vector3 => new Vector3(x, y, z);

export const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

export const saturate = (x: number): number => Math.min(1, Math.max(0, x));

/** Eases from 0 at `from` to 1 at `to`, which may be the smaller. */
export function smooth(from: number, to: number, x: number): number {
  const t = saturate((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

/** 1 at x = 0, and about a third at `width` to either side. */
export const bell = (x: number, width: number): number => Math.exp(-(x * x) / (width * width));

/** Catmull-Rom through two or more evenly spaced values. */
export function curve(values: readonly number[], t: number): number {
  const spans = values.length - 1;
  const position = saturate(t) * spans;
  const i = Math.min(spans - 1, Math.floor(position));
  const u = position - i;
  const from = values[i];
  const to = values[i + 1];
  const before = i > 0 ? values[i - 1] : 2 * from - to;
  const after = i < spans - 1 ? values[i + 2] : 2 * to - from;
  const square = 2 * before - 5 * from + 4 * to - after;
  const cube = 3 * (from - to) + after - before;
  return from + 0.5 * u * (to - before + u * (square + u * cube));
}

export function spline(points: Vector3[]): Path {
  const through = new CatmullRomCurve3(points);
  return (t) => through.getPoint(saturate(t));
}

/** The level unit vector at a bearing, in radians from +z towards +x. */
export const compass = (bearing: number): Vector3 => vec(Math.sin(bearing), 0, Math.cos(bearing));

/** The line of something that hangs between two points, and is `sag` metres under the straight one at its middle. */
export const swag =
  (from: Vector3, to: Vector3, sag: number): Path =>
  (t) =>
    vec(0, -sag * 4 * t * (1 - t)).add(from.clone().lerp(to, t));
