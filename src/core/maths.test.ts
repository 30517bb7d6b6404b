import { expect, test } from 'vitest';
import { gradientOf, power } from './maths.ts';
import { pickByWeight, randomBetween } from './random.ts';

test('gradients agree with the tangent', () => {
  for (let degrees = 0; degrees <= 89; degrees++)
    expect(gradientOf(degrees)).toBeCloseTo(Math.tan((degrees * Math.PI) / 180), 8);
});

test('choices follow their weights', () => {
  const chance = { seed: 7 };
  const options = [{ weight: 3 }, { weight: 1 }];
  const firsts = Array.from({ length: 8000 }, () => pickByWeight(chance, options)).filter(
    (pick) => pick === options[0],
  );
  expect(firsts.length / 8000).toBeCloseTo(0.75, 1);
});

test('a range gives both its ends and nothing beyond', () => {
  const chance = { seed: 7 };
  expect(new Set(Array.from({ length: 200 }, () => randomBetween(chance, 2, 4)))).toEqual(new Set([2, 3, 4]));
});

test.each([
  [2, 0.5],
  [30, 1.535],
  [998, 1.535],
  [0.3, 3],
  [7, 0],
])('%f to the power %f', (base, exponent) => {
  expect(power(base, exponent) / base ** exponent).toBeCloseTo(1, 13);
});
