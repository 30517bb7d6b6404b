// What pulls on the runner: gravity, and the wind and weightless fields that change it.

import { AIR } from '../../core/collision/body.ts';
import { wallWithin } from '../../core/collision/probe.ts';
import { sweepX } from '../../core/collision/sweep.ts';
import type { InputFrame } from '../../core/input.ts';
import { approach } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import { isBlowing } from '../level/cycles.ts';
import { ACTION } from './actions.ts';
import { type Course, surfaceOf } from './course.ts';
import { moveVertically, popOntoOneWay } from './motion.ts';
import type { Run, Runner } from './state.ts';

export function fall(run: Run, input: InputFrame, course: Course): void {
  const { runner } = run;
  if (runner.cuttable && !(input & ACTION.jump)) {
    runner.vy *= course.rules.jump.cut;
    runner.cuttable = false;
  }
  const before = runner.vy;
  const updraft = feelFields(run, course);
  if (runner.wallRunning > 0 && !wallWithin(course.terrain, runner, runner.wallRunSide)) runner.wallRunning = 0;
  if (runner.pounding || runner.wallRunning > 0) runner.cuttable = false;
  else if (runner.floating) thrust(runner, input, course);
  else if (updraft !== 0) runner.vy = approach(before, updraft, course.rules.pieces.updraft * DT);
  else
    runner.vy = Math.max(
      -fallCap(runner, course),
      before - (before > 0 ? course.rates.riseGravity : course.rates.fallGravity),
    );
  if (runner.vy <= 0) runner.cuttable = false;
  const atTheTop = before > 0 && runner.vy <= 0;
  // Moving by the tick's mean speed follows the true parabola, so the jump is as high as the tuning says.
  moveVertically(run, ((before + runner.vy) / 2) * DT, course);
  if (atTheTop && popOntoOneWay(runner, course)) moveVertically(run, 0, course);
}

function fallCap({ gliding, wallSlide, wallSlideCap }: Runner, { rules }: Course): number {
  if (gliding > 0) return rules.items.glideFall;
  return wallSlide === 0 ? rules.jump.fallCap : wallSlideCap;
}

/** Weightless, a runner keeps its speed. Jump and down push gently, so that nobody is ever left hanging. */
function thrust(runner: Runner, input: InputFrame, { rules: { pieces } }: Course): void {
  const way = (input & ACTION.jump ? 1 : 0) - (input & ACTION.down ? 1 : 0);
  if (way !== 0 && way * runner.vy < pieces.thrustCap)
    runner.vy = approach(runner.vy, way * pieces.thrustCap, pieces.thrust * DT);
}

/** Lets belts and winds carry the runner sideways, and sets `floating`. Returns the wind's upward speed. */
function feelFields({ runner, cycle }: Run, course: Course): number {
  const fields = course.fields.at(runner.x, runner.y);
  const middle = runner.y + runner.height / 2;
  let carried = runner.ground === AIR ? 0 : (surfaceOf(runner.ground, course)?.speed ?? 0);
  let updraft = 0;
  runner.floating = false;
  for (let i = 0; i < fields.length; i++) {
    const { left, right, bottom, top, kind, index } = fields[i];
    if (runner.x < left || runner.x > right || middle < bottom || middle > top) continue;
    if (kind === 'zeroGravity') runner.floating = true;
    else if (isBlowing(course.level.winds[index], cycle)) {
      // A runner who is standing still braces, so that there is always somewhere to wait.
      if (runner.ground === AIR || runner.vx !== 0) carried += course.level.winds[index].dx;
      updraft += course.level.winds[index].dy;
    }
  }
  if (carried !== 0) sweepX(course.terrain, runner, carried * DT);
  return updraft;
}
