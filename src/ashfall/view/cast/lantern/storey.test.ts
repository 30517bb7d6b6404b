import { expect, test } from 'vitest';
import { ashfall } from '../../../../../tests/support/maps.ts';
import { Storey } from './storey.ts';

const { open, spawn, solid, polygon, box } = ashfall;
const slab = (bottom, top, left = -10, right = 10) => solid(left, right, bottom, top);

/** About a knight at the origin. */
function lit(...pieces) {
  const { course, sim } = open(spawn(0, 0), ...pieces).campaign;
  const storey = new Storey();
  storey.follow(course.terrain.solids, sim.knight, true);
  return { storey, stepTo: (x) => storey.follow(course.terrain.solids, { ...sim.knight, x }, false) };
}

test('light goes through the floor and the ceiling, and not into the storeys beyond', () => {
  expect(lit(slab(-9, -7), slab(-2, 0), slab(4, 5.5), slab(9, 11)).storey).toMatchObject({
    floor: expect.closeTo(-2),
    ceiling: expect.closeTo(5.5),
  });
});

test('solids that lie on one another count as one floor', () => {
  expect(lit(slab(-3, -1), slab(-1, 0), slab(-9, -7)).storey.floor).toBeCloseTo(-3);
});

test.each([
  ['a slab to one side', slab(4, 5, 3, 10)],
  ['a thin floor', box('one_way', -2, 2, 3, 3.25)],
  ['a slope that climbs past his head', polygon([-3, -2], [9, 3], [9, -2])],
])('%s is no ceiling', (_, piece) => {
  expect(lit(slab(-2, 0), piece).storey.ceiling).toBeGreaterThan(12);
});

test('it spreads down a shaft by degrees', () => {
  const { storey, stepTo } = lit(slab(-2, 0, -10, 1), slab(-10, -8));
  stepTo(2);
  expect(storey.floor).toBeCloseTo(-2.3);
  for (let tick = 0; tick < 40; tick++) stepTo(2);
  expect(storey.floor).toBeCloseTo(-10);
});
