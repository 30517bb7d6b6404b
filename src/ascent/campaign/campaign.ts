import { freePlace } from '../../core/collision/probe.ts';
import { type Point, samePlace } from '../../core/geometry.ts';
import { hashOf } from '../../core/hash.ts';
import type { InputFrame } from '../../core/input.ts';
import type { Identity, Play, TraceLine } from '../../core/play.ts';
import type { Level } from '../level/level.ts';
import { bodySize, terrainOf } from '../level/terrain.ts';
import type { Tuning } from '../level/tuning.ts';
import { ACTION } from '../sim/actions.ts';
import { type Course, createCourse, RULES_VERSION } from '../sim/course.ts';
import { createRun, EVENT, type Run } from '../sim/state.ts';
import { respawn, restartLevel, step } from '../sim/step.ts';
import { traceOf } from '../sim/trace.ts';
import { NO_RECORD, type Save } from './save.ts';

interface CampaignState {
  run: Run;
  /** Ticks left of the banner that follows the goal. */
  banner: number;
  /** The last input frame; the run stops taking them at the goal. */
  held: InputFrame;
  restartAsked: boolean;
  /** Some of this run was played below full speed, so its time is kept apart. */
  slowed: boolean;
  record: typeof NO_RECORD;
  ticksPlayed: number;
}

/** Ticks for which the banner ignores keys, so that the last jump of a run does not skip it. */
const BANNER_DEAF = 20;

/** A level and what surrounds a run of it: the banner, the records, starting over, the save. */
export class Campaign implements Play {
  readonly vocabulary = { actions: ACTION, commands: ['restart', 'slow'] };
  readonly course: Course;
  readonly state: CampaignState;
  readonly resumed: boolean;
  /** The save as it was when this level began. */
  private readonly before: Save;

  constructor(level: Level, tuning: Tuning, { id = '', save }: { id?: string; save?: Save } = {}) {
    this.course = createCourse(level, tuning);
    this.before = { records: {}, deaths: 0, ticksPlayed: 0, ...save, level: id };
    const run = createRun(this.course);
    const left = save?.level === id ? save.run : undefined;
    run.checkpoint = level.checkpoints.findIndex((place) => samePlace(place, left?.checkpoint));
    this.resumed = run.checkpoint >= 0;
    const record = { ...(this.before.records[id] ?? NO_RECORD) };
    this.state = { run, banner: 0, held: 0, restartAsked: false, slowed: false, record, ticksPlayed: 0 };
    if (!left || !this.resumed) return;
    respawn(run, this.course);
    Object.assign(run, { clock: left.clock, attempts: left.attempts, events: 0 });
    this.state.slowed = left.slowed;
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
    return this.sim.finished && !this.state.restartAsked;
  }

  get deaths(): number {
    return this.sim.deaths;
  }

  /** A run that has not begun cannot be slowed yet. */
  get atFullSpeed(): boolean {
    return !this.state.slowed && this.sim.clock > 0 && !this.sim.finished;
  }

  /** The best time of the kind that this run is. */
  get best(): number {
    return this.state.slowed ? this.state.record.slowedBest : this.state.record.best;
  }

  get milestone(): boolean {
    return (this.sim.events & (EVENT.checkpoint | EVENT.goal)) !== 0;
  }

  get save(): Save {
    const { level, records, deaths, ticksPlayed } = this.before;
    const { record, slowed } = this.state;
    const { clock, attempts, finished } = this.sim;
    const checkpoint = finished ? undefined : this.course.level.checkpoints[this.sim.checkpoint];
    return {
      level,
      run: checkpoint && { checkpoint: { x: checkpoint.x, y: checkpoint.y }, clock, attempts, slowed },
      records: record.completions > 0 ? { ...records, [level]: { ...record } } : records,
      deaths: deaths + this.deaths,
      ticksPlayed: ticksPlayed + this.state.ticksPlayed,
    };
  }

  step(input: InputFrame): void {
    const { state, course } = this;
    const { run } = state;
    const pressed = input & ~state.held;
    state.held = input;
    step(run, input, course);
    if (run.clock > 0 && !run.finished) state.ticksPlayed++;
    if (state.restartAsked) {
      restartLevel(run, course);
      run.held = input;
      state.banner = 0;
      state.restartAsked = false;
    } else if (run.events & EVENT.goal) this.complete();
    else if (state.banner > 0) {
      state.banner = pressed && course.rules.retry.banner - state.banner >= BANNER_DEAF ? 0 : state.banner - 1;
    }
    if (run.clock === 0) state.slowed = false;
  }

  /** `restart` happens in the next tick, so that whatever watches the ticks sees the respawn. */
  command(name: string): void {
    if (name === 'slow') this.state.slowed = true;
    else this.state.restartAsked = true;
  }

  trace(): TraceLine {
    return traceOf(this.sim);
  }

  private complete(): void {
    const { record, slowed, run } = this.state;
    record[slowed ? 'slowedBest' : 'best'] = Math.min(this.best || run.clock, run.clock);
    record.completions++;
    this.state.banner = this.course.rules.retry.banner;
  }
}

/** The level with its spawn moved to a point of the map, in pixels with y down. Undefined inside a solid. */
export function startingAt(level: Level, tuning: Tuning, { x, y }: Point): Level | undefined {
  const spawn = freePlace(terrainOf(level, tuning), { x, y: -y }, bodySize(tuning));
  return spawn && { ...level, spawn };
}
