import { freePlace } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import { hashOf } from '../../core/hash.ts';
import type { InputFrame } from '../../core/input.ts';
import type { Identity, Play, TraceLine } from '../../core/play.ts';
import type { Level } from '../level/level.ts';
import { bodySize, terrainOf } from '../level/terrain.ts';
import type { Tuning } from '../level/tuning.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse, RULES_VERSION } from '../sim/course.ts';
import { createRun, EVENT, type Run } from '../sim/state.ts';
import { restartLevel, step } from '../sim/step.ts';
import { traceOf } from '../sim/trace.ts';

interface CampaignState {
  run: Run;
  /** Ticks left of the banner that follows the goal. */
  banner: number;
  /** The last input frame; the run stops taking them at the goal. */
  held: InputFrame;
  /** The best finishing time in ticks; 0 before the first. */
  best: number;
  restartAsked: boolean;
}

/** Ticks for which the banner ignores keys, so that the last jump of a run does not skip it. */
const BANNER_DEAF = 20;

/** A level and what surrounds a run of it: the banner, the best time, starting over. */
export class Campaign implements Play {
  readonly vocabulary = { actions: ACTION, commands: ['restart'] };
  readonly course: Course;
  readonly state: CampaignState;

  constructor(level: Level, tuning: Tuning) {
    this.course = createCourse(level, tuning);
    this.state = { run: createRun(this.course), banner: 0, held: 0, best: 0, restartAsked: false };
  }

  get sim(): Run {
    return this.state.run;
  }

  /** Where the runner is, in the map's pixels. */
  get mapPosition(): Point {
    return { x: this.sim.runner.x, y: -this.sim.runner.y };
  }

  get identity(): Identity {
    return { map: hashOf(this.course.level), rules: `${RULES_VERSION}-${hashOf(this.course.rules)}` };
  }

  get finished(): boolean {
    return this.state.run.finished && !this.state.restartAsked;
  }

  get deaths(): number {
    return this.state.run.deaths;
  }

  step(input: InputFrame): void {
    const { state, course } = this;
    const { run } = state;
    const { banner } = course.rules.retry;
    const pressed = input & ~state.held;
    state.held = input;
    step(run, input, course);
    if (state.restartAsked) {
      restartLevel(run, course);
      run.held = input;
      state.banner = 0;
      state.restartAsked = false;
    } else if (run.events & EVENT.goal) {
      state.banner = banner;
      if (state.best === 0 || run.clock < state.best) state.best = run.clock;
    } else if (state.banner > 0) state.banner = pressed && banner - state.banner >= BANNER_DEAF ? 0 : state.banner - 1;
  }

  /** `restart`. It happens in the next tick, so that whatever watches the ticks sees the respawn. */
  command(): void {
    this.state.restartAsked = true;
  }

  trace(): TraceLine {
    return traceOf(this.state.run);
  }
}

/** The level with its spawn moved to a point of the map, in pixels with y down. Undefined inside a solid. */
export function startingAt(level: Level, tuning: Tuning, { x, y }: Point): Level | undefined {
  const spawn = freePlace(terrainOf(level, tuning), { x, y: -y }, bodySize(tuning));
  return spawn && { ...level, spawn };
}
