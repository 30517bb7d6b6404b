// What the pieces that are not solid do to a runner who has just moved.

import { AIR, firstTouch } from '../../core/collision/body.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { cutDepth } from '../level/cycles.ts';
import { ITEMS } from '../level/level.ts';
import { enterPhase, isChased, release } from './chase.ts';
import { reachCheckpoint } from './checkpoints.ts';
import type { Course } from './course.ts';
import { restoreMoves } from './freedom.ts';
import { leaveGround } from './granted.ts';
import { EVENT, type Run } from './state.ts';
import { hazardOf, type Trigger } from './triggers.ts';

export type Fate = 'lives' | 'dies' | 'finishes';

export const isHarmless = ({ runner, invincible }: Run, { rules }: Course): boolean =>
  invincible || runner.spinning > rules.spin.duration - rules.spin.safeFor;

/** Of a goal and a hazard crossed in one tick, the first on the path counts. */
export function touchTriggers(run: Run, near: readonly Trigger[], fromX: number, fromY: number, course: Course): Fate {
  let fate: Fate = 'lives';
  let soonest = Number.POSITIVE_INFINITY;
  for (let i = 0; i < near.length; i++) {
    const trigger = near[i];
    const when = firstTouch(run.runner, fromX, fromY, trigger);
    // In the air a pickup counts only as it is met, or a charge used within its reach would be given again.
    if (when > 1 || (when === 0 && trigger.kind === 'pickup' && run.runner.ground === AIR)) continue;
    const outcome = touch(run, trigger, fromY, course);
    if (outcome === 'lives' || when >= soonest || (outcome === 'dies' && isHarmless(run, course))) continue;
    fate = outcome;
    soonest = when;
  }
  return fate;
}

function touch(run: Run, trigger: Trigger, fromY: number, course: Course): Fate {
  const { kind, index } = trigger;
  const { runner, cycle } = run;
  const { level, rules } = course;
  switch (kind) {
    case 'goal':
      return 'finishes';
    case 'spikes':
    case 'lava':
      return 'dies';
    case 'blade':
    case 'pendulum':
      return cutDepth(hazardOf(trigger, level), cycle, runner) > rules.pieces.bladeInset ? 'dies' : 'lives';
    case 'checkpoint':
      reachCheckpoint(run, index, course);
      break;
    case 'chase':
      if (run.pursuit.phase > 0 || !isChased(course)) break;
      release(run, { x: runner.x + course.level.chase.den.x, y: runner.y + course.level.chase.den.y }, course);
      enterPhase(run, 1, course);
      break;
    case 'pad':
      if (runner.y <= fromY && runner.vy <= 0) bounce(run, level.pads[index].height, course);
      break;
    case 'refill':
      if (run.refills[index] > 0 || (runner.dashReady && runner.spinReady)) break;
      restoreMoves(run);
      runner.spinCooldown = 0;
      run.refills[index] = rules.pieces.refillBack;
      run.events |= EVENT.refill;
      break;
    case 'pickup':
      // A pickup is never used up, so it can strand nobody.
      if (ITEMS[runner.item] === level.pickups[index].item) break;
      runner.item = ITEMS.indexOf(level.pickups[index].item);
      run.events |= EVENT.pickup;
      break;
    case 'collectible':
      if (!run.collected) run.events |= EVENT.collect;
      run.collected = true;
      break;
  }
  return 'lives';
}

/** A pad counts as a landing. */
function bounce(run: Run, height: number, { rules, rates }: Course): void {
  const { runner } = run;
  const pounded = runner.pounding || (run.events & EVENT.land && runner.landingSpeed === rules.pound.speed);
  const rise = pounded ? height * rules.pound.padBoost : height;
  leaveGround(runner, Math.sqrt(2 * rates.riseGravity * TICKS_PER_SECOND * rise));
  restoreMoves(run);
  runner.jumpBuffer = 0;
  run.events |= EVENT.bounce;
}
