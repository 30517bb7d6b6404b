import { expect, test } from 'vitest';
import { floor } from '../../../../tests/support/fights.ts';
import { ashfall } from '../../../../tests/support/maps.ts';
import { begin, reload } from '../../../../tests/support/pilgrim.ts';
import { hintOf } from './hints.ts';

const { spawn, box, point } = ashfall;

const taught = (hint, level = 1) => begin([spawn(0, 0, { level }), floor, box('hint', -1, 1, 0, 2, { hint })]);

const shownTo = (player) => hintOf(player.campaign, false);

test('a move is taught in its place, and nowhere else', () => {
  const player = taught('roll');
  expect(shownTo(player)).toBe('ashfall.hint.roll');
  player.play('60,right');
  expect(shownTo(player)).toBeUndefined();
});

test('the plunge is not taught before level 3, when it could not be done', () => {
  expect([2, 3].map((level) => shownTo(taught('plunge', level)))).toEqual([undefined, 'ashfall.hint.plunge']);
});

test('nothing is taught again on a new journey', () => {
  const player = taught('move');
  expect(shownTo(reload(player, { ...player.campaign.save, renewals: 1 }))).toBeUndefined();
});

test('a Wayshrine reminds him of points that are banked', () => {
  const player = begin([spawn(0, 0), floor, point('wayshrine', 0.5, 0)]);
  player.play('2');
  expect(shownTo(player)).toBe('ashfall.rest');
  player.campaign.sim.character.points = 1;
  expect(shownTo(player)).toBe('ashfall.restAndAssign');
});
