// The time from a map's text to a level that is ready to step, for a usual map and for one ten times its size.

import { Campaign } from '../../src/ascent/campaign/campaign.ts';
import { readLevel } from '../../src/ascent/level/read.ts';
import { readMap } from '../../src/tiled/read.ts';
import { library } from '../../tests/support/maps.ts';
import { FORMS, mapText } from './maps.js';

const ROUNDS = 9;
const LARGER = 10;
const rules = library.ascentRules();

/** CPU time, garbage collection included. */
function milliseconds(text, loads) {
  const start = process.cpuUsage();
  for (let i = 0; i < loads; i++) new Campaign(readLevel(readMap(text), rules), rules).step(0);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / loads / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const short = (value) => Number(value.toPrecision(3));

function rowOf(form, format) {
  const [usual, large] = [1, LARGER].map((size) => mapText(form, format, size));
  // Both sizes do the same work in a round. The first two rounds let the compiler finish.
  const round = () => ({ usual: milliseconds(usual, 2 * LARGER), large: milliseconds(large, 2) });
  const rounds = Array.from({ length: ROUNDS + 2 }, round).slice(2);
  const times = ['usual', 'large'].map((size) => median(rounds.map((result) => result[size])));
  return {
    'usual, KB': Math.round(usual.length / 1024),
    'usual, ms': short(times[0]),
    'ten times, ms': short(times[1]),
    ratio: short(times[1] / times[0]),
  };
}

const rows = Object.keys(FORMS).flatMap((form) =>
  ['TMX', 'TMJ'].map((format) => [`${format}, ${form}`, rowOf(form, format)]),
);
console.table(Object.fromEntries(rows));
