// Turns what the searches found into what is reported, by playing it again.

import type { Point } from '../../core/geometry.ts';
import type { InputFrame } from '../../core/input.ts';
import { formatFrames } from '../../core/script.ts';
import { ACTION } from '../sim/actions.ts';
import { createRun, type Run } from '../sim/state.ts';
import type { Stop } from './chain.ts';
import { movesMade } from './moves.ts';
import { type Hop, type Route, type Solution, windowText } from './report.ts';
import type { Simulator } from './simulator.ts';

/** Frames, under a comment in the script. */
interface Passage {
  heading: string;
  frames: InputFrame[];
}

const feetOf = ({ runner: { x, y } }: Run): Point => ({ x, y });

function pathOf(from: Run, frames: readonly InputFrame[], simulator: Simulator): Point[] {
  const run = simulator.copy(from);
  const advance = (frame: InputFrame): Point => {
    simulator.hold(run, frame, 1);
    return feetOf(run);
  };
  return [feetOf(from), ...frames.map(advance)];
}

const scriptOf = ({ heading, frames }: Passage): string =>
  [`# ${heading}`, ...formatFrames(frames, ACTION), ''].join('\n');

function routeOf(passages: Passage[], simulator: Simulator): Route {
  const frames = passages.flatMap((passage) => passage.frames);
  const path = pathOf(createRun(simulator.course), frames, simulator);
  return { script: passages.map(scriptOf).join(''), ticks: frames.length, path };
}

/** A route that has not been split into hops: all that is known of its window is that it is at least a tick. */
export function describeFrames(
  found: InputFrame[],
  simulator: Simulator,
  heading = 'A route whose windows are not measured',
): Required<Solution> {
  const run = createRun(simulator.course);
  const frames: InputFrame[] = [];
  simulator.events = 0;
  for (const frame of found) simulator.hold(run, frame, 1, frames);
  const uses = movesMade(simulator.events);
  const route = routeOf([{ heading, frames }], simulator);
  const hop: Hop = {
    kind: uses.length > 0 ? 'move' : 'plain',
    needs: uses,
    uses,
    window: 1,
    approach: [],
    path: route.path,
  };
  return { route, narrowestWindow: 1, hops: [hop], furthest: feetOf(run), cutShort: true };
}

function describeHop({ before, launch, wait, leg }: NonNullable<Stop['last']>, end: Run, simulator: Simulator) {
  const frames = [...launch.walk];
  if (leg) launch.play(leg.presses, frames);
  else launch.begin(wait, frames);
  const points = pathOf(before.run, frames, simulator);
  const setOff = Math.min(launch.walk.length + wait, points.length - 1);
  const [approach, path] = [points.slice(0, setOff + 1), points.slice(setOff)];
  const { needs = [], uses = [], window = 0 } = leg ?? {};
  const crossed = needs.length > 0 ? 'move' : 'plain';
  const hop: Hop = {
    kind: leg ? crossed : 'uncrossed',
    needs,
    uses,
    window,
    approach,
    path: leg ? path : [path[0], feetOf(end)],
  };
  return { hop, frames };
}

export function describeChain(end: Stop, simulator: Simulator): Solution {
  const cutShort = simulator.spent;
  const parts: ReturnType<typeof describeHop>[] = [];
  for (let stop = end; stop.last; stop = stop.last.before) parts.unshift(describeHop(stop.last, stop.run, simulator));
  const hops = parts.map(({ hop }) => hop);
  const uncrossed = hops.find(({ kind }) => kind === 'uncrossed');
  if (uncrossed) return { narrowestWindow: 0, hops, furthest: uncrossed.path[0], cutShort };
  const passages = parts.map(({ hop, frames }, i) => ({
    heading: [`Hop ${i + 1}: window ${windowText(hop.window)}`, ...hop.uses].join(', '),
    frames,
  }));
  return {
    route: routeOf(passages, simulator),
    narrowestWindow: end.narrowest,
    hops,
    furthest: feetOf(end.run),
    cutShort,
  };
}
