// Where the pieces that move on a cycle are, as pure functions of the ticks since the last (re)spawn. Views call these
// too, with fractional ticks.

import type { Body } from '../../core/collision/body.ts';
import { moverProgress } from '../../core/collision/mover.ts';
import type { Point } from '../../core/geometry.ts';
import { clamp, cosineOfTurns, lengthOf, sineOfTurns } from '../../core/maths.ts';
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

const middle = { x: 0, y: 0 };

/** How far a blade or a pendulum's weight reaches into a body at some tick; below 0 when it is clear of it. */
export function cutDepth(hazard: Blade | Pendulum, cycle: number, { x, y, halfWidth, height }: Body): number {
  if ('length' in hazard) placePendulum(hazard, cycle, middle);
  else placeBlade(hazard, cycle, middle);
  const dx = middle.x - clamp(middle.x, x - halfWidth, x + halfWidth);
  return hazard.radius - lengthOf(dx, middle.y - clamp(middle.y, y, y + height));
}

export function cutsAtSomeTime(hazard: Blade | Pendulum, body: Body): boolean {
  for (let cycle = 0; cycle < hazard.period; cycle++) if (cutDepth(hazard, cycle, body) > 0) return true;
  return false;
}

export const isBlowing = ({ period }: Wind, cycle: number): boolean => period === 0 || cycle % period < period / 2;
