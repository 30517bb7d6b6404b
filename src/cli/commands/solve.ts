import { writeText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { ascentCourse, inMap, type SolverFlags, solveAloud, verdict } from '../solving.ts';

/** The script goes to `out`, or to standard output when nothing else has been asked for there. */
export function solve(library: Library, level: string, flags: SolverFlags & { out?: string; json?: boolean }): void {
  const solution = solveAloud(ascentCourse(library, level), flags);
  const { route, narrowestWindow, furthest } = solution;
  const summary = verdict(solution, flags);
  if (!route) process.exitCode = 1;
  else if (flags.out !== undefined) writeText(flags.out, route.script);

  const printsScript = route && flags.out === undefined;
  if (flags.json || printsScript) console.error(summary);
  else console.log(summary);
  if (flags.json) {
    const figures = route ? { ticks: route.ticks, narrowestWindow } : { ticks: null, narrowestWindow: null };
    console.log(
      JSON.stringify({ solved: route !== undefined, ...figures, ...(!route && { furthest: inMap(furthest) }) }),
    );
  } else if (printsScript) console.log(route.script.trimEnd());
}
