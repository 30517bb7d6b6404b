import { AIR, type Body } from '../../core/collision/body.ts';
import { findGround } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import type { Course } from './course.ts';

/** Speeds are px/s with y up. Timers count down in ticks and rest at 0. */
export interface Runner extends Body {
  vx: number;
  vy: number;
  /** -1 or 1. */
  facing: number;
  /** The side, -1 or 1, of the wall it is sliding down; else 0. */
  wallSlide: number;
  /** The downward speed of the last landing. */
  landingSpeed: number;
  dashReady: boolean;
  dashing: number;
  groundDashCooldown: number;
  coyote: number;
  jumpBuffer: number;
  dashBuffer: number;
  /** Steering is ignored for a moment after a wall jump. */
  steeringLock: number;
  /** Whether letting go of jump would still cut this rise. */
  cuttable: boolean;
  /** The last speed of the platform under the feet, kept for a jump made while `liftGrace` runs. */
  liftVx: number;
  liftVy: number;
  liftGrace: number;
}

/** Bits of `Run.events`. Bits, not objects, because a step allocates nothing. */
export const EVENT = {
  jump: 1,
  wallJump: 2,
  dash: 4,
  land: 8,
  crumble: 16,
  checkpoint: 32,
  death: 64,
  respawn: 128,
  goal: 256,
} as const;

/** All that changes while one level is played. */
export interface Run {
  tick: number;
  /** Ticks since the last (re)spawn: the time of everything that moves on a cycle. */
  cycle: number;
  /** Ticks from the first input to the goal; 0 until then. */
  clock: number;
  attempts: number;
  deaths: number;
  /** Ticks until the respawn. While it runs, the runner is dead where it fell. */
  dying: number;
  finished: boolean;
  /** Index into the level's checkpoints; -1 for the spawn. */
  checkpoint: number;
  /** The last input frame, from which presses are told. */
  held: number;
  restartHeldFor: number;
  /** What happened in the last tick. */
  events: number;
  runner: Runner;
  /** For each crumbling block, ticks since it was stood on; 0 while whole. See `rules.crumble`. */
  crumbling: number[];
}

export function createRun(course: Course): Run {
  return {
    tick: 0,
    cycle: 0,
    clock: 0,
    attempts: 1,
    deaths: 0,
    dying: 0,
    finished: false,
    checkpoint: -1,
    held: 0,
    restartHeldFor: 0,
    events: 0,
    runner: spawnRunner(course, course.level.spawn),
    crumbling: course.level.crumbling.map(() => 0),
  };
}

/** A runner at rest, in a level whose every piece is as it starts. */
export function spawnRunner({ level, rules, terrain }: Course, { x, y }: Point): Runner {
  const runner: Runner = {
    x,
    y,
    halfWidth: rules.body.width / 2,
    height: rules.body.height,
    ground: AIR,
    vx: 0,
    vy: 0,
    facing: 1,
    wallSlide: 0,
    landingSpeed: 0,
    dashReady: true,
    dashing: 0,
    groundDashCooldown: 0,
    coyote: 0,
    jumpBuffer: 0,
    dashBuffer: 0,
    steeringLock: 0,
    cuttable: false,
    liftVx: 0,
    liftVy: 0,
    liftGrace: 0,
  };
  terrain.setTick(0);
  for (let i = 0; i < level.crumbling.length; i++) terrain.solids[i].present = true;
  findGround(terrain, runner);
  return runner;
}

export const copyRun = (run: Run): Run => ({ ...run, runner: { ...run.runner }, crumbling: run.crumbling.slice() });

/** Makes one run the same as another of its level, without allocating. */
export function copyRunInto(into: Run, from: Run): void {
  into.tick = from.tick;
  into.cycle = from.cycle;
  into.clock = from.clock;
  into.attempts = from.attempts;
  into.deaths = from.deaths;
  into.dying = from.dying;
  into.finished = from.finished;
  into.checkpoint = from.checkpoint;
  into.held = from.held;
  into.restartHeldFor = from.restartHeldFor;
  into.events = from.events;
  copyRunnerInto(into.runner, from.runner);
  for (let i = 0; i < from.crumbling.length; i++) into.crumbling[i] = from.crumbling[i];
}

function copyRunnerInto(into: Runner, from: Runner): void {
  into.x = from.x;
  into.y = from.y;
  into.halfWidth = from.halfWidth;
  into.height = from.height;
  into.ground = from.ground;
  into.vx = from.vx;
  into.vy = from.vy;
  into.facing = from.facing;
  into.wallSlide = from.wallSlide;
  into.landingSpeed = from.landingSpeed;
  into.dashReady = from.dashReady;
  into.dashing = from.dashing;
  into.groundDashCooldown = from.groundDashCooldown;
  into.coyote = from.coyote;
  into.jumpBuffer = from.jumpBuffer;
  into.dashBuffer = from.dashBuffer;
  into.steeringLock = from.steeringLock;
  into.cuttable = from.cuttable;
  into.liftVx = from.liftVx;
  into.liftVy = from.liftVy;
  into.liftGrace = from.liftGrace;
}
