import { expect, test } from 'vitest';
import { ashfall } from '../../../../../../tests/support/maps.ts';
import { isHidden } from '../../../../../../tests/support/scenery.ts';
import { dressChunk } from '../../dress.ts';
import { Plan } from '../../plan.ts';

const { box, built, solid, spawn } = ashfall;

function houseIn(style) {
  const { level } = ashfall.open(
    spawn(1, 0),
    solid(0, 24, -2, 0),
    box('district', 0, 24, -2, 9, { style }),
    box('interior', 3, 9, 0, 3.5, { room: 'home' }),
    built('building', solid(3, 9, 3.5, 4)),
  ).campaign.course;
  return dressChunk(new Plan(level), { lane: 'street', index: 0 });
}

/** The leaves that start between two heights, over the house's floor. */
const leavesOn = ({ slices, index, position }, low, high) =>
  slices.cutout
    .flatMap(({ start, end }) => [...index.subarray(start, end)])
    .filter((i) => Math.abs(position[i * 3] - 6) < 2.5 && position[i * 3 + 1] > low && position[i * 3 + 1] < high);

const overgrown = houseIn('wood');

test('a house in the wood has leaves on its walls and on its roof, and one in the market has none', () => {
  const kept = houseIn('market');
  for (const [low, high] of [
    [1.5, 2.6],
    [4.1, 6],
  ]) {
    expect(leavesOn(overgrown, low, high).length).toBeGreaterThan(20);
    expect(leavesOn(kept, low, high)).toEqual([]);
  }
});

test('what grows on it hides the knight neither indoors nor on the roof', () => {
  for (const x of [3.5, 4.5, 6, 7.5, 8.5]) for (const y of [0, 4]) expect(isHidden([overgrown], x, y)).toBe(false);
});
