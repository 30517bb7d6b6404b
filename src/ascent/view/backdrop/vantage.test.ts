import { expect, test } from 'vitest';
import { range } from '../../../../tests/support/maps.ts';
import { climbOf, vantageOf } from './vantage.ts';

test('the landmark grows through each act, and starts small in the next', () => {
  const scales = range(25).map((i) => vantageOf(i + 1, 480).scale);
  for (let i = 1; i < scales.length; i++) expect(scales[i] > scales[i - 1]).toBe(i % 5 !== 0);
});

test('the planes sink all the way up a tall level, but never out of view', () => {
  const frame = { left: 0, right: 1280, bottom: -3000, top: 4000 };
  const climbAt = (bottom) => climbOf({ ...frame, bottom, top: bottom + 720 }, frame);
  expect(climbAt(-3000)).toBe(0);
  expect(climbAt(3280) - climbAt(2280)).toBeGreaterThan(40);
  expect(climbAt(3280)).toBeLessThan(400);
});
