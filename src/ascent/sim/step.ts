import { firstTouch } from '../../core/collision/body.ts';
import { rideMovers } from '../../core/collision/riding.ts';
import type { InputFrame } from '../../core/input.ts';
import { ACTION } from './actions.ts';
import type { Course, Trigger } from './course.ts';
import { stepCrumbling } from './crumbling.ts';
import { stepRunner } from './moves.ts';
import { EVENT, type Run, spawnRunner } from './state.ts';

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
  if (run.crumbling.length > 0) stepCrumbling(run, course);
  if (course.terrain.hasMovers && !rideMovers(course.terrain, runner, run.cycle)) {
    die(run, course);
    return;
  }
  stepRunner(run, input, pressed, course);
  const near = course.triggers.at(runner.x, runner.y);
  if (near.length > 0) touchTriggers(run, near, x, y, course);
  if (runner.y < course.level.killPlane && !run.finished && run.dying === 0) die(run, course);
}

/** Of a goal and spikes crossed in one tick, the first on the path counts. */
function touchTriggers(run: Run, near: readonly Trigger[], fromX: number, fromY: number, course: Course): void {
  let first: Trigger | undefined;
  let soonest = Number.POSITIVE_INFINITY;
  for (let i = 0; i < near.length; i++) {
    const trigger = near[i];
    const when = firstTouch(run.runner, fromX, fromY, trigger);
    if (trigger.kind !== 'checkpoint' && when < soonest) {
      first = trigger;
      soonest = when;
    } else if (trigger.kind === 'checkpoint' && when <= 1 && trigger.index !== run.checkpoint) {
      run.checkpoint = trigger.index;
      run.events |= EVENT.checkpoint;
    }
  }
  if (first?.kind === 'spikes') die(run, course);
  else if (first) finish(run);
}

function halt({ runner }: Run): void {
  runner.vx = 0;
  runner.vy = 0;
  runner.dashing = 0;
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
  run.finished = false;
  respawn(run, course);
}

function respawn(run: Run, course: Course): void {
  const { spawn, checkpoints } = course.level;
  run.runner = spawnRunner(course, run.checkpoint < 0 ? spawn : checkpoints[run.checkpoint]);
  run.crumbling.fill(0);
  run.cycle = 0;
  run.dying = 0;
  run.events = EVENT.respawn;
}
