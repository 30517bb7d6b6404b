import type { InputFrame } from '../../core/input.ts';
import type { Rehearsal } from '../../shell/rehearsal.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse } from '../sim/course.ts';
import { createRun } from '../sim/state.ts';
import { restartLevel, step } from '../sim/step.ts';
import { Pen } from './paint/pen.ts';
import { Scene, type Setting } from './scene.ts';
import { Press } from './stage/press.ts';

const { left, right, jump, dash, restart } = ACTION;

/** What the runner holds, each for one beat. The first takes it to its checkpoint. */
const BEATS: InputFrame[] = [
  [restart, 0, right, right, right | jump, right | jump, right, right | dash, right, right, right],
  [right, right, left, left | jump, left | dash, right, right, right | jump, right, right, right],
].flat();
const TICKS_A_BEAT = 8;
/** An engine gives a function its best compiler only after some thousands of calls. */
const ROUNDS = 18;

/** Plays and paints a level from each of its checkpoints in turn, in a run and a terrain of its own. */
export function* rehearse({ level, rules }: Course, setting: Setting): Rehearsal {
  yield;
  const course = createCourse(level, rules);
  const run = createRun(course);
  const scene = new Scene(course, run, setting);
  const pen = new Pen();
  const press = new Press();
  for (let round = 0; round < ROUNDS; round++) {
    restartLevel(run, course);
    run.checkpoint = (round % (level.checkpoints.length + 1)) - 1;
    for (const input of BEATS) {
      for (let tick = 0; tick < TICKS_A_BEAT; tick++) {
        yield;
        step(run, input, course);
        scene.observe(run);
        const blend = (tick + 1) / TICKS_A_BEAT;
        const moment = scene.timeline.at(blend);
        const sight = scene.camera.at(blend);
        scene.paintBehind(pen.clear(), sight, moment);
        scene.paintActors(pen, sight, moment);
        scene.fringe.paint(pen, sight, moment.seconds);
        setting.act.landmark.paintLife(pen, setting.act.theme, moment.seconds);
        press.begin();
        press.add(pen.marks);
      }
    }
  }
}
