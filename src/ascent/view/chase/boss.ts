import type { Point } from '../../../core/geometry.ts';
import type { Pen } from '../paint/pen.ts';

/** How a boss holds itself in one frame. */
export interface Pose {
  /** Seconds of its own life, which runs faster as it grows angry. */
  beat: number;
  /** The way it is going, in radians from the right. */
  heading: number;
  /** From -1, facing left, to 1. It lies between only while the boss turns round. */
  side: number;
  /** Rises to 1 through a warning, and falls away in the strike. */
  tension: number;
  /** How wide its mouth is, from 0 to 1. */
  gape: number;
  /** From 1. It eases up to each new phase, so that what the phase adds can grow. */
  phase: number;
  /** Measured from the core. */
  minions: readonly Point[];
}

/**
 * One boss's looks, each part painted around its own middle. What is red must stay within the part's reach, and the
 * body, which harms nobody, has no red in it.
 */
export interface Boss {
  /** It can be outrun for long, so its body stays at the edge of the view. */
  looms?: boolean;
  paintBody(pen: Pen, pose: Pose): void;
  paintHead(pen: Pen, pose: Pose): void;
  /** It faces along x. */
  paintMinion(pen: Pen, pose: Pose, index: number): void;
}

/** Turns the frame for a beast that stays upright: x is ahead, and it only leans into a climb or a dive. */
export function standUpright(pen: Pen, { heading, side }: Pose): Pen {
  return pen.scale(side, 1).turn(Math.sin(heading) * 0.55);
}
