// The saves that are timed: the samples, and the same grown larger.

import { readFileSync } from 'node:fs';
import { SAVE_FORMAT as ASCENT } from '../../src/ascent/campaign/save.ts';
import { SAVE_FORMAT as ASHFALL } from '../../src/ashfall/campaign/save.ts';
import { readStrides, writeStrides } from '../../src/ashfall/campaign/strides.ts';
import { decodeSave, encodeSave } from '../../src/shell/saves/format.ts';

/** As many as the game records of one attempt. */
const MOST_STRIDES = 3000;

const sampleOf = (format, name) => decodeSave(format, readFileSync(`tests/samples/${name}`, 'utf8')).data;

const tenTimes = (record) =>
  Object.fromEntries(
    Object.entries(record).flatMap(([key, value]) =>
      Array.from({ length: 10 }, (_, i) => [i === 0 ? key : `${key}.${i}`, value]),
    ),
  );

const climb = sampleOf(ASCENT, 'ascent-1.save');
const journey = sampleOf(ASHFALL, 'ashfall-3.save');
const strides = readStrides(journey.attempt);

const withStrides = (length) => ({
  ...journey,
  attempt: { ...journey.attempt, ...writeStrides(Array.from({ length }, (_, i) => strides[i % strides.length])) },
});

const stored = (format, data) => ({ format, text: encodeSave(format, data, 1) });

export const SAVES = {
  'Ascent, all 25 levels': stored(ASCENT, climb),
  'Ascent, ten times that': stored(ASCENT, {
    ...climb,
    records: tenTimes(climb.records),
    timer: { ...climb.timer, best: tenTimes(climb.timer.best), bestSegments: tenTimes(climb.timer.bestSegments) },
  }),
  'Ashfall, at the King': stored(ASHFALL, journey),
  'Ashfall, the longest attempt': stored(ASHFALL, withStrides(MOST_STRIDES)),
  'Ashfall, ten times at the King': stored(ASHFALL, {
    ...withStrides(10 * strides.length),
    flags: tenTimes(journey.flags),
    trails: tenTimes(journey.trails),
  }),
};
