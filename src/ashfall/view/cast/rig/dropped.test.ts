import { expect, test } from 'vitest';
import { rehearse, rules } from '../../../../../tests/support/rehearsals.ts';

const TICKS = 100;

/** The ends of each weapon, and the hand that held the first, through a death. */
const deathOf = (setting) =>
  Array.from(rehearse(setting, { film: ['death'] }), ({ actor, fighter }) => {
    const { weapons, arms } = actor.animator.puppet;
    const ends = weapons.flatMap(({ grip, tip }) => [grip.position.clone(), tip.position.clone()]);
    return { dying: fighter.action === 'death', ends, hand: arms[1].end.position.clone() };
  })
    .filter(({ dying }) => dying)
    .slice(0, TICKS);

test.each(
  [...Object.keys(rules.weapons), 'husk'].flatMap((subject) => [
    [subject, 0],
    [subject, 25],
  ]),
)('a dying hand lets go (%s), and the weapon comes to rest on ground that rises by %i°', (subject, slope) => {
  const ticks = deathOf({ subject, slope });
  const [before, last] = ticks.slice(-2);
  expect(ticks[2].ends[0].distanceTo(ticks[2].hand)).toBeLessThan(0.12);
  expect(last.ends[0].distanceTo(last.hand)).toBeGreaterThan(0.15);
  last.ends.forEach((end, i) => {
    expect(Math.abs(end.y - end.x * Math.tan((slope * Math.PI) / 180))).toBeLessThan(0.1);
    expect(end.distanceTo(before.ends[i])).toBeLessThan(0.002);
  });
});
