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
import { ASSIST_COMMANDS, type Assists, anyAssist, NO_ASSISTS } from './assists.ts';
import { type Catalogue, orderOf } from './catalogue.ts';
import { type LevelRecord, NEW_GAME, NO_RECORD, type Save, type Timer } from './save.ts';
import { copyTimer, levelDue, split, startTimer } from './timer.ts';

interface CampaignState {
  run: Run;
  /** Ticks left of the banner that follows the goal. */
  banner: number;
  /** The last input frame; the run stops taking them at the goal. */
  held: InputFrame;
  restartAsked: boolean;
  assists: Assists;
  /** Some of this run had an assist, or was practice, so its time is kept apart. */
  assisted: boolean;
  skipped: boolean;
  record: LevelRecord;
  timer: Timer;
  ticksPlayed: number;
}

/** Without these, a level is played by itself. */
interface Progress {
  id?: string;
  save?: Save;
  catalogue?: Catalogue;
}

/** Ticks for which the banner ignores keys, so that the last jump of a run does not skip it. */
const BANNER_DEAF = 20;

/** A level and what surrounds a run of it: the banner, assists, the records, the level that follows, the save. */
export class Campaign implements Play {
  readonly vocabulary = { actions: ACTION, commands: ['restart', 'practice', 'skip', ...Object.keys(ASSIST_COMMANDS)] };
  readonly course: Course;
  readonly state: CampaignState;
  readonly resumed: boolean;
  readonly id: string;
  readonly catalogue: Catalogue;
  /** The ids of the campaign's levels. */
  readonly order: string[];
  /** The save as it was when this level began. */
  readonly before: Save;
  /** The level that the whole-game timer waits for. */
  private due: string | undefined;

  constructor(level: Level, tuning: Tuning, { id = '', save = NEW_GAME, catalogue = {} }: Progress = {}) {
    this.course = createCourse(level, tuning);
    this.id = id;
    this.catalogue = catalogue;
    this.order = orderOf(catalogue);
    this.before = save;
    this.due = levelDue(save.timer, this.order);
    const run = createRun(this.course);
    const left = save.level === id ? save.run : undefined;
    run.checkpoint = level.checkpoints.findIndex((place) => samePlace(place, left?.checkpoint));
    this.resumed = run.checkpoint >= 0;
    this.state = {
      run,
      banner: 0,
      held: 0,
      restartAsked: false,
      assists: { ...NO_ASSISTS },
      assisted: false,
      skipped: false,
      record: { ...(save.records[id] ?? NO_RECORD) },
      timer: copyTimer(save.timer),
      ticksPlayed: 0,
    };
    if (!left || !this.resumed) return;
    const reached = [left.checkpoint, ...left.passed];
    run.reached = level.checkpoints.map((place) => Number(reached.some((other) => samePlace(place, other))));
    run.banked = left.banked;
    respawn(run, this.course);
    Object.assign(run, { clock: left.clock, attempts: left.attempts, events: 0 });
    this.state.assisted = left.assisted;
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

  get assisted(): boolean {
    return this.state.assisted;
  }

  /** The best time of the kind that this run is. */
  get best(): number {
    return this.assisted ? this.state.record.assistedBest : this.state.record.best;
  }

  /** The id of the level that follows. Undefined for the last, and for any outside the campaign. */
  get next(): string | undefined {
    return this.order.includes(this.id) ? this.order[this.order.indexOf(this.id) + 1] : undefined;
  }

  get milestone(): boolean {
    return (this.sim.events & (EVENT.checkpoint | EVENT.goal)) !== 0;
  }

  get save(): Save {
    const { records, deaths, ticksPlayed } = this.before;
    const { record, timer, assisted, skipped } = this.state;
    const { checkpoint, reached, clock, attempts, banked, finished } = this.sim;
    const places = this.course.level.checkpoints.map(({ x, y }) => ({ x, y }));
    const passed = places.filter((_, i) => reached[i] > 0 && i !== checkpoint);
    const over = finished || skipped;
    const place = over ? undefined : places[checkpoint];
    return {
      level: over ? (this.next ?? this.id) : this.id,
      run: place && { checkpoint: place, passed, clock, attempts, banked, assisted },
      records: record.completions > 0 || record.skipped ? { ...records, [this.id]: { ...record } } : records,
      timer: copyTimer(timer),
      deaths: deaths + this.deaths,
      ticksPlayed: ticksPlayed + this.state.ticksPlayed,
    };
  }

  step(input: InputFrame): void {
    const { state, course } = this;
    const { run } = state;
    const { clock } = run;
    const pressed = input & ~state.held;
    state.held = input;
    step(run, input, course);
    if (run.clock > clock) this.countTick();
    if (state.restartAsked) this.restart(input);
    else if (run.events & EVENT.goal) this.complete();
    else if (state.banner > 0) {
      state.banner = pressed && course.rules.retry.banner - state.banner >= BANNER_DEAF ? 0 : state.banner - 1;
    }
    if (run.clock === 0) state.assisted = false;
  }

  /** `restart` happens in the next tick, so that whatever watches the ticks sees the respawn. */
  command(name: string): void {
    if (name === 'restart') this.state.restartAsked = true;
    else if (name === 'practice') this.markAssisted();
    else if (name === 'skip') this.skip();
    else this.setAssists(ASSIST_COMMANDS[name]);
  }

  trace(): TraceLine {
    return traceOf(this.sim);
  }

  private countTick(): void {
    const { run, timer, assists } = this.state;
    this.state.ticksPlayed++;
    if (run.clock === 1 && this.id === this.order[0]) {
      startTimer(timer);
      this.due = this.id;
    }
    if (timer.latest && this.due) timer.latest.ticks++;
    if (this.assisted || anyAssist(assists)) this.markAssisted();
  }

  /** The assists go too, so that what follows a restart in a replay names its own and can stand alone. */
  private restart(input: InputFrame): void {
    const { state } = this;
    restartLevel(state.run, this.course);
    state.run.held = input;
    state.banner = 0;
    state.restartAsked = false;
    this.setAssists(NO_ASSISTS);
  }

  private setAssists(changes: Partial<Assists>): void {
    const { run, assists } = this.state;
    Object.assign(assists, changes);
    run.extraDashes = assists.dashes;
    run.runner.spareDashes = run.runner.dashReady ? assists.dashes : 0;
    run.invincible = assists.invincible;
  }

  private markAssisted(): void {
    const { state } = this;
    state.assisted = true;
    if (state.timer.latest && this.due) state.timer.latest.assisted = true;
  }

  private skip(): void {
    this.markAssisted();
    this.state.skipped = true;
    this.state.record.skipped = true;
    this.takeSplit();
  }

  private complete(): void {
    const { record, run } = this.state;
    record[this.assisted ? 'assistedBest' : 'best'] = Math.min(this.best || run.clock, run.clock);
    record.completions++;
    record.collected ||= run.collected;
    this.state.banner = this.course.rules.retry.banner;
    this.takeSplit();
  }

  private takeSplit(): void {
    if (this.due !== this.id) return;
    split(this.state.timer, this.order);
    this.due = this.next;
  }
}

/** The level with its spawn moved to a point of the map, in pixels with y down. Undefined inside a solid. */
export function startingAt(level: Level, tuning: Tuning, { x, y }: Point): Level | undefined {
  const spawn = freePlace(terrainOf(level, tuning), { x, y: -y }, bodySize(tuning));
  return spawn && { ...level, spawn };
}
