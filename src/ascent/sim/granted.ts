// The moves that a level has to grant, and the items that it has to offer.

import { AIR } from '../../core/collision/body.ts';
import { sweepY } from '../../core/collision/sweep.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { countDown } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import { ITEMS } from '../level/level.ts';
import { ACTION } from './actions.ts';
import type { Course } from './course.ts';
import { endMoves } from './freedom.ts';
import { catchAnchor } from './grapple.ts';
import { EVENT, type Run, type Runner } from './state.ts';

/** Runs after the jump, so a press of jump that is still buffered here found nothing to jump from. */
export function startGrantedMoves(run: Run, input: InputFrame, pressed: InputFrame, course: Course): void {
  const { runner } = run;
  const { may } = course;
  runner.spinning = countDown(runner.spinning);
  runner.spinCooldown = countDown(runner.spinCooldown);
  runner.sliding = countDown(runner.sliding);
  runner.wallRunning = countDown(runner.wallRunning);
  runner.gliding = countDown(runner.gliding);

  if (may.slide) slide(run, input, course);
  if (may.pound && input & ACTION.down && pressed & (ACTION.jump | ACTION.down) && runner.jumpBuffer > 0)
    pound(run, course);
  if (may.spin && (doubleTapped(runner, pressed, course) || pressed & ACTION.spin)) spin(run, course);
  if (pressed & ACTION.item && runner.item >= 0) useItem(run, course);
  if (may.grapple) catchAnchor(run, input, course);
}

/** Takes a low body back to its full height if there is room. False if it is still low. */
export function standUp(runner: Runner, { rules, terrain }: Course): boolean {
  if (runner.height === rules.body.height) return true;
  const { y } = runner;
  const ceiling = sweepY(terrain, runner, rules.body.height - runner.height);
  runner.y = y;
  if (!ceiling) runner.height = rules.body.height;
  return !ceiling;
}

function slide(run: Run, input: InputFrame, course: Course): void {
  const { runner } = run;
  const { speed, duration, height } = course.rules.slide;
  const direction = steering(input);
  if (!(input & ACTION.down) || runner.ground === AIR) {
    runner.slideReady = true;
    if (runner.ground === AIR) runner.sliding = 0;
  } else if (runner.slideReady && direction !== 0 && runner.sliding === 0 && runner.dashing === 0) {
    runner.slideReady = false;
    runner.sliding = duration;
    runner.height = height;
    runner.facing = direction;
    runner.vx = direction * Math.max(speed, direction * runner.vx);
    run.events |= EVENT.slide;
  }
  if (runner.sliding === 0) standUp(runner, course);
}

function pound(run: Run, { rules }: Course): void {
  const { runner } = run;
  if (runner.ground !== AIR || runner.pounding) return;
  endMoves(runner);
  runner.pounding = true;
  runner.vx = 0;
  runner.vy = -rules.pound.speed;
  runner.jumpBuffer = 0;
  runner.spinIfUnused = false;
  run.events |= EVENT.pound;
}

/**
 * A second tap of jump is a spin, but never one that the buffer would turn into a jump. In the open that is known at
 * once; near anything solid the spin waits until the buffer has run out unused.
 */
function doubleTapped(runner: Runner, pressed: InputFrame, course: Course): boolean {
  if (pressed & ACTION.jump) runner.spinIfUnused = runner.doubleTap > 0 && runner.jumpBuffer > 0;
  runner.doubleTap = pressed & ACTION.jump ? course.rules.spin.doubleTap : countDown(runner.doubleTap);
  if (!runner.spinIfUnused || (runner.jumpBuffer > 1 && couldJumpSoon(runner, course))) return false;
  runner.spinIfUnused = false;
  return true;
}

function couldJumpSoon(
  { x, y, vx, vy, halfWidth, height, jumpBuffer }: Runner,
  { rules, rates, terrain }: Course,
): boolean {
  const seconds = jumpBuffer * DT;
  const across = halfWidth + rules.forgiveness.wallReach + Math.max(Math.abs(vx), rules.run.speed) * seconds;
  const below = Math.max(0, ((rates.fallGravity * jumpBuffer) / 2 - vy) * seconds);
  const above = height + Math.max(0, vy * seconds);
  for (let side = -1; side <= 1; side++) {
    for (let level = -1; level <= 1; level++) {
      const near = terrain.near(x + side * (across - halfWidth), y + level * (level < 0 ? below : above - height));
      for (const { left, right, bottom, top, present } of near) {
        if (present && left < x + across && right > x - across && bottom < y + above && top > y - below) return true;
      }
    }
  }
  return false;
}

function spin(run: Run, course: Course): void {
  const { runner } = run;
  const { lift, duration, cooldown } = course.rules.spin;
  if (!runner.spinReady || runner.spinCooldown > 0 || !standUp(runner, course)) return;
  leaveGround(runner, Math.max(lift, runner.vy));
  runner.spinReady = false;
  runner.spinning = duration;
  runner.spinCooldown = cooldown;
  runner.jumpBuffer = 0;
  run.events |= EVENT.spin;
}

function useItem(run: Run, course: Course): void {
  const { runner } = run;
  const { superJump, glide } = course.rules.items;
  if (ITEMS[runner.item] === 'super_jump') {
    if (!standUp(runner, course)) return;
    leaveGround(runner, superJump);
    run.events |= EVENT.superJump;
  } else {
    // On the ground it would only be wasted.
    if (runner.ground !== AIR) return;
    endMoves(runner);
    runner.gliding = glide;
    run.events |= EVENT.glide;
  }
  runner.item = -1;
}

/** A launch that letting go of jump cannot cut. */
export function leaveGround(runner: Runner, vy: number): void {
  endMoves(runner);
  runner.vy = vy;
  runner.ground = AIR;
  runner.coyote = 0;
}
