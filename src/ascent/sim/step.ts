import { rideMovers } from '../../core/collision/riding.ts';
import type { InputFrame } from '../../core/input.ts';
import { ACTION } from './actions.ts';
import { stepBlocks } from './blocks.ts';
import { enterPhase, isCaught, isChased, release, stepChase } from './chase.ts';
import type { Course } from './course.ts';
import { endMoves } from './freedom.ts';
import { stepRunner } from './moves.ts';
import { EVENT, noPursuit, type Run, spawnRunner } from './state.ts';
import { isHarmless, touchTriggers } from './touch.ts';

/** Advances a run by one tick, in place. Only a respawn allocates. */
export function step(run: Run, input: InputFrame, course: Course): void {
  const pressed = input & ~run.held;
  run.tick++;
  run.cycle++;
  run.events = 0;
  if (run.finished) return;
  run.held = input;
  if (run.clock > 0 || input & ~ACTION.restart) run.clock++;
  run.restartHeldFor = input & ACTION.restart ? run.restartHeldFor + 1 : 0;

  if (run.restartHeldFor === course.rules.retry.holdToRestart) restartLevel(run, course);
  else if (pressed & ACTION.restart || run.dying === 1) retry(run, course);
  else if (run.dying > 0) run.dying--;
  else live(run, input, pressed, course);
}

function live(run: Run, input: InputFrame, pressed: InputFrame, course: Course): void {
  const { runner } = run;
  const { x, y } = runner;
  stepBlocks(run, course);
  if (course.terrain.hasMovers && !rideMovers(course.terrain, runner, run.cycle)) {
    die(run, course);
    return;
  }
  const pursued = run.pursuit.phase > 0 && isChased(course);
  if (pursued) stepChase(run, course);
  stepRunner(run, input, pressed, course);
  const near = course.triggers.at(runner.x, runner.y);
  const fate = near.length > 0 ? touchTriggers(run, near, x, y, course) : 'lives';
  if (fate === 'finishes') finish(run);
  else if (fate === 'dies' || runner.y < course.level.killPlane) die(run, course);
  else if (pursued && isCaught(run, course) && !isHarmless(run, course)) die(run, course);
}

function halt({ runner }: Run): void {
  runner.vx = 0;
  runner.vy = 0;
  endMoves(runner);
  runner.wallSlide = 0;
}

function finish(run: Run): void {
  halt(run);
  run.finished = true;
  run.events |= EVENT.goal;
}

function die(run: Run, { rules }: Course): void {
  halt(run);
  run.dying = rules.retry.death;
  run.deaths++;
  run.events |= EVENT.death;
}

/** The one way back from a fall, a death or the restart key. The clock runs on. */
function retry(run: Run, course: Course): void {
  if (run.clock > 0) run.attempts++;
  respawn(run, course);
}

/** Back to the spawn, with a clock that waits for input again. */
export function restartLevel(run: Run, course: Course): void {
  run.clock = 0;
  run.attempts = 1;
  run.checkpoint = -1;
  run.reached.fill(0);
  run.banked = false;
  run.finished = false;
  respawn(run, course);
}

/** Puts the runner at its checkpoint, with every piece as it starts. A chase that had begun there begins again. */
export function respawn(run: Run, course: Course): void {
  const { spawn, checkpoints } = course.level;
  const checkpoint = run.checkpoint < 0 ? undefined : checkpoints[run.checkpoint];
  run.runner = spawnRunner(course, checkpoint ?? spawn);
  run.pursuit = noPursuit();
  run.collected = run.banked;
  run.crumbling.fill(0);
  run.cracked.fill(0);
  run.refills.fill(0);
  run.cycle = 0;
  run.dying = 0;
  run.events = EVENT.respawn;
  if (!checkpoint?.phase || !isChased(course)) return;
  // It comes from the way that the runner came: a map lists its checkpoints in the order that they are reached.
  release(run, checkpoints[run.checkpoint - 1] ?? spawn, course);
  enterPhase(run, checkpoint.phase, course);
}
