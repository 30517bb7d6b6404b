import type { Point } from '../../../core/geometry.ts';

/** Where the camera is, and the metres of the plane of play that it sees to either side, and up and down. */
export interface Gaze extends Point {
  across: number;
  up: number;
}

export const ALL_SEEING: Gaze = { x: 0, y: 0, across: Number.POSITIVE_INFINITY, up: Number.POSITIVE_INFINITY };

/** Metres that cover a halo, a shadow, a shake and the camera's pitch. A body may reach its own height further. */
const MARGIN = 1.8;

/** Whether anything of a body at rest could show. */
export const mayShow = ({ x, y, height }: Point & { height: number }, gaze: Gaze): boolean =>
  Math.abs(x - gaze.x) < gaze.across + height + MARGIN && Math.abs(y + height / 2 - gaze.y) < gaze.up + height + MARGIN;
