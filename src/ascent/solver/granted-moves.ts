// What the solver knows of the moves that a level grants, and of the pieces that ask for presses of their own.

import { AIR } from '../../core/collision/body.ts';
import { ACTION } from '../sim/actions.ts';
import { anchorInReach } from '../sim/grapple.ts';
import { EVENT } from '../sim/state.ts';
import type { Move, NamedMove } from './moves.ts';
import { isOver } from './simulator.ts';
import { airborne, type Cue, flying, type Gesture, outOfRoad, running, type Sketch } from './sketch.ts';

const { left, right, down, jump, dash, spin, grapple, item } = ACTION;

/** The most anchors, refills or pads in one hop. */
const LONGEST_CHAIN = 8;

const made =
  (event: number): Cue =>
  ({ events }) =>
    (events & event) !== 0;

/** Waits for a cue that comes before the runner lands or dies. */
const aloftUntil = (sketch: Sketch, cue: Cue, early: number, late: number): boolean =>
  sketch.waitFor((run) => cue(run) || (run.events & EVENT.land) !== 0, early, late) &&
  !isOver(sketch.foreseen) &&
  cue(sketch.foreseen);

/** Repeats a link for as long as it can be made. */
const chain = (weight: number, link: (sketch: Sketch) => boolean): Gesture => ({
  weight,
  fits: (sketch) => sketch.presses.length > 0,
  make(sketch) {
    for (let i = 0; i < LONGEST_CHAIN && !isOver(sketch.run) && link(sketch) && sketch.sometimes(0.9); i++);
  },
});

/** A press at any moment of a flight, or just before the runner would die or land. */
const midAir = (weight: number, button: number, ready: (sketch: Sketch) => boolean): Gesture => ({
  weight,
  fits: (sketch) => airborne(sketch.run) && ready(sketch),
  make(sketch) {
    if (sketch.sometimes(0.7)) sketch.wait(0, 45);
    else sketch.waitFor(made(EVENT.land), -24, -1);
    sketch.press(button);
  },
});

export const SPIN: NamedMove = {
  event: EVENT.spin,
  offered: ({ may }) => may.spin,
  inputs: [right | spin, left | spin],
  tookEffect: made(EVENT.spin),
  key: (runner) => Number(runner.spinReady && runner.spinCooldown === 0),
  gestures: [
    midAir(5, spin, ({ run }) => run.runner.spinReady),
    { weight: 1, fits: running, make: (sketch) => sketch.waitFor(outOfRoad, -8, 30) && sketch.press(spin) },
  ],
};

export const SLIDE: NamedMove = {
  event: EVENT.slide,
  offered: ({ may }) => may.slide,
  inputs: [right | down, left | down],
  tookEffect: made(EVENT.slide),
  key: (runner) => runner.height + Number(runner.sliding > 0),
  gestures: [
    {
      weight: 5,
      fits: running,
      make(sketch) {
        if (!sketch.waitFor(outOfRoad, -20, 0)) return;
        sketch.press(down);
        sketch.wait(4, 40);
        sketch.press(sketch.sometimes(0.3) ? jump : 0, down);
      },
    },
  ],
};

export const POUND: NamedMove = {
  event: EVENT.pound,
  offered: ({ may }) => may.pound,
  inputs: [down | jump],
  tookEffect: made(EVENT.pound),
  key: (runner) => Number(runner.pounding),
  gestures: [
    {
      weight: 4,
      fits: ({ run }) => airborne(run) && !run.runner.pounding,
      make(sketch) {
        sketch.wait(2, 45);
        sketch.press(down | jump);
        sketch.wait(1, 16);
        sketch.press(0, down | jump);
      },
    },
  ],
};

/** It needs no press of its own: the dash and the wall jump supply the speed. */
export const WALL_RUN: NamedMove = {
  event: EVENT.wallRun,
  offered: ({ may }) => may.wallRun,
  inputs: [],
  tookEffect: () => true,
  key: (runner) => runner.wallRunSide + 3 * Number(runner.wallRunning > 0),
  gestures: [
    {
      weight: 4,
      fits: (sketch) => sketch.steering !== 0 && sketch.run.runner.dashReady,
      make: (sketch) => sketch.waitFor(made(EVENT.wallRun), -17, -1) && sketch.press(dash),
    },
    chain(4, (sketch) => {
      const ran = sketch.run.runner.wallRunning > 0 || sketch.waitFor(made(EVENT.wallRun), 2, 30);
      if (!ran || sketch.steering === 0) return false;
      if (sketch.run.runner.wallRunning > 0) sketch.wait(2, 28);
      sketch.steer(-sketch.steering, jump);
      return made(EVENT.wallJump)(sketch.run);
    }),
  ],
};

export const GRAPPLE: NamedMove = {
  event: EVENT.grapple,
  offered: ({ may }) => may.grapple,
  inputs: [right | grapple, left | grapple],
  tookEffect: ({ runner }) => runner.anchor >= 0,
  key: (runner) => runner.anchor,
  gestures: [
    chain(10, (sketch) => {
      const { course } = sketch.launch.simulator;
      const last = sketch.run.runner.anchor;
      const next: Cue = (run) => run.runner.anchor < 0 && ![-1, last].includes(anchorInReach(run, course));
      if (!sketch.waitFor(next, 0, 20) || isOver(sketch.foreseen)) return false;
      sketch.press(grapple);
      return sketch.run.runner.anchor >= 0;
    }),
    {
      weight: 2,
      fits: ({ run }) => run.runner.anchor >= 0,
      make(sketch) {
        sketch.wait(4, 28);
        sketch.press(0, grapple);
      },
    },
  ],
};

export const ITEM: NamedMove = {
  event: EVENT.superJump | EVENT.glide,
  offered: ({ level }) => level.pickups.length > 0,
  inputs: [right | item, left | item],
  tookEffect: made(EVENT.superJump | EVENT.glide),
  key: (runner) => runner.item + 4 * (runner.gliding >> 4),
  gestures: [
    midAir(6, item, ({ run }) => run.runner.item >= 0),
    {
      weight: 2,
      fits: (sketch) => running(sketch) && sketch.run.runner.item >= 0,
      make: (sketch) => sketch.waitFor(outOfRoad, -10, 20) && sketch.press(item),
    },
    chain(3, (sketch) => {
      if (!aloftUntil(sketch, made(EVENT.pickup), 1, 24)) return false;
      sketch.press(item);
      return true;
    }),
    steerLate(3, ({ run }) => run.runner.gliding > 0),
  ],
};

/** Turns round, or lets go, a long way into a flight. */
function steerLate(weight: number, fits: Gesture['fits']): Gesture {
  return {
    weight,
    fits,
    make(sketch) {
      sketch.wait(4, 80);
      if (sketch.sometimes(0.3)) sketch.press(0, left | right);
      else sketch.steer(-sketch.steering || (sketch.sometimes(0.5) ? -1 : 1));
    },
  };
}

/** A move that only adds parts to hops. */
const gesturesFor = (offered: Move['offered'], gestures: Gesture[]): Move => ({
  offered,
  inputs: [],
  tookEffect: () => true,
  key: () => 0,
  gestures,
});

export const PIECE_MOVES: Move[] = [
  gesturesFor(
    ({ level }) => level.refills.length > 0,
    [
      chain(6, (sketch) => {
        if (!flying(sketch) || !aloftUntil(sketch, made(EVENT.refill), 1, 22)) return false;
        sketch.press(sketch.launch.simulator.course.may.spin && sketch.sometimes(0.4) ? spin : dash);
        return true;
      }),
    ],
  ),
  gesturesFor(
    ({ level }) => level.pads.length > 0,
    [
      chain(6, (sketch) => {
        if (!sketch.waitFor(made(EVENT.bounce), 0, 45) || isOver(sketch.foreseen)) return false;
        if (sketch.sometimes(0.3)) sketch.press(dash);
        else if (sketch.sometimes(0.35)) sketch.press(0, left | right);
        else sketch.steer(sketch.sometimes(0.5) ? -1 : 1);
        return true;
      }),
    ],
  ),
  gesturesFor(({ level }) => level.winds.some(({ dy }) => dy > 0), [steerLate(3, ({ run }) => airborne(run))]),
  {
    offered: ({ level }) => level.zeroGravity.length > 0,
    inputs: [jump, down].flatMap((push) => [push, right | push, left | push]),
    tookEffect: ({ runner }) => runner.floating && runner.ground === AIR,
    key: () => 0,
    gestures: [
      chain(6, (sketch) => {
        if (sketch.run.runner.floating) sketch.wait(6, 70);
        else if (!sketch.waitFor(({ runner }) => runner.floating, 0, 50)) return false;
        const push = [0, jump, down][sketch.between(0, 2)];
        sketch.press(push, (jump | down) & ~push);
        return sketch.sometimes(0.7);
      }),
      steerLate(2, ({ run }) => run.runner.floating),
    ],
  },
];
