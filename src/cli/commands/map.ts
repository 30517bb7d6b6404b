import { basename } from 'node:path';
import { writeText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { drawLevel } from '../picture/picture.ts';
import { ascentCourse, type SolverFlags, solveAloud, verdict } from '../solving.ts';

/** The picture is written with or without a route: it is most use when there is none. */
export function map(library: Library, level: string, flags: SolverFlags & { out: string }): void {
  const course = ascentCourse(library, level);
  const solution = solveAloud(course, flags);
  const summary = verdict(solution, flags);
  writeText(flags.out, drawLevel(course, solution, { title: course.level.name || basename(level), summary }));
  console.log(summary);
  if (!solution.route) process.exitCode = 1;
}
