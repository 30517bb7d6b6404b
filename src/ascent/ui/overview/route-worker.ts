// Solves one level, off the page's thread. It is ended from outside.

import type { Level } from '../../level/level.ts';
import type { Tuning } from '../../level/tuning.ts';
import { createCourse } from '../../sim/course.ts';
import { solveLevel } from '../../solver/solve.ts';

/** Milliseconds between two reports of progress. */
const QUIET = 100;

addEventListener('message', ({ data: { level, tuning } }: MessageEvent<{ level: Level; tuning: Tuning }>) => {
  let last = Number.NEGATIVE_INFINITY;
  for (const report of solveLevel(createCourse(level, tuning))) {
    if (report.type === 'progress' && performance.now() - last < QUIET) continue;
    last = performance.now();
    postMessage(report);
  }
});
