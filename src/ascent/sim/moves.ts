// What the player asks for: each function turns input into velocity. `motion.ts` then moves the body.

import { AIR } from '../../core/collision/body.ts';
import { blockedAt, dropThrough } from '../../core/collision/probe.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { approach, countDown } from '../../core/maths.ts';
import { DT, TICKS_PER_SECOND } from '../../core/ticks.ts';
import { ACTION } from './actions.ts';
import type { Course } from './course.ts';
import { moveAcross, moveVertically, popOntoOneWay } from './motion.ts';
import { EVENT, type Run, type Runner } from './state.ts';

/** Advances the runner by one tick. The order is the rule: a jump can end a dash, and a dash owns velocity. */
export function stepRunner(run: Run, input: InputFrame, pressed: InputFrame, course: Course): void {
  const { runner } = run;
  const direction = steering(input);
  countDownTimers(runner, pressed, course);
  if (runner.ground !== AIR) stand(runner, course);
  if (input & ACTION.down && (direction === 0 || pressed & ACTION.jump)) drop(runner, course);
  if (runner.jumpBuffer > 0) jump(run, course);
  if (runner.dashBuffer > 0) dash(run, direction, course);
  if (runner.dashing === 0 && runner.steeringLock === 0) steer(runner, direction, course);
  moveAcross(runner, direction, course);
  if (runner.dashing === 0) fall(run, input, course);
  else {
    popOntoOneWay(runner, course);
    moveVertically(run, 0, course);
  }
}

// A window of n ticks is stored as n + 1, so that it is still open on the nth tick after the one that opened it.

function countDownTimers(runner: Runner, pressed: InputFrame, { rules }: Course): void {
  const { jumpBuffer, dashBuffer } = rules.forgiveness;
  runner.jumpBuffer = pressed & ACTION.jump ? jumpBuffer + 1 : countDown(runner.jumpBuffer);
  runner.dashBuffer = pressed & ACTION.dash ? dashBuffer + 1 : countDown(runner.dashBuffer);
  runner.dashing = countDown(runner.dashing);
  runner.groundDashCooldown = countDown(runner.groundDashCooldown);
  runner.steeringLock = countDown(runner.steeringLock);
  runner.coyote = countDown(runner.coyote);
  runner.liftGrace = countDown(runner.liftGrace);
}

/** What the ground gives. Walls give none of it. */
function stand(runner: Runner, { rules, terrain }: Course): void {
  runner.coyote = rules.forgiveness.coyote + 1;
  if (runner.dashing === 0) runner.dashReady = true;
  const { stepX, stepY } = terrain.solids[runner.ground];
  if (stepX === 0 && stepY === 0) return;
  runner.liftVx = stepX * TICKS_PER_SECOND;
  runner.liftVy = stepY * TICKS_PER_SECOND;
  runner.liftGrace = rules.forgiveness.liftGrace + 1;
}

function drop(runner: Runner, { terrain }: Course): void {
  if (!dropThrough(terrain, runner)) return;
  runner.jumpBuffer = 0;
  runner.coyote = 0;
}

function jump(run: Run, course: Course): void {
  const { runner } = run;
  const fromGround = runner.coyote > 0;
  const wall = fromGround ? 0 : wallWithinReach(runner, course);
  if (!fromGround && wall === 0) return;
  runner.vy = course.rates.launch;
  if (!fromGround) {
    runner.vx = -wall * course.rules.wall.push;
    runner.facing = -wall;
    runner.steeringLock = course.rules.wall.steeringLock;
  } else if (runner.liftGrace > 0) {
    runner.vx += runner.liftVx;
    runner.vy += Math.max(0, runner.liftVy);
  }
  runner.ground = AIR;
  runner.cuttable = true;
  runner.dashing = 0;
  runner.jumpBuffer = 0;
  runner.coyote = 0;
  runner.liftGrace = 0;
  run.events |= fromGround ? EVENT.jump : EVENT.wallJump;
}

/** -1 or 1 for a wall on that side, the one faced first; else 0. */
function wallWithinReach(runner: Runner, { rules, terrain }: Course): number {
  const reach = runner.facing * rules.forgiveness.wallReach;
  if (blockedAt(terrain, runner, reach)) return runner.facing;
  return blockedAt(terrain, runner, -reach) ? -runner.facing : 0;
}

function dash(run: Run, direction: number, { rules }: Course): void {
  const { runner } = run;
  const grounded = runner.ground !== AIR;
  if (!runner.dashReady || (grounded && runner.groundDashCooldown > 0)) return;
  if (grounded) runner.groundDashCooldown = rules.dash.groundCooldown;
  if (direction !== 0) runner.facing = direction;
  runner.vx = runner.facing * rules.dash.speed;
  runner.vy = 0;
  runner.dashing = rules.dash.duration;
  runner.dashReady = false;
  runner.cuttable = false;
  runner.dashBuffer = 0;
  runner.steeringLock = 0;
  run.events |= EVENT.dash;
}

function steer(runner: Runner, direction: number, { rules, rates }: Course): void {
  const airborne = runner.ground === AIR;
  let rate = airborne ? rates.airSpeedUp : rates.groundSpeedUp;
  if (direction === 0) rate = airborne ? rates.airStop : rates.groundStop;
  else if (direction * runner.vx > rules.run.speed) rate = airborne ? rates.bleed : rates.groundStop;
  runner.vx = approach(runner.vx, direction * rules.run.speed, rate);
  if (direction !== 0) runner.facing = direction;
}

function fall(run: Run, input: InputFrame, course: Course): void {
  const { runner } = run;
  const { rules, rates } = course;
  if (runner.cuttable && !(input & ACTION.jump)) {
    runner.vy *= rules.jump.cut;
    runner.cuttable = false;
  }
  const before = runner.vy;
  const cap = runner.wallSlide === 0 ? rules.jump.fallCap : rules.wall.slideCap;
  runner.vy = Math.max(-cap, before - (before > 0 ? rates.riseGravity : rates.fallGravity));
  if (runner.vy <= 0) runner.cuttable = false;
  const atTheTop = before > 0 && runner.vy <= 0;
  // Moving by the tick's mean speed follows the true parabola, so the jump is as high as the tuning says.
  moveVertically(run, ((before + runner.vy) / 2) * DT, course);
  if (atTheTop && popOntoOneWay(runner, course)) moveVertically(run, 0, course);
}
