// Where the backdrop is seen from.
import type { Box } from '../../../core/geometry.ts';
import { LEVELS_IN_ACT } from '../../level/level.ts';
import { FOOT } from '../acts/act.ts';
import { heightOf } from '../boxes.ts';

export interface Vantage {
  scale: number;
  /** Added to the landmark's heights once they are scaled. */
  lift: number;
  /** Its place right of the middle, as a share of the view's width. */
  aside: number;
}

/** For each level of an act. The way winds, so the landmark changes sides as it grows. */
const APPROACH = [
  { scale: 0.78, aside: 0.08 },
  { scale: 0.9, aside: -0.16 },
  { scale: 1.04, aside: 0.17 },
  { scale: 1.2, aside: -0.08 },
  { scale: 1.38, aside: 0.04 },
];

/** A map outside the campaign is seen from the middle of its act. */
export function vantageOf(level: number, focus: number): Vantage {
  const { scale, aside } = APPROACH[level > 0 ? (level - 1) % LEVELS_IN_ACT : 2];
  // It shrinks toward the horizon, but grows round its focus, which would otherwise leave the view.
  const fixed = scale < 1 ? FOOT.landmark : focus;
  return { scale, aside, lift: fixed * (1 - scale) };
}

/** The most climb that the planes answer to, so that the far ones never sink out of view. */
const CLIMB_LIMIT = 300;
const STEEPEST = 0.5;

/** The view's height in the frame, spread evenly over the level, so that the planes move all the way up a tower. */
export function climbOf(sight: Box, frame: Box): number {
  const range = Math.max(1, heightOf(frame) - heightOf(sight));
  return Math.max(0, sight.bottom - frame.bottom) * Math.min(STEEPEST, CLIMB_LIMIT / range);
}
