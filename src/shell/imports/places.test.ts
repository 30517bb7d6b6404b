import { expect, test } from 'vitest';
import { ascent, library, mapText } from '../../../tests/support/maps.ts';
import { ASCENT } from '../../ascent/game.ts';
import { placeToCarryOn } from './places.ts';

const { spawn, solid, box } = ascent;
const FLOOR = solid(-100, 900, -50, 0);
const PARTS = { game: ASCENT, content: { rules: library.ascentRules(), levels: {}, catalogue: {} } };

/** Plays on a flat floor, and then edits the level. */
function carryOn(script, edited, at = undefined) {
  const player = ascent.open(spawn(), FLOOR, box('goal', 800, 850, 0, 80));
  player.play(script);
  const { level } = library.openMap(mapText(edited)).course;
  return {
    x: player.now.x,
    place: placeToCarryOn(PARTS, { campaign: player.campaign, at }, { id: '', map: { level } }),
  };
}

test('the player stays where they were', () => {
  const { x, place } = carryOn('60,right', [spawn(), FLOOR]);
  expect(place.x).toBe(x);
  expect(place.y).toBeCloseTo(0);
});

test('they are lifted on to a floor that was raised under them', () => {
  const { x, place } = carryOn('60,right', [spawn(), FLOOR, solid(200, 500, 0, 100)]);
  expect(place).toEqual({ x, y: expect.toSatisfy((y) => y <= -74 && y >= -140) });
});

test.each([
  ['a pit', [spawn(), solid(-100, 100, -50, 0)]],
  ['spikes', [spawn(), FLOOR, box('spikes', 200, 500, 0, 20)]],
  ['a tower', [spawn(), FLOOR, solid(200, 500, 0, 900)]],
])('where there is now %s, they go back to where they began', (_, edited) => {
  expect(carryOn('60,right', edited).place).toBeUndefined();
  expect(carryOn('60,right', edited, { x: 50, y: 0 }).place).toEqual({ x: 50, y: 0 });
});

test('one who has not left the spawn, or has finished, starts at the new spawn', () => {
  for (const script of ['30,jump', '300,right']) expect(carryOn(script, [spawn(50), FLOOR]).place).toBeUndefined();
});
