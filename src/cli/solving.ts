// What Ascent's level tools share.

import { readLevel } from '../ascent/level/read.ts';
import { type Course, createCourse } from '../ascent/sim/course.ts';
import { MOVE_NAMES, type MoveName } from '../ascent/solver/moves.ts';
import { type Report, type Solution, WIDEST_WINDOW, windowText } from '../ascent/solver/report.ts';
import { solveLevel } from '../ascent/solver/solve.ts';
import type { Point } from '../core/geometry.ts';
import { TICKS_PER_SECOND } from '../core/ticks.ts';
import { mapProperties } from '../tiled/common-classes.ts';
import { BadInput } from './bad-input.ts';
import { blaming } from './content/files.ts';
import type { Library } from './content/library.ts';
import { withProgress } from './progress.ts';

export interface SolverFlags {
  without?: string[];
  seeds: number;
}

const STAGES = { route: 'Looking for a route', windows: 'Measuring windows' };

export function ascentCourse(library: Library, level: string): Course {
  const { path, map } = library.map(level);
  if (blaming(path, () => mapProperties(map)).game !== 'ascent')
    throw new BadInput(`${level}: this is an Ashfall map, and the solver takes only Ascent's`);
  const rules = library.ascentRules();
  return createCourse(
    blaming(path, () => readLevel(map, rules)),
    rules,
  );
}

export function movesNamed(names: readonly string[] = []): MoveName[] {
  return names.map((name) => {
    const move = MOVE_NAMES.find((known) => known === name.trim().toLowerCase().replace(/[ -]/g, '_'));
    if (!move) throw new BadInput(`--without: unknown move "${name}"; the moves are ${MOVE_NAMES.join(', ')}`);
    return move;
  });
}

/** The most forgiving solution over the first few seeds, with progress on standard error. */
export function solveAloud(course: Course, flags: SolverFlags): Solution {
  const without = movesNamed(flags.without);
  let best = solveOnce(solveLevel(course, { without }), '');
  for (let seed = 2; seed <= flags.seeds && best.narrowestWindow < WIDEST_WINDOW; seed++) {
    const rival = solveOnce(solveLevel(course, { without, seed }), `, seed ${seed}`);
    if (rival.narrowestWindow > best.narrowestWindow) best = rival;
  }
  return best;
}

function solveOnce(reports: Iterable<Report>, suffix: string): Solution {
  return withProgress((progress) => {
    for (const report of reports) {
      if (report.type === 'solution') return report.solution;
      if (report.type === 'route') {
        progress.clear();
        console.error(`Found a route of ${secondsText(report.route.ticks)}`);
      } else progress.showShare(STAGES[report.stage] + suffix, report.share);
    }
    throw new Error('The solver ended without a solution.');
  });
}

export const secondsText = (ticks: number): string => `${(ticks / TICKS_PER_SECOND).toFixed(1)} s`;

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** As Tiled shows it: whole pixels, with y down. */
export const inMap = ({ x, y }: Point): Point => ({ x: Math.round(x) + 0, y: 0 - Math.round(y) });

const placeText = (point: Point): string => Object.values(inMap(point)).join(',');

/** One line on what was found. */
export const verdict = (solution: Solution, flags: SolverFlags): string =>
  findings(solution, flags) + (solution.cutShort ? ' (cut short: it may be easier)' : '');

function findings({ route, hops, narrowestWindow, furthest }: Solution, flags: SolverFlags): string {
  const without = flags.without ? ` without ${movesNamed(flags.without).join(' or ')}` : '';
  if (route) {
    const tightest = hops.find(({ window }) => window === narrowestWindow && window < WIDEST_WINDOW);
    const window = `narrowest window ${windowText(narrowestWindow)}${tightest ? ` at ${placeText(tightest.path[0])}` : ''}`;
    return `route found${without}: ${route.ticks} ticks (${secondsText(route.ticks)}), ${counted(hops.length, 'hop')}, ${window}`;
  }
  const crossed = hops.findIndex(({ kind }) => kind === 'uncrossed');
  if (crossed < 0) return 'no route found: the map has no goal';
  const next = placeText(hops[crossed].path[1]);
  return `no route found${without}: got to ${placeText(furthest)} in ${counted(crossed, 'hop')}, and not on to ${next}`;
}
