// Is there a way at all? Searches over held inputs, with no thought for how hard they are to repeat.

import { AIR } from '../../core/collision/body.ts';
import type { InputFrame } from '../../core/input.ts';
import { lengthOf } from '../../core/maths.ts';
import { BestFirst, mix, type Space } from '../../search/best-first.ts';
import { copyRunInto } from '../sim/copy.ts';
import { createRun, EVENT, type Run } from '../sim/state.ts';
import type { Move } from './moves.ts';
import { isOver, type Simulator } from './simulator.ts';
import type { Workbench } from './workbench.ts';

/** Ticks for which an input is held at the least. */
const HOLD = 4;
/** Pixels that a step along the ground covers, unless it takes a whole phase. */
const STRIDE = 16;
/** Moments of a cycle this many ticks apart are told apart. */
const PHASE = 16;

/** How finely states are told apart: pixels, and pixels a second. */
const GRAINS = [
  { position: 48, speed: 2000 },
  { position: 32, speed: 400 },
  { position: 16, speed: 200 },
  { position: 5, speed: 50 },
];

/** Pixels. In a chase, states that the boss is this much nearer to are told apart. */
const LEAD = 120;
/** Work allowed for a search, and since it last got nearer to the goal. */
const BUDGET = { whole: 12_000_000, stalled: 2_500_000 };
/** Bounds the memory: each is a whole run. */
const MOST_WAITING = 200_000;
/** States tried between two reports. */
const BATCH = 2000;

interface Choice {
  move: Move;
  input: InputFrame;
}

/** How a route is to be played and looked for. */
export interface Manner {
  /** Ticks that a pixel of the guide's distance is taken to cost. At 1, far more than it does, the search is greedy. */
  greed: number;
  /** Plays as a careful player would: no dash from the ground, and standing still for this many ticks at each landing. */
  pause?: number;
}

export interface Quest {
  starts: readonly Run[];
  isGoal(run: Run): boolean;
  /** How far there is to go, if not to the level's goal. */
  distance?(run: Run): number;
  manner?: Manner;
}

/** Yields the least distance to the goal so far. Returns the frames, and which start they leave from. */
export function* findRoute(bench: Workbench, quest: Quest) {
  const { starts, manner = { greed: 1 } } = quest;
  const { simulator } = bench;
  const search = new BestFirst(spaceOf(bench, quest, manner), starts);
  const limit = Math.min(simulator.limit, simulator.work + BUDGET.whole);
  let gain = { work: simulator.work, nearest: search.nearest };
  for (let tried = 1; search.expand(); tried++) {
    const { work } = simulator;
    if (search.nearest < gain.nearest) gain = { work, nearest: search.nearest };
    if (work > Math.min(limit, gain.work + BUDGET.stalled) || search.waiting > MOST_WAITING) break;
    if (tried % BATCH === 0) yield search.nearest / manner.greed;
  }
  const { found } = search;
  if (!found) return undefined;
  // A choice may end in a pause, so the frames are had by playing the choices again.
  const run = simulator.copy(starts[found.start]);
  const frames: InputFrame[] = [];
  for (const { choice } of found.steps) advance(run, choice, simulator, manner.pause, frames);
  return { start: found.start, frames };
}

function spaceOf(bench: Workbench, { isGoal, distance }: Quest, { greed, pause }: Manner): Space<Run, Choice> {
  const { simulator, guide, moves } = bench;
  const keys = GRAINS.map((grain) => (run: Run) => keyOf(run, grain, bench));
  return {
    choices: moves.flatMap((move) => move.inputs.map((input) => ({ move, input }))),
    create: () => createRun(simulator.course),
    copy: copyRunInto,
    keys,
    estimate: (run) => (distance?.(run) ?? guide.distanceFrom(run.runner)) * greed,
    isGoal,
    advance: (run, choice) => advance(run, choice, simulator, pause),
  };
}

/** Past an edge, where each tick of a jump's delay carries it further. */
const inCoyoteTime = ({ runner }: Run): boolean => runner.ground === AIR && runner.coyote > 0;

function advance(
  run: Run,
  { move, input }: Choice,
  simulator: Simulator,
  pause?: number,
  record?: InputFrame[],
): number {
  const { tick, runner } = run;
  const { x, y, ground } = runner;
  simulator.events = 0;
  simulator.hold(run, input, 1, record);
  if (!isOver(run) && !move.tookEffect(run)) return 0;
  if (pause !== undefined && ground !== AIR && run.events & EVENT.dash) return 0;
  const pausing = () => pause !== undefined && (simulator.events & EVENT.land) !== 0 && runner.ground !== AIR;
  while (!isOver(run) && !inCoyoteTime(run) && !pausing()) {
    // Too small a change would be dropped as a repeat, and then nothing could wait or edge forward.
    const stayed = runner.ground !== AIR && Math.abs(runner.x - x) + Math.abs(runner.y - y) < STRIDE;
    if (run.tick - tick >= (stayed ? PHASE : HOLD)) break;
    simulator.hold(run, input, 1, record);
  }
  if (pause && pausing()) simulator.hold(run, 0, pause, record);
  return run.dying > 0 ? 0 : run.tick - tick;
}

function keyOf(run: Run, { position, speed }: (typeof GRAINS)[number], { moves, footholds }: Workbench): number {
  const { runner } = run;
  let key = mix(mix(1, Math.floor(runner.x / position)), Math.floor(runner.y / position));
  key = mix(mix(key, Math.round(runner.vx / speed)), Math.round(runner.vy / speed));
  for (const move of moves) key = mix(key, move.key(runner));
  const grounded = runner.ground !== AIR;
  if (grounded && runner.ground < run.crumbling.length)
    key = mix(key, Math.floor(run.crumbling[runner.ground] / PHASE));
  if (run.collected) key = mix(key, 1);
  if (run.pursuit.phase > 0)
    key = mix(key, Math.floor(lengthOf(run.pursuit.x - runner.x, run.pursuit.y - runner.y) / LEAD));
  for (const period of footholds.periodsNear(runner)) key = mix(key, Math.floor((run.cycle % period) / PHASE));
  return key;
}
