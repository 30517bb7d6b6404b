import * as v from 'valibot';
import { expect, test } from 'vitest';
import { MedalSharesSchema, medalFor, medalTimes, nextMedal } from './medals.ts';

const TIMES = medalTimes(600, { gold: 1.1, silver: 1.51, bronze: 2 });

test('medal times are shares of the proof, rounded up to half a second', () => {
  expect(TIMES).toEqual({ gold: 660, silver: 930, bronze: 1200 });
});

test.each([
  [660, 'gold', undefined],
  [661, 'silver', 'gold'],
  [1200, 'bronze', 'silver'],
  [1201, undefined, 'bronze'],
  [0, undefined, 'bronze'],
])('%i ticks win %s, and leave %s to aim for', (ticks, won, next) => {
  expect([medalFor(ticks, TIMES), nextMedal(ticks, TIMES)]).toEqual([won, next]);
});

test('shares that the proof could not win, or that are out of order, are refused', () => {
  expect(v.is(MedalSharesSchema, { gold: 0.9, silver: 1.5, bronze: 2 })).toBe(false);
  expect(v.is(MedalSharesSchema, { gold: 1.1, silver: 2, bronze: 1.5 })).toBe(false);
});
