// The moves that every level has. Each function turns input into velocity; `motion.ts` then moves the body.

import { AIR } from '../../core/collision/body.ts';
import { dropThrough, wallWithin } from '../../core/collision/probe.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { approach, countDown } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import { ACTION } from './actions.ts';
import { type Course, surfaceOf } from './course.ts';
import { endMoves, restoreMoves } from './freedom.ts';
import { standUp, startGrantedMoves } from './granted.ts';
import { reel } from './grapple.ts';
import { fall } from './gravity.ts';
import { moveAcross, moveVertically, popOntoOneWay } from './motion.ts';
import { EVENT, type Run, type Runner } from './state.ts';

/** Advances the runner by one tick. The order is the rule: each move that starts ends those before it. */
export function stepRunner(run: Run, input: InputFrame, pressed: InputFrame, course: Course): void {
  const { runner } = run;
  const direction = steering(input);
  countDownTimers(runner, pressed, course);
  if (runner.ground !== AIR) stand(run, course);
  if (input & ACTION.down && (direction === 0 || pressed & ACTION.jump)) drop(run, course);
  if (runner.jumpBuffer > 0) jump(run, course);
  if (course.may.extras) startGrantedMoves(run, input, pressed, course);
  if (runner.dashBuffer > 0) dash(run, direction, course);
  if (runner.anchor >= 0) {
    reel(run, input, course);
    return;
  }
  if (runner.dashing === 0 && runner.steeringLock === 0 && runner.sliding === 0 && !runner.pounding) {
    steer(runner, direction, course);
  }
  moveAcross(run, direction, course);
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
function stand(run: Run, course: Course): void {
  const { runner } = run;
  const { rules, terrain } = course;
  runner.coyote = rules.forgiveness.coyote + 1;
  if (runner.dashing === 0) restoreMoves(run);
  const { stepX, stepY } = terrain.solids[runner.ground];
  const belt = surfaceOf(runner.ground, course)?.speed ?? 0;
  if (stepX === 0 && stepY === 0 && belt === 0) return;
  runner.liftVx = stepX * TICKS_PER_SECOND + belt;
  runner.liftVy = stepY * TICKS_PER_SECOND;
  runner.liftGrace = rules.forgiveness.liftGrace + 1;
}

function drop(run: Run, { terrain }: Course): void {
  const { runner } = run;
  if (!dropThrough(terrain, runner)) return;
  run.events |= EVENT.drop;
  runner.jumpBuffer = 0;
  runner.coyote = 0;
}

function jump(run: Run, course: Course): void {
  const { runner } = run;
  const { rules, rates } = course;
  const fromGround = runner.coyote > 0;
  const wall = fromGround ? 0 : wallWithinReach(runner, course);
  if ((!fromGround && wall === 0) || !standUp(runner, course)) return;
  const stuck = surfaceOf(runner.ground, course)?.kind === 'sticky';
  // A jump off a wall run must not be slower than the run.
  const launch = Math.max(runner.wallRunning > 0 ? runner.vy : 0, rates.launch);
  runner.vy = stuck ? launch * Math.sqrt(rules.pieces.stickyJump) : launch;
  endMoves(runner);
  if (!fromGround) {
    runner.vx = -wall * rules.wall.push;
    runner.facing = -wall;
    runner.steeringLock = rules.wall.steeringLock;
  } else if (runner.liftGrace > 0) {
    runner.vx += runner.liftVx;
    runner.vy += Math.max(0, runner.liftVy);
  }
  runner.ground = AIR;
  runner.cuttable = true;
  runner.jumpBuffer = 0;
  runner.spinIfUnused = false;
  runner.coyote = 0;
  runner.liftGrace = 0;
  run.events |= fromGround ? EVENT.jump : EVENT.wallJump;
}

/** -1 or 1 for a wall on that side, the one faced first; else 0. Ice gives no purchase. */
function wallWithinReach(runner: Runner, course: Course): number {
  for (let side = runner.facing, tries = 2; tries > 0; side = -side, tries--) {
    const wall = wallWithin(course.terrain, runner, side * course.rules.forgiveness.wallReach);
    if (wall && surfaceOf(wall.index, course)?.kind !== 'ice') return side;
  }
  return 0;
}

function dash(run: Run, direction: number, { rules }: Course): void {
  const { runner } = run;
  const grounded = runner.ground !== AIR;
  if (!runner.dashReady || runner.dashing > 0 || (grounded && runner.groundDashCooldown > 0)) return;
  if (grounded) runner.groundDashCooldown = rules.dash.groundCooldown;
  if (direction !== 0) runner.facing = direction;
  endMoves(runner);
  runner.vx = runner.facing * rules.dash.speed;
  runner.vy = 0;
  runner.dashing = rules.dash.duration;
  runner.dashReady = runner.spareDashes > 0;
  runner.spareDashes = countDown(runner.spareDashes);
  runner.dashBuffer = 0;
  run.events |= EVENT.dash;
}

function steer(runner: Runner, direction: number, course: Course): void {
  const { rules, rates } = course;
  const airborne = runner.ground === AIR;
  const footing = surfaceOf(runner.ground, course)?.kind;
  const speed = footing === 'sticky' ? rules.run.speed * rules.pieces.stickyRun : rules.run.speed;
  const tooFast = direction * runner.vx > speed;
  let rate = airborne ? rates.airSpeedUp : rates.groundSpeedUp;
  if (direction === 0) rate = airborne ? rates.airStop : rates.groundStop;
  else if (tooFast) rate = airborne ? rates.bleed : rates.groundStop;
  if (footing === 'ice') rate *= direction === 0 || tooFast ? rules.pieces.iceStop : rules.pieces.iceSpeedUp;
  runner.vx = approach(runner.vx, direction * speed, rate);
  if (direction !== 0) runner.facing = direction;
}
