// All that the solver knows of the runner's moves. `docs/solver.md` says how to add one.

import { AIR } from '../../core/collision/body.ts';
import type { InputFrame } from '../../core/input.ts';
import { ACTION } from '../sim/actions.ts';
import type { Course } from '../sim/course.ts';
import { EVENT, type Run, type Runner } from '../sim/state.ts';
import { GRAPPLE, ITEM, PIECE_MOVES, POUND, SLIDE, SPIN, WALL_RUN } from './granted-moves.ts';
import { isOver } from './simulator.ts';
import { airborne, flying, type Gesture, outOfRoad, running, type Sketch } from './sketch.ts';

export interface Move {
  /** Whether a level has any use for it. Absent if all do. */
  offered?(course: Course): boolean;
  /** What the route search may hold to make it. */
  inputs: InputFrame[];
  /** Whether the first tick of such an input did anything. If not, the search drops it. */
  tookEffect(run: Run): boolean;
  /** A small whole number that tells apart the states of this move that lead to different places. */
  key(runner: Runner): number;
  /** The parts that it adds to hops. */
  gestures: Gesture[];
}

/** A move that a map names, and that `--without` can forbid. It is known by its `EVENT` bits. */
export interface NamedMove extends Move {
  event: number;
}

const { left, right, down, jump, dash } = ACTION;

const RUN: Move = {
  inputs: [right, left, 0],
  tookEffect: () => true,
  key: (runner) => (runner.ground === AIR ? runner.coyote : -1),
  gestures: [
    {
      weight: 12,
      fits: (sketch) => sketch.steering === 0,
      make(sketch) {
        sketch.wait(0, 25);
        sketch.steer(sketch.sometimes(0.5) ? -1 : 1);
      },
    },
    {
      weight: 1.5,
      fits: (sketch) => sketch.steering !== 0,
      make(sketch) {
        if (!sketch.waitAloft(36)) return;
        if (sketch.sometimes(0.75)) sketch.steer(-sketch.steering);
        else sketch.press(0, left | right);
      },
    },
  ],
};

const JUMP: Move = {
  inputs: [right | jump, left | jump, jump],
  tookEffect: ({ runner }) => runner.cuttable,
  key: (runner) => Number(runner.cuttable),
  gestures: [
    {
      weight: 3,
      fits: (sketch) => !airborne(sketch.run),
      make(sketch) {
        sketch.wait(0, 40);
        sketch.press(jump);
      },
    },
    { weight: 7, fits: running, make: (sketch) => sketch.waitFor(outOfRoad, -14, 6) && sketch.press(jump) },
    {
      weight: 0.8,
      fits: ({ run }) => run.runner.cuttable,
      make(sketch) {
        sketch.wait(1, 15);
        sketch.press(0, jump);
      },
    },
  ],
};

/** The most wall jumps in one hop. */
const LONGEST_CLIMB = 40;

/** Jumps off the next wall that the runner meets before landing, if there is one. */
function kickOffWall(sketch: Sketch, delay: number, turn: boolean): boolean {
  if (!sketch.waitFor(({ runner }) => runner.vx === 0 || runner.ground !== AIR, delay, delay)) return false;
  if (!airborne(sketch.foreseen) || isOver(sketch.foreseen)) return false;
  if (turn) sketch.steer(-sketch.steering, jump);
  else sketch.press(jump);
  return (sketch.run.events & EVENT.wallJump) !== 0;
}

const WALL_JUMP: NamedMove = {
  event: EVENT.wallJump,
  inputs: [],
  tookEffect: () => true,
  key: (runner) => Number(runner.steeringLock > 0),
  gestures: [
    { weight: 1, fits: flying, make: (sketch) => kickOffWall(sketch, sketch.between(0, 20), sketch.sometimes(0.5)) },
    {
      weight: 1.5,
      fits: flying,
      make(sketch) {
        const delay = sketch.between(0, 12);
        for (let i = 0; i < LONGEST_CLIMB && kickOffWall(sketch, delay, true); i++);
      },
    },
  ],
};

const DASH: NamedMove = {
  event: EVENT.dash,
  inputs: [right | dash, left | dash],
  tookEffect: ({ events }) => (events & EVENT.dash) !== 0,
  key: (runner) => Number(runner.dashReady) + 2 * Number(runner.dashing > 0),
  gestures: [
    {
      weight: 5,
      fits: (sketch) => flying(sketch) && sketch.run.runner.dashReady,
      make(sketch) {
        sketch.wait(0, 40);
        sketch.press(dash);
      },
    },
    { weight: 1, fits: running, make: (sketch) => sketch.waitFor(outOfRoad, -12, 20) && sketch.press(dash) },
  ],
};

const DROP: NamedMove = {
  event: EVENT.drop,
  inputs: [down],
  tookEffect: ({ events }) => (events & EVENT.drop) !== 0,
  key: () => 0,
  gestures: [
    {
      weight: 4,
      fits: ({ run, steering, launch }) =>
        steering === 0 && !airborne(run) && launch.simulator.course.terrain.solids[run.runner.ground].oneWay,
      make(sketch) {
        sketch.press(down);
        sketch.wait(1, 40);
        if (sketch.sometimes(0.5)) sketch.press(0, down);
      },
    },
  ],
};

const NAMED_MOVES = {
  dash: DASH,
  wall_jump: WALL_JUMP,
  drop: DROP,
  spin: SPIN,
  slide: SLIDE,
  pound: POUND,
  wall_run: WALL_RUN,
  grapple: GRAPPLE,
  item: ITEM,
};

export type MoveName = keyof typeof NAMED_MOVES;

export const MOVE_NAMES = Object.keys(NAMED_MOVES) as MoveName[];

export const movesFor = (course: Course): Move[] =>
  [RUN, JUMP, ...Object.values(NAMED_MOVES), ...PIECE_MOVES].filter((move) => move.offered?.(course) ?? true);

export const without = (moves: readonly Move[], banned: readonly MoveName[]): Move[] =>
  moves.filter((move) => !banned.some((name) => NAMED_MOVES[name] === move));

export const eventsOf = (names: readonly MoveName[]): number =>
  names.reduce((events, name) => events | NAMED_MOVES[name].event, 0);

/** The named moves in a stretch of play, given all its events. */
export const movesMade = (events: number): MoveName[] => MOVE_NAMES.filter((name) => events & NAMED_MOVES[name].event);
