// Ascent's shipped levels, solved again from their maps.

import { expect, test } from 'vitest';
import { GRANTS } from '../../src/ascent/level/level.ts';
import { levels } from '../support/campaign.ts';
import { solved } from '../support/solving.ts';

// Windows are the best found, so a level's is quoted from three seeds.
test.each(levels)('$id has no window under $floor ticks', ({ id, floor }) =>
  expect([1, 2, 3].some((seed) => solved(id, { seed }).narrowestWindow >= floor)).toBe(true),
);

const lessons = GRANTS.map((move) => ({ move, id: levels.find(({ level }) => level.grants.includes(move)).id }));

test.each(lessons)('$id cannot be finished without $move', ({ id, move }) =>
  expect(solved(id, { without: [move] }).route).toBeUndefined(),
);
