// Moves the runner through the terrain, forgiving near misses at corners and lips.

import { AIR } from '../../core/collision/body.ts';
import { findGround } from '../../core/collision/probe.ts';
import { stepOver } from '../../core/collision/slopes.ts';
import { sweepX, sweepY } from '../../core/collision/sweep.ts';
import { DT } from '../../core/ticks.ts';
import { shatter } from './blocks.ts';
import { type Course, surfaceOf } from './course.ts';
import { endMoves } from './freedom.ts';
import { EVENT, type Run, type Runner } from './state.ts';

export function moveAcross(run: Run, direction: number, course: Course): void {
  const { runner } = run;
  const { rules, terrain } = course;
  runner.wallSlide = 0;
  if (runner.vx === 0) return;
  // A runner that is still rising may clear the lip by itself, and one that is only running has not missed anything.
  const forgiven = runner.dashing > 0 || (runner.ground === AIR && runner.vy <= 0);
  const wall = stepOver(terrain, runner, runner.vx * DT, forgiven ? rules.forgiveness.lip : 0);
  if (!wall) return;
  const face = surfaceOf(wall.index, course)?.kind;
  if (face === 'run_wall' && course.may.wallRun) runUpWall(run, course);
  if (runner.ground === AIR && runner.vy <= 0 && direction * runner.vx > 0 && face !== 'ice') {
    runner.wallSlide = direction;
    runner.wallSlideCap = face === 'sticky' ? rules.pieces.stickySlide : rules.wall.slideCap;
  }
  runner.vx = 0;
  runner.dashing = 0;
  runner.sliding = 0;
}

/** Turns the speed at which a marked wall was met upward. */
function runUpWall(run: Run, { rules }: Course): void {
  const { runner } = run;
  const side = Math.sign(runner.vx);
  if (Math.abs(runner.vx) < rules.wallRun.leastSpeed || side === runner.wallRunSide) return;
  endMoves(runner);
  runner.vy = Math.max(runner.vy, Math.abs(runner.vx));
  runner.wallRunning = rules.wallRun.duration;
  runner.wallRunSide = side;
  runner.ground = AIR;
  runner.coyote = 0;
  run.events |= EVENT.wallRun;
}

/** Sets `ground`. A move of 0 only looks for it. */
export function moveVertically(run: Run, dy: number, course: Course): void {
  const { runner } = run;
  const wasAirborne = runner.ground === AIR;
  if (dy > 0) rise(runner, dy, course);
  else if (dy < 0) runner.ground = sweepY(course.terrain, runner, dy)?.index ?? AIR;
  else findGround(course.terrain, runner);
  if (runner.ground === AIR) return;
  if (runner.pounding && shatter(run, course)) {
    runner.ground = AIR;
    return;
  }
  if (wasAirborne) {
    runner.landingSpeed = 0 - runner.vy;
    run.events |= EVENT.land;
  }
  runner.vy = 0;
  runner.wallSlide = 0;
  runner.steeringLock = 0;
  runner.pounding = false;
  runner.gliding = 0;
}

function rise(runner: Runner, dy: number, course: Course): void {
  const goal = runner.y + dy;
  runner.ground = AIR;
  if (!sweepY(course.terrain, runner, dy)) return;
  if (roundCorner(runner, runner.facing, goal, course) || roundCorner(runner, -runner.facing, goal, course)) return;
  runner.vy = 0;
  runner.cuttable = false;
  runner.wallRunning = 0;
}

/** Tries to reach a height by going a little to one side, then as far back as there is room. */
function roundCorner(runner: Runner, side: number, goal: number, { rules, terrain }: Course): boolean {
  const { x, y } = runner;
  sweepX(terrain, runner, side * rules.forgiveness.corner);
  const stopped = sweepY(terrain, runner, goal - y);
  if (stopped) {
    runner.x = x;
    runner.y = y;
  } else sweepX(terrain, runner, x - runner.x);
  return !stopped;
}

/** Lifts a runner whose feet are just under the top of a one-way platform onto it. */
export function popOntoOneWay(runner: Runner, { rules, terrain }: Course): boolean {
  const { y } = runner;
  sweepY(terrain, runner, rules.forgiveness.lip);
  const popped = sweepY(terrain, runner, y - runner.y) !== undefined && runner.y > y;
  if (!popped) runner.y = y;
  return popped;
}
