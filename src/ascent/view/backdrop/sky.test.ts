import { expect, test } from 'vitest';
import { loadAct } from '../acts/load.ts';
import { paintStars } from './sky.ts';

test.each([0, 320, 640])('about 430 stars are in a 16:9 view of the night, from %d pixels along', async (left) => {
  const { theme, sky } = await loadAct(3);
  const stars = [];
  paintStars({ stampAt: (_, { x }) => stars.push(x) }, theme, sky);
  const seen = stars.filter((x) => x >= left && x < left + 1280).length;
  expect(Math.abs(seen - 430)).toBeLessThan(30);
});
