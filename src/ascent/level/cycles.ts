// Where the pieces that move on a cycle are, as pure functions of the ticks since the last (re)spawn. Views call these
// too, with fractional ticks.

import { moverProgress } from '../../core/collision/mover.ts';
import type { Point } from '../../core/geometry.ts';
import { cosineOfTurns, sineOfTurns } from '../../core/maths.ts';
import type { Blade, Pendulum, Wind } from './level.ts';

export function placeBlade(blade: Blade, cycle: number, middle: Point): Point {
  const progress = moverProgress(blade, cycle + blade.phase);
  middle.x = blade.x + blade.dx * progress;
  middle.y = blade.y + blade.dy * progress;
  return middle;
}

/** In turns from straight down, to the right. */
export const pendulumAngle = ({ swing, period, phase }: Pendulum, cycle: number): number =>
  -swing * cosineOfTurns((cycle + phase) / period);

export function placePendulum(pendulum: Pendulum, cycle: number, middle: Point): Point {
  const angle = pendulumAngle(pendulum, cycle);
  middle.x = pendulum.x + pendulum.length * sineOfTurns(angle);
  middle.y = pendulum.y - pendulum.length * cosineOfTurns(angle);
  return middle;
}

export const isBlowing = ({ period }: Wind, cycle: number): boolean => period === 0 || cycle % period < period / 2;
