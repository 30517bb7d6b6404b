import { expect, test } from 'vitest';
import { watch } from '../../../../tests/support/ashfall-cast.ts';
import { ashfall } from '../../../../tests/support/maps.ts';

const { open, spawn, solid, point } = ashfall;
/** Metres: his hips are under the one on his knee, and over the other on his feet. */
const HIPS = { knelt: 0.6, standing: 0.8 };

function atTheFire(ticks) {
  const cast = watch(open(spawn(), solid(-60, 60, -1, 0), point('wayshrine', 1, 0)));
  cast.play(`1 / 1,interact / ${ticks}`);
  return { ...cast, hips: (script) => cast.play(script, () => cast.bone('hips').y) };
}

test('he kneels for as long as he visits, though the rules have him idle', () => {
  const cast = atTheFire(45);
  expect(Math.max(...cast.hips('400'))).toBeLessThan(HIPS.knelt);
  expect(cast.world.knight.action).toBe('idle');
});

test.each([50, 80, 200])('leaving after %d ticks, he rises once and smoothly', (ticks) => {
  const heights = atTheFire(ticks).hips('> leave / 80');
  const steps = heights.slice(1).map((height, i) => height - heights[i]);
  expect(heights[0]).toBeLessThan(HIPS.knelt);
  expect(heights.at(-1)).toBeGreaterThan(HIPS.standing);
  expect(Math.max(...steps)).toBeLessThan(0.06);
  expect(Math.min(...steps)).toBeGreaterThan(-0.02);
});

test('walking off does not wait for him to rise', () => {
  expect(atTheFire(200).hips('> leave / 15,right').at(-1)).toBeGreaterThan(HIPS.standing);
});
