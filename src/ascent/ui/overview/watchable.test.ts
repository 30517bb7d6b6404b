import { expect, test } from 'vitest';
import { ascent } from '../../../../tests/support/maps.ts';
import { watchable } from './watchable.ts';

const { open, spawn, solid, box } = ascent;

const chased = (boss) => [
  spawn(),
  solid(-3000, 9000, -99, 0),
  box('goal', 3200, 3260, 0, 80),
  box('chase', -20, 20, 0, 300, { boss }),
];

function scriptFor(boss, script) {
  const { level, rules } = open(...chased(boss)).campaign.course;
  return watchable(script, level, rules);
}

const DAWDLING = '1,down\n300\n605,right';

test('a route that outruns the boss is watched as it is', () => {
  expect(scriptFor('maw', '605,right')).toBe('605,right');
});

test('one that rests in its way is made to reach the goal', () => {
  const player = open(...chased('maw'));
  player.play(scriptFor('maw', DAWDLING));
  expect(player.campaign.sim).toMatchObject({ finished: true, deaths: 0, invincible: true });
});

test('one that gusts blow off its way is not offered', () => {
  expect(scriptFor('roc', DAWDLING)).toBeUndefined();
});
