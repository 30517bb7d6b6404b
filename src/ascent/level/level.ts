import type { Mover } from '../../core/collision/mover.ts';
import type { Box, Point } from '../../core/geometry.ts';

export const HINTS = ['jump', 'high_jump', 'dash', 'wall_jump', 'drop'] as const;

/** Plain data, in pixels with y up: a map's y is negated. */
export interface Level {
  /** Its place in the campaign; 0 for a practice room or a designer's map. */
  number: number;
  name: string;
  spawn: Point;
  solids: Box[];
  oneWays: Box[];
  movers: Mover[];
  crumbling: Box[];
  /** As drawn. They hurt with a smaller shape. */
  spikes: Box[];
  /** Each is the middle of the feet at a respawn. */
  checkpoints: Point[];
  goals: Box[];
  hints: (Box & { hint: (typeof HINTS)[number] })[];
  /** What the camera may show. */
  frame: Box;
  /** Feet below this height die. */
  killPlane: number;
}
