// What the Village promises a new player. That it can be walked and finished is shown by `check` and by its route.

import { expect, test } from 'vitest';
import { costOfLevel } from '../../src/ashfall/campaign/deals.ts';
import { slotsOf } from '../../src/ashfall/level/character.ts';
import { library, range } from '../support/maps.ts';

const { level, rules } = library.open('ashfall/village').course;
const { enemies, pickups } = level;

const sum = (amounts) => amounts.reduce((total, amount) => total + amount, 0);
const found = (goods) => sum(pickups.filter(({ item }) => item === goods).map(({ amount }) => amount));

test('every weapon, shield, armour and trinket can be had in exactly one way', () => {
  const slots = slotsOf(rules);
  const had = [...level.character.owned, ...Object.keys(rules.wares), ...pickups.map(({ item }) => item)];
  expect(had.filter((item) => item in slots).sort()).toEqual(Object.keys(slots).sort());
});

test('it holds ore for two forgings, and one Ash Shard', () =>
  expect([found('ore'), found('ash_shard')]).toEqual([sum(rules.forge.steps.slice(0, 2).map(({ ore }) => ore)), 1]));

test('one clear pays for level 7 before Cadwyn, and not for level 9', () => {
  const paid = found('embers') + sum(enemies.map(({ kind }) => (kind === 'cadwyn' ? 0 : rules.enemies[kind].embers)));
  const costOf = (goal) =>
    sum(
      range(goal)
        .slice(1)
        .map((from) => costOfLevel(from, rules)),
    );
  expect(paid).toBeGreaterThan(costOf(7));
  expect(paid).toBeLessThan(costOf(9));
});

test.each(Object.keys(rules.enemies))('the first %s is met alone', (kind) => {
  const { encounter } = enemies.find((enemy) => enemy.kind === kind);
  expect(enemies.filter((enemy) => enemy.encounter === encounter)).toHaveLength(1);
});

test('no enemy is posted in sight of a Wayshrine or the smith', () => {
  for (const { x } of [...level.wayshrines, ...level.smiths]) {
    const watchers = enemies.filter((enemy) => Math.abs(enemy.x - x) < rules.enemies[enemy.kind].sight[0] + 3);
    expect(watchers).toEqual([]);
  }
});
