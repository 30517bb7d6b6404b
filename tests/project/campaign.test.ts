// Ascent's shipped levels, against what the campaign promises. Solving them again is left to the full tests.

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CLASSES } from '../../src/ascent/level/classes.ts';
import { BOSSES, ITEMS } from '../../src/ascent/level/level.ts';
import { checkLevel } from '../../src/ascent/level/rules/check.ts';
import { playToEnd, replay } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { TABLES } from '../../tools/campaign/tables.ts';
import { levels } from '../support/campaign.ts';
import { library, range } from '../support/maps.ts';

const scriptOf = (proof, { vocabulary }) =>
  parseScript(readFileSync(library.proofs().find(({ id }) => id === proof).path, 'utf8'), vocabulary);

test('there are 25 levels, and every fifth is a chase by another boss', () => {
  expect(levels.map(({ level }) => level.number)).toEqual(range(25).map((i) => i + 1));
  expect(levels.flatMap(({ level }) => (level.chase ? [[level.number, level.chase.boss]] : []))).toEqual(
    BOSSES.map((boss, act) => [act * 5 + 5, boss]),
  );
});

test('the first gap of level 1 cannot be walked across', () => {
  const play = library.open('ascent/01');
  expect(playToEnd(parseScript('200,right', play.vocabulary), play).deaths).toBe(1);
});

describe.each(levels)('$id', ({ id, level, idea, window, floor, ticks }) => {
  test('keeps the level rules, and states its idea', () => {
    expect(checkLevel(library.map(id).map, library.ascentRules())).toEqual([]);
    expect(idea).toMatch(/\w+ \w+ \w+/);
  });

  test(`has no window under ${floor} ticks`, () => expect(window).toBeGreaterThanOrEqual(floor));

  test('takes 25 to 90 s on its quickest route', () => {
    expect(ticks.fast / 60).toBeGreaterThanOrEqual(level.number === 1 ? 10 : 25);
    expect(ticks.fast / 60).toBeLessThanOrEqual(90);
  });

  test('has a checkpoint at least every 20 s of its most forgiving route, which does not pass the star', () => {
    const play = library.open(id);
    const times = [0];
    for (const _ of replay(scriptOf(id, play), play)) if (play.milestone) times.push(play.sim.clock);
    expect(Math.max(...times.slice(1).map((time, i) => time - times[i]))).toBeLessThanOrEqual(20 * 60);
    expect([play.finished, play.sim.collected]).toEqual([true, false]);
  });

  test('has a star that can be carried to the goal', () => {
    const play = library.open(id);
    expect(playToEnd(scriptOf(`${id}.collectible`, play), play)).toMatchObject({ outcome: 'goal', deaths: 0 });
    expect(play.sim.collected).toBe(true);
  });
});

test.each(levels.filter(({ level }) => level.number % 5 === 4))(
  '$id, the test of its act, comes within 3 ticks of the floor',
  ({ window, floor }) => expect(window).toBeLessThanOrEqual(floor + 3),
);

describe.each(levels.filter(({ level }) => level.chase))('the chase in $id', ({ id, ticks }) => {
  test('is lost by standing still', () => {
    const play = library.open(id);
    for (const _ of replay(scriptOf(id, play), play))
      if (play.sim.pursuit.phase > 0 && play.sim.runner.ground >= 0) break;
    expect([play.deaths, play.finished]).toEqual([0, false]);
    for (const _ of range(15 * 60)) play.step(0);
    expect(play.deaths).toBeGreaterThan(0);
  });

  test('keeps its boss within half a screen of a hesitant runner', () => {
    const play = library.open(id);
    const gaps = Array.from(replay(scriptOf(`${id}.hesitant`, play), play), () => {
      const { pursuit, runner } = play.sim;
      return pursuit.phase > 0 ? Math.hypot(pursuit.x - runner.x, pursuit.y - runner.y) : 0;
    });
    expect(gaps.filter((gap) => gap > 640).length).toBeLessThan(gaps.length / 50);
  });

  test('is won by a run a quarter slower than the proof', () => {
    const play = library.open(id);
    const end = playToEnd(scriptOf(`${id}.hesitant`, play), play);
    expect(end).toMatchObject({ outcome: 'goal', deaths: 0 });
    expect(end.ticks).toBeGreaterThanOrEqual(ticks.main * 1.25);
  });
});

test.each([
  ['are taller than wide', 8, ({ tall }) => tall],
  ['double back or descend', 6, ({ turns }) => turns],
  ['have a second route that is a tenth faster', 8, ({ forks, ticks }) => forks && ticks.fast < ticks.main * 0.9],
])('enough levels %s: %i', (_, least, holds) => expect(levels.filter(holds).length).toBeGreaterThanOrEqual(least));

test('every piece is in two levels or more', () => {
  const maps = levels.map(({ id }) => readFileSync(library.map(id).path, 'utf8'));
  const levelsWith = {
    ...Object.fromEntries(
      Object.keys(CLASSES).map((name) => [name, maps.filter((map) => map.includes(`type="${name}"`))]),
    ),
    ...Object.fromEntries(
      ITEMS.map((name) => [name, levels.filter(({ level }) => level.pickups.some(({ item }) => item === name))]),
    ),
  };
  expect(Object.keys(levelsWith).filter((name) => levelsWith[name].length < 2)).toEqual([]);
});

test.each(Object.entries(TABLES))('the tables in %s are up to date; if not, run `npm run tables`', (path, fill) => {
  const manual = readFileSync(path, 'utf8');
  expect(manual).toBe(fill(manual, library));
});
