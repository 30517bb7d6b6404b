import { expect, test } from 'vitest';
import { yard } from '../../../tests/support/fights.ts';
import { ashfall, range } from '../../../tests/support/maps.ts';
import { hindranceTo } from './summons.ts';

/** What is said to hinder a summons, and how many then come. */
function call({ campaign }, kind) {
  const { sim, course } = campaign;
  const [hindrance, before] = [hindranceTo(kind, sim, course), sim.enemies.length];
  campaign.command(`summon ${kind}`);
  return [hindrance, sim.enemies.length - before];
}

test('under a low roof there is no room for a tall enemy, until the knight has walked out', () => {
  const player = yard({}, ashfall.solid(-3, 3, 2.4, 9));
  expect(call(player, 'bass')).toEqual(['noRoom', 0]);
  player.until('right', ({ x }) => x > 5);
  expect(call(player, 'bass')).toEqual([undefined, 1]);
});

test('the twelfth is one too many, until the ground is cleared', () => {
  const player = yard({});
  expect(range(12).map(() => call(player, 'husk'))).toEqual([...Array(11).fill([undefined, 1]), ['tooMany', 0]]);
  player.campaign.command('reset');
  expect(call(player, 'husk')).toEqual([undefined, 1]);
});
