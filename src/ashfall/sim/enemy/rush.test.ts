import { describe, expect, test } from 'vitest';
import { bouts, dealt, enemy, order, pacify, taken, wins, yard } from '../../../../tests/support/fights.ts';
import { ashfall, eventsOf, has } from '../../../../tests/support/maps.ts';
import { Bot } from '../../bot/bot.ts';

const { open, spawn, solid, box, polygon } = ashfall;

/** As he comes to Thornwood. */
const KNIGHT = { level: 13, vigor: 16, endurance: 12, might: 18 };

/** It runs to the left, from 5 m, at a knight who stands at 0. */
const charging = (player) => order(pacify(player), 'stampede');
const tuskerOf = (player) => player.campaign.sim.enemies[0];
const start = enemy('tusker', 5, { facing: 'left' });

describe('a rush', () => {
  test('hits a knight who stands, once, and runs on past him', () => {
    const player = charging(yard(KNIGHT, start));
    expect(taken(player.play('190'))).toHaveLength(1);
    expect(tuskerOf(player).x).toBeCloseTo(5 - 9.3, 0);
  });

  test.each([
    ['jumped', '66 / 1,jump / 120'],
    ['rolled through', '70 / 1,right,roll / 120'],
  ])('can be %s', (_, script) => {
    const player = charging(yard(KNIGHT, start));
    expect(taken(player.play(script))).toEqual([]);
    expect(tuskerOf(player).x).toBeLessThan(-4);
  });

  test('cannot be walked away from', () => {
    expect(taken(charging(yard(KNIGHT, enemy('tusker', 3, { facing: 'left' }))).play('45 / 140,left'))).toHaveLength(1);
  });

  test('stops dead when it is parried', () => {
    const player = charging(yard(KNIGHT, start));
    expect(eventsOf(player.play('76 / 30,block'), 'parry')).toHaveLength(1);
    expect(tuskerOf(player)).toMatchObject({ action: 'parried', open: true });
    expect(tuskerOf(player).x).toBeGreaterThan(1);
  });

  test('into a wall leaves it open to a riposte', () => {
    const player = charging(yard(KNIGHT, start, solid(-4, -3, 0, 4)));
    player.play('66 / 1,jump / 70');
    expect(tuskerOf(player)).toMatchObject({ action: 'crash', open: true });
    expect(dealt(player.until('left,light', has('hit')))[0].riposte).toBe(true);
  });

  test.each([
    ['a drop', [solid(-2, 9, -2, 0)]],
    ['stakes', [solid(-20, 9, -2, 0), box('spikes', -5, -2, 0, 0.5)]],
  ])('breaks off into a skid that ends short of %s, and is not left open', (_, ground) => {
    const player = charging(open(spawn(0, 0, KNIGHT), ...ground, start));
    player.play('66 / 1,jump / 50');
    expect(tuskerOf(player)).toMatchObject({ action: 'skid', open: false });
    player.play('60');
    expect(tuskerOf(player).x).toBeGreaterThan(-1.7);
    expect(tuskerOf(player).x).toBeLessThan(-0.5);
  });

  test.each([
    ['a step down', solid(-20, -2, -3, -1.25)],
    ['a slope too steep to stand on', polygon([-2, 0], [-2, -9], [-9, -9])],
  ])('takes %s for a brink, and keeps its footing', (_, beyond) => {
    const player = charging(open(spawn(0, 0, KNIGHT), solid(-2, 9, -2, 0), beyond, start));
    player.play('66 / 1,jump / 50');
    expect(tuskerOf(player).action).toBe('skid');
    expect(player.play('60').at(-1).enemies[0].y).toBe(0);
  });

  test.each([3, -3])('takes a slope that rises %i m in 10 for neither', (rise) => {
    const hill = polygon([-10, -9], [9, -9], [9, 0], [0, 0], [-10, rise]);
    const player = charging(open(spawn(8, 0, KNIGHT), hill, start));
    player.play('150');
    expect(tuskerOf(player).action).toBe('stampede');
    expect(tuskerOf(player).x).toBeCloseTo(5 - 9.3, 0);
  });
});

describe('a Tusker', () => {
  const opener = (facing) => {
    const player = yard(KNIGHT, enemy('tusker', 1.6, { facing }));
    Object.assign(tuskerOf(player), { state: 'approach' });
    return eventsOf(player.until('', has('hit')), 'windUp').map(({ move }) => move);
  };

  test('gores a knight who is close in front, and kicks one who is behind', () => {
    expect([opener('left'), opener('right')]).toEqual([['gore'], ['buck']]);
  });

  test.each([
    ['longsword', 6],
    ['brand', 4],
  ])('falls to the %s in %i light blows', (weapon, blows) => {
    const player = pacify(yard({ ...KNIGHT, might: 24, weapon }, enemy('tusker', 1.5)));
    expect(dealt(player.play('1,right,light / 9,right /'.repeat(40)))).toHaveLength(blows);
  });

  test('is beaten by the bot, in the open and between walls', () => {
    const walls = [solid(-5, -4, 0, 5), solid(9, 10, 0, 5)];
    for (const pieces of [[], walls]) {
      const { course } = yard(KNIGHT, enemy('tusker', 7), ...pieces).campaign;
      const fought = bouts(course, 2, (its, seed) => new Bot(its, seed));
      expect(wins(fought)).toHaveLength(2);
    }
  });
});
