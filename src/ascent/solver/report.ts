// What the solver says, as plain data that a worker can post. Points are the middle of the feet, in a level's pixels
// with y up.

import type { Point } from '../../core/geometry.ts';
import type { MoveName } from './moves.ts';

/** Windows are not measured beyond this many ticks. */
export const WIDEST_WINDOW = 16;

export const windowText = (window: number): string => (window < WIDEST_WINDOW ? `${window}` : `${window}+`);

export interface Hop {
  /** `move` if no way was found without a named move; `uncrossed` if none was found at all. */
  kind: 'plain' | 'move' | 'uncrossed';
  /** The named moves that every way found makes. */
  needs: MoveName[];
  /** Those that the way drawn makes: it is the most forgiving, and may use a move that is not needed. */
  uses: MoveName[];
  /** Ticks, up to `WIDEST_WINDOW`; 0 if it was not crossed. */
  window: number;
  /** The walk or the ride that leads to it, a point for each tick. */
  approach: Point[];
  /** From its first press to rest, a point for each tick. Only the two ends, if it was not crossed. */
  path: Point[];
}

export interface Route {
  /** In the format of input scripts. It plays from the spawn to the goal without a death. */
  script: string;
  ticks: number;
  /** A point for each tick. */
  path: Point[];
}

export interface Solution {
  /** The most forgiving route found; absent if none was. */
  route?: Route;
  /** Of that route; 0 if there is none. */
  narrowestWindow: number;
  /** From the spawn to the goal. After a hop that was not crossed, they go on from its far side. */
  hops: Hop[];
  /** Where the route ends, or where the first hop that was not crossed begins. */
  furthest: Point;
  /** The work allowed ran out, or a route was found that could not be split into hops. It may be easier than this says. */
  cutShort: boolean;
}

export type Report =
  /** `share` rises from 0 toward 1 within each stage. */
  | { type: 'progress'; stage: 'route' | 'windows'; share: number }
  /** A first route, however hard to play. At most one, and none if only the later stage finds a way. */
  | { type: 'route'; route: Route }
  /** Always, and last. */
  | { type: 'solution'; solution: Solution };
