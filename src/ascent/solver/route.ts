// Is there a way at all? Searches over held inputs, with no thought for how hard they are to repeat.

import { AIR } from '../../core/collision/body.ts';
import type { InputFrame } from '../../core/input.ts';
import { BestFirst, mix, type Space } from '../../search/best-first.ts';
import { copyRunInto } from '../sim/copy.ts';
import { createRun, type Run } from '../sim/state.ts';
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

/** Ticks that a pixel of the guide's distance is taken to cost. Far more than it does, which makes the search greedy. */
const TICKS_PER_PIXEL = 1;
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

export interface Quest {
  starts: readonly Run[];
  isGoal(run: Run): boolean;
}

/** Yields the least distance to the goal so far. Returns the frames, and which start they leave from. */
export function* findRoute(bench: Workbench, { starts, isGoal }: Quest) {
  const { simulator } = bench;
  const search = new BestFirst(spaceOf(bench, isGoal), starts);
  const limit = Math.min(simulator.limit, simulator.work + BUDGET.whole);
  let gain = { work: simulator.work, nearest: search.nearest };
  for (let tried = 1; search.expand(); tried++) {
    const { work } = simulator;
    if (search.nearest < gain.nearest) gain = { work, nearest: search.nearest };
    if (work > Math.min(limit, gain.work + BUDGET.stalled) || search.waiting > MOST_WAITING) break;
    if (tried % BATCH === 0) yield search.nearest / TICKS_PER_PIXEL;
  }
  const { found } = search;
  const framesOf = ({ choice, time }: { choice: Choice; time: number }) => Array<InputFrame>(time).fill(choice.input);
  return found && { start: found.start, frames: found.steps.flatMap(framesOf) };
}

function spaceOf(bench: Workbench, isGoal: Quest['isGoal']): Space<Run, Choice> {
  const { simulator, guide, moves } = bench;
  const keys = GRAINS.map((grain) => (run: Run) => keyOf(run, grain, bench));
  return {
    choices: moves.flatMap((move) => move.inputs.map((input) => ({ move, input }))),
    create: () => createRun(simulator.course),
    copy: copyRunInto,
    keys,
    estimate: ({ runner }) => guide.distanceFrom(runner) * TICKS_PER_PIXEL,
    isGoal,
    advance: (run, choice) => advance(run, choice, simulator),
  };
}

/** Past an edge, where each tick of a jump's delay carries it further. */
const inCoyoteTime = ({ runner }: Run): boolean => runner.ground === AIR && runner.coyote > 0;

function advance(run: Run, { move, input }: Choice, simulator: Simulator): number {
  const { tick, runner } = run;
  const { x, y, ground } = runner;
  simulator.hold(run, input, 1);
  if (!isOver(run) && !move.tookEffect(run, ground !== AIR)) return 0;
  while (!isOver(run) && !inCoyoteTime(run)) {
    // Too small a change would be dropped as a repeat, and then nothing could wait or edge forward.
    const stayed = runner.ground !== AIR && Math.abs(runner.x - x) + Math.abs(runner.y - y) < STRIDE;
    if (run.tick - tick >= (stayed ? PHASE : HOLD)) break;
    simulator.hold(run, input, 1);
  }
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
  for (const { period } of footholds.moversNear(runner)) key = mix(key, Math.floor((run.cycle % period) / PHASE));
  return key;
}
