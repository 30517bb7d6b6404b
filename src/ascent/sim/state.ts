import { AIR, type Body } from '../../core/collision/body.ts';
import { findGround } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import type { Course } from './course.ts';

/** Speeds are px/s with y up. Timers count down in ticks and rest at 0. Its `height` is less in a slide. */
export interface Runner extends Body {
  vx: number;
  vy: number;
  /** -1 or 1. */
  facing: number;
  /** The side, -1 or 1, of the wall it is sliding down; else 0. */
  wallSlide: number;
  /** How fast that wall lets it fall. */
  wallSlideCap: number;
  /** The downward speed of the last landing. */
  landingSpeed: number;
  dashReady: boolean;
  /** Dashes left beyond the first: an assist. */
  spareDashes: number;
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
  spinReady: boolean;
  spinning: number;
  spinCooldown: number;
  /** While it runs, another press of jump is a double tap. */
  doubleTap: number;
  /** The buffered jump was such a press, and becomes a spin if it finds nothing to jump from. */
  spinIfUnused: boolean;
  sliding: number;
  /** Down has been let go, or the ground left, since the last slide. */
  slideReady: boolean;
  pounding: boolean;
  wallRunning: number;
  /** The side of the wall last run up since the ground; else 0. The same side cannot be run up twice. */
  wallRunSide: number;
  /** The index of the anchor that it is reeling toward; else -1. */
  anchor: number;
  /** The grapple's button has been let go since the last catch. */
  grappleReady: boolean;
  /** An index into `ITEMS`; -1 with the slot empty. */
  item: number;
  gliding: number;
  /** In zero gravity. */
  floating: boolean;
}

/** The boss. Its minions' places follow from this: see `placeMinion`. */
export interface Pursuit extends Point {
  /** From 1; 0 until the boss is released. */
  phase: number;
  /** Ticks since it appeared. */
  elapsed: number;
  /** The way it is going, of length 1 or a little less. */
  headingX: number;
  headingY: number;
  /** How many threats it has made in this phase. */
  threats: number;
  /** Ticks into the present threat's warning and then its strike; below 0 while it waits for it. */
  threatTick: number;
  /** Where the present threat is aimed. */
  aimX: number;
  aimY: number;
}

/** Bits of `Run.events`. Bits, not objects, because a step allocates nothing. */
export const EVENT = {
  jump: 1 << 0,
  wallJump: 1 << 1,
  dash: 1 << 2,
  land: 1 << 3,
  crumble: 1 << 4,
  checkpoint: 1 << 5,
  death: 1 << 6,
  respawn: 1 << 7,
  goal: 1 << 8,
  spin: 1 << 9,
  slide: 1 << 10,
  pound: 1 << 11,
  wallRun: 1 << 12,
  grapple: 1 << 13,
  superJump: 1 << 14,
  glide: 1 << 15,
  pickup: 1 << 16,
  bounce: 1 << 17,
  refill: 1 << 18,
  shatter: 1 << 19,
  collect: 1 << 20,
  /** The boss appears, or enters a new phase. */
  chase: 1 << 21,
  drop: 1 << 22,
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
  /** For each checkpoint, 1 once it has been taken. */
  reached: number[];
  /** Whether the collectible is held, and whether it was when a checkpoint was last touched. */
  collected: boolean;
  banked: boolean;
  /** Assists. An invincible runner still falls into pits and is crushed. */
  extraDashes: number;
  invincible: boolean;
  /** The last input frame, from which presses are told. */
  held: number;
  restartHeldFor: number;
  /** What happened in the last tick. */
  events: number;
  runner: Runner;
  pursuit: Pursuit;
  /** For each crumbling block, ticks since it was stood on; 0 while whole. See `rules.crumble`. */
  crumbling: number[];
  /** For each cracked block, 1 once it is broken. */
  cracked: number[];
  /** For each refill, ticks until it is back. */
  refills: number[];
}

export function createRun(course: Course): Run {
  const { level } = course;
  return {
    tick: 0,
    cycle: 0,
    clock: 0,
    attempts: 1,
    deaths: 0,
    dying: 0,
    finished: false,
    checkpoint: -1,
    reached: level.checkpoints.map(() => 0),
    collected: false,
    banked: false,
    extraDashes: 0,
    invincible: false,
    held: 0,
    restartHeldFor: 0,
    events: 0,
    runner: spawnRunner(course, level.spawn),
    pursuit: noPursuit(),
    crumbling: level.crumbling.map(() => 0),
    cracked: level.cracked.map(() => 0),
    refills: level.refills.map(() => 0),
  };
}

export const noPursuit = (): Pursuit => ({
  x: 0,
  y: 0,
  phase: 0,
  elapsed: 0,
  headingX: 1,
  headingY: 0,
  threats: 0,
  threatTick: 0,
  aimX: 0,
  aimY: 0,
});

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
    wallSlideCap: 0,
    landingSpeed: 0,
    dashReady: true,
    spareDashes: 0,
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
    spinReady: true,
    spinning: 0,
    spinCooldown: 0,
    doubleTap: 0,
    spinIfUnused: false,
    sliding: 0,
    slideReady: true,
    pounding: false,
    wallRunning: 0,
    wallRunSide: 0,
    anchor: -1,
    grappleReady: true,
    item: -1,
    gliding: 0,
    floating: false,
  };
  terrain.setTick(0);
  for (let i = 0; i < level.crumbling.length + level.cracked.length; i++) terrain.solids[i].present = true;
  findGround(terrain, runner);
  return runner;
}
