import { describe, expect, test } from 'vitest';
import { floor } from '../../../../tests/support/fights.ts';
import { ashfall, eventsOf, has, range } from '../../../../tests/support/maps.ts';

const { open, spawn, solid, point, box } = ashfall;
const husk = (x, properties = {}, y = 0) => point('enemy', x, y, { kind: 'husk', ...properties });
const most = (lines, states) =>
  Math.max(...lines.map((line) => line.enemies.filter((enemy) => states.includes(enemy.state)).length));

describe('attack tokens', () => {
  test.each([
    ['on one side', [3, 4, 5]],
    ['on both sides', [-3, 3, 4.5]],
    ['already close', [-1, 1, 1.8]],
  ])('three Husks %s reach two attackers in 900 ticks, and never three', (_, places) => {
    for (const seed of range(10)) {
      const player = open(
        spawn(),
        floor,
        places.map((x) => husk(x)),
      );
      player.campaign.sim.seed = seed;
      const lines = player.play('900');
      expect(most(lines, ['attack'])).toBe(2);
      expect(most(lines, ['attack', 'recover'])).toBe(2);
    }
  });

  test('separate encounters each have their own', () => {
    const husks = [-2, -1, 1, 2].map((x) => husk(x, { encounter: x < 0 ? 'west' : 'east' }));
    expect(most(open(spawn(0, 0, { vigor: 99 }), floor, husks).play('900'), ['attack', 'recover'])).toBeGreaterThan(2);
  });

  test('they go to the better approach, not to the nearer Husk', () => {
    const lines = open(spawn(), floor, husk(0.7), husk(1.4), husk(-1.8)).play('80');
    expect(
      eventsOf(lines, 'windUp')
        .map((event) => event.fighter)
        .sort(),
    ).toEqual([1, 3]);
  });
});

describe('a Husk', () => {
  test('goes through its states in order, and uses both its attacks', () => {
    const lines = open(spawn(0, 0, { vigor: 99 }), floor, husk(9)).play('60,right / 1500');
    const states = lines.map((line) => line.enemies[0].state).filter((state, i, all) => state !== all[i - 1]);
    expect(states.slice(0, 7)).toEqual(['idle', 'alert', 'approach', 'attack', 'recover', 'reposition', 'approach']);
    expect(new Set(eventsOf(lines, 'windUp').map((event) => event.move))).toEqual(new Set(['overhead', 'swipe']));
  });

  test('wakes a neighbour who can hear it', () => {
    const { enemies } = open(spawn(), floor, husk(7), husk(10), husk(15)).play('2')[1];
    expect(enemies.map((enemy) => enemy.state)).toEqual(['alert', 'alert', 'idle']);
  });

  test('wakes its named encounter, and no one else', () => {
    const { enemies } = open(spawn(), floor, husk(5, { encounter: 'a' }), husk(10, { encounter: 'a' }), husk(11)).play(
      '2',
    )[1];
    expect(enemies.map((enemy) => enemy.state)).toEqual(['alert', 'alert', 'idle']);
  });

  test('neither walks, lunges nor is knocked off its ledge, and keeps out of stakes', () => {
    const onLedge = open(spawn(), solid(-9, 0.5, -2, 0), solid(1.5, 3, -2, 0), husk(2.5));
    expect(onLedge.play('1,heavy / 90 / 1,light / 500').every((line) => line.enemies[0].y === 0)).toBe(true);
    const lines = open(spawn(), floor, box('spikes', 2, 3, 0, 0.5), husk(5)).play('400');
    expect(lines.at(-1).enemies[0].x).toBeGreaterThan(3.3);
    expect(lines.at(-1).enemies[0].x).toBeLessThan(4);
  });

  test('pays 120 Embers once', () => {
    const player = open(spawn(0, 0, { might: 99, vigor: 99 }), floor, husk(1));
    const lines = player.play('1,light / 20 /'.repeat(20));
    expect(lines.at(-1)).toMatchObject({ embers: 120, enemies: [{ hp: 0, state: 'dead' }] });
  });
});

test('the knight who dies wakes at the Wayshrine he rested at, with the Husks back at their posts', () => {
  const player = open(spawn(), floor, point('wayshrine', 3, 0), husk(20));
  expect(player.play('1,interact / 50,right / 1,interact / 100').filter(has('rest'))).toHaveLength(1);
  player.until('right', has('death'), 5000);
  expect(player.until('', has('respawn')).at(-1)).toMatchObject({ x: 3, hp: 240, enemies: [{ x: 20, state: 'idle' }] });
  expect(player.campaign.deaths).toBe(1);
});
