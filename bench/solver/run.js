// The solver's CPU time on levels that it was not tuned on. `docs/performance.md` gives the method.
// Arguments: the levels to run, if not all.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { TICKS_PER_SECOND } from '../../src/core/ticks.ts';
import { LEVELS } from './levels.js';

const SEEDS = [1, 2, 3];
/** Seconds of CPU. */
const LIMITS = { 'to a route': 3, 'to its windows': 45, 'to give up': 20 };

function measure(...parameters) {
  console.error(parameters.join(' '));
  const words = ['--import=tsx', join(import.meta.dirname, 'measure.js'), ...parameters];
  return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
}

const most = (results, field) => Number(Math.max(...results.map((result) => result[field])).toPrecision(3));

function rowOf(name) {
  const open = SEEDS.map((seed) => measure(name, seed));
  const sealed = SEEDS.map((seed) => measure(name, seed, 'sealed'));
  if (open.some(({ solved }) => !solved) || sealed.some(({ solved }) => solved)) {
    console.error(`${name}: the solver's answer is wrong`);
    process.exitCode = 1;
  }
  return {
    'first route, s': Math.round(open[0].firstTicks / TICKS_PER_SECOND),
    'fairest, s': Math.round(open[0].ticks / TICKS_PER_SECOND),
    hops: open[0].hops,
    'window by seed': open.map(({ window }) => window).join(' '),
    'to a route': most(open, 'toRoute'),
    'to its windows': most(open, 'toEnd'),
    'to give up': most(sealed, 'toEnd'),
    MB: most([...open, ...sealed], 'megabytes'),
  };
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(LEVELS);
const rows = Object.fromEntries(names.map((name) => [name, rowOf(name)]));
console.table(rows);
console.log('Times are seconds of CPU from the start of solving, for the slowest seed.');
for (const [name, row] of Object.entries(rows)) {
  for (const [column, limit] of Object.entries(LIMITS)) {
    if (row[column] < limit) continue;
    console.error(`${name} takes ${row[column]} s ${column}; the limit is ${limit}`);
    process.exitCode = 1;
  }
}
