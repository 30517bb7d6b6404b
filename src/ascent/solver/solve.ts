import { type Course, createCourse } from '../sim/course.ts';
import { createRun } from '../sim/state.ts';
import { Chain } from './chain.ts';
import { describeChain, describeFrames } from './describe.ts';
import type { MoveName } from './moves.ts';
import type { Report } from './report.ts';
import { findRoute } from './route.ts';
import { createWorkbench } from './workbench.ts';

export interface SolveOptions {
  /** Moves that the route may not make. */
  without?: readonly MoveName[];
  /** Chooses which hops are tried. The same level, tuning and options always give the same reports. */
  seed?: number;
}

/** Work allowed for the windows, in ticks of a plain level. A long route earns more. */
const BUDGET = { base: 80_000_000, perRouteTick: 30_000 };

/**
 * The solver's entry point. It looks for any route, and then for the most forgiving one, with chasers off. Work is done only while the
 * caller asks for reports, so to cancel it, stop asking.
 *
 *     for (const report of solveLevel({ level, rules })) postMessage(report);
 */
export function* solveLevel(
  { level, rules }: Pick<Course, 'level' | 'rules'>,
  { without = [], seed = 1 }: SolveOptions = {},
): Generator<Report, void> {
  const course = createCourse({ ...level, chase: undefined }, rules);
  const { spawn, goals } = level;
  if (goals.length === 0) {
    yield { type: 'solution', solution: { narrowestWindow: 0, hops: [], furthest: spawn, cutShort: false } };
    return;
  }
  const bench = createWorkbench(course, without, seed);
  const { simulator } = bench;
  const distance = bench.guide.distanceFrom(spawn);

  const search = findRoute(bench, { starts: [createRun(course)], isGoal: (run) => run.finished });
  const found = yield* reporting('route', search, distance);
  const first = found && describeFrames(found.frames, simulator);
  if (first) yield { type: 'route', route: first.route };

  simulator.limit = simulator.work + BUDGET.base + BUDGET.perRouteTick * (first?.route.ticks ?? 0);
  const fairest = describeChain(yield* reporting('windows', new Chain(bench).find(), distance), simulator);
  yield { type: 'solution', solution: fairest.route ? fairest : (first ?? fairest) };
}

/** Turns distances from the goal into progress that never goes back. */
function* reporting<Result>(
  stage: 'route' | 'windows',
  work: Generator<number, Result>,
  whole: number,
): Generator<Report, Result> {
  let share = 0;
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    if (next.value < whole) share = Math.max(share, 1 - next.value / whole);
    yield { type: 'progress', stage, share };
  }
}
