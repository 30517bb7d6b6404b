import { expect, test } from 'vitest';
import { randomBetween } from '../../src/core/random.ts';
import { gapOf, goal, mover, plank, rotten, slab, spawn, spikes } from '../support/ascent-pieces.ts';
import { range } from '../support/maps.ts';
import { solved } from '../support/solving.ts';
import { LONG_LEVELS } from './long-levels.ts';

test.each([
  ['tower', 10],
  ['mine', 12],
  ['horseshoe', 16],
  ['harbour', 12],
  ['ruin', 6],
  ['cavern', 1],
])('%s is split into hops, with no window under %i', (name, least) => {
  const { narrowestWindow, cutShort } = solved(LONG_LEVELS[name]());
  expect([narrowestWindow >= least, cutShort]).toEqual([true, false]);
});

test.each([1, 2, 3])('with seed %i, every 10 px of gap narrows the window', (seed) => {
  const windows = range(8).map((i) => solved(gapOf(320 + i * 10), { seed }).narrowestWindow);
  expect(windows).toEqual([...new Set(windows)].sort((a, b) => b - a));
});

test.each([250, 280, 310, 340, 370])('a gap of %i is not crossed without the dash', (gap) => {
  expect(solved(gapOf(gap), { without: ['dash'] }).route).toBeUndefined();
});

test('every route found through random levels replays to the goal, and most have one', () => {
  const routes = range(40).map((seed) => {
    const chance = { seed };
    const between = (low, high) => randomBetween(chance, low, high);
    const moving = (x, y, width) =>
      mover(x, y, width, {
        dx: between(-150, 150),
        dy: between(-120, 120),
        period: between(10, 50) / 10,
        one_way: seed % 2 === 0,
      });
    const spiked = (x, y, width) => [slab(x, y, width), spikes(x + width / 2, y, 20)];
    const pieces = range(8).flatMap((i) =>
      [slab, plank, rotten, moving, spiked][between(0, 4)](
        200 + i * 260 + between(0, 80),
        between(-60, 60),
        between(30, 160),
      ),
    );
    return solved([spawn(), slab(-100, 0, 200), pieces, slab(2350, 0, 200), goal(2450, 0)], { seed }).route;
  });
  expect(routes.filter(Boolean).length).toBeGreaterThan(30);
});
