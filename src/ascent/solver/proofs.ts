// The routes that are shipped with a level, beside its most forgiving one.

import type { InputFrame } from '../../core/input.ts';
import type { Course } from '../sim/course.ts';
import { createRun } from '../sim/state.ts';
import { describeFrames } from './describe.ts';
import { Guide } from './guide.ts';
import type { Route } from './report.ts';
import { findRoute, type Manner, type Quest } from './route.ts';
import { createWorkbench } from './workbench.ts';

/** From greedy and quick to find, to slow to find and near the best. */
const GREEDS = [1, 0.5, 0.3];

/** Ticks spent standing still after each landing: by a steady player, and then by ever more hesitant ones. */
const PAUSES = [4, 12, 18, 26, 36];

/** How much slower than the proof a hesitant run is. */
export const HESITANT = 1.25;

function search(course: Course, heading: string, quest: Partial<Quest>): Route | undefined {
  const bench = createWorkbench(course, [], 1);
  const work = findRoute(bench, { starts: [createRun(course)], isGoal: (run) => run.finished, ...quest });
  let next = work.next();
  while (!next.done) next = work.next();
  const frames: InputFrame[] | undefined = next.value?.frames;
  return frames && describeFrames(frames, bench.simulator, heading).route;
}

/** The first that a series of searches finds and accepts. */
function firstOf(tries: Manner[], find: (manner: Manner) => Route | undefined): Route | undefined {
  for (const manner of tries) {
    const route = find(manner);
    if (route) return route;
  }
  return undefined;
}

/** The quickest route found, however hard it is to repeat. Chasers are live. */
export const fastRoute = (course: Course): Route | undefined =>
  GREEDS.flatMap((greed) => search(course, 'The quickest route found', { manner: { greed } }) ?? []).sort(
    (one, other) => one.ticks - other.ticks,
  )[0];

/** A way through a chase with no ground dash, and a pause at each landing, that takes at least some ticks. */
export const steadyRoute = (course: Course, leastTicks = 0): Route | undefined =>
  firstOf(
    PAUSES.slice(leastTicks > 0 ? 1 : 0).flatMap((pause) => GREEDS.slice(0, 2).map((greed) => ({ pause, greed }))),
    (manner) => {
      const route = search(course, `With chasers live, and a pause of ${manner.pause} ticks at each landing`, {
        manner,
      });
      return route && route.ticks >= leastTicks ? route : undefined;
    },
  );

export function collectingRoute(course: Course): Route | undefined {
  const { collectible } = course.level;
  if (!collectible) return undefined;
  const { x, y } = collectible;
  const toGoal = new Guide(course);
  const toCollectible = new Guide(course, [{ left: x, right: x, bottom: y - course.rules.pieces.reach, top: y }]);
  const onward = toGoal.distanceFrom({ x, y: y - course.rules.pieces.reach });
  return firstOf(
    GREEDS.map((greed) => ({ greed })),
    (manner) =>
      search(course, 'By way of the collectible', {
        manner,
        isGoal: (run) => run.finished && run.collected,
        distance: ({ runner, collected }) =>
          collected ? toGoal.distanceFrom(runner) : toCollectible.distanceFrom(runner) + onward,
      }),
  );
}
