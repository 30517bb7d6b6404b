import type { Point } from '../geometry.ts';

/** The value of `Body.ground` off the ground. */
export const AIR = -1;

/** An upright box that collides. Its position is the middle of its feet. */
export interface Body extends Point {
  halfWidth: number;
  height: number;
  /** The index of the solid it stands on, or `AIR`. */
  ground: number;
}
