import { describe, expect, test } from 'vitest';
import { roomOf } from '../../../../tests/support/bosses.ts';
import { bouts, enemy, floor, masher, order, yard } from '../../../../tests/support/fights.ts';
import { ashfall, range } from '../../../../tests/support/maps.ts';
import { toTicks } from '../../../core/ticks.ts';
import { isAlive } from '../fighter.ts';

const singers = (places) => Object.entries(places).map(([kind, x]) => enemy(kind, x, { encounter: 'choir' }));

/** Metres from one body to the nearest other. */
const gapOf = (one, all) =>
  Math.min(...all.filter((other) => other !== one).map(({ x, halfWidth }) => Math.abs(one.x - x) - halfWidth)) -
  one.halfWidth;

const overlapsAnother = (one, all) => gapOf(one, all) < -1e-6;

/** They are awake, and the knight takes no harm. */
function rouse(player, changes = {}) {
  const { sim } = player.campaign;
  sim.assists.damage = 0;
  for (const one of sim.enemies) Object.assign(one, { state: 'approach', facing: -1, ...changes });
  return player;
}

const WAITING = { state: 'reposition', pause: 1e6 };

/** The most ticks that any of them goes without beginning an attack. */
function longestWait(player, input, seconds) {
  const { sim } = player.campaign;
  const waits = range(toTicks(seconds)).flatMap(() => {
    player.play(`1${input}`);
    return sim.enemies.map(({ attackedAt }) => sim.tick - attackedAt);
  });
  return waits.reduce((most, wait) => Math.max(most, wait));
}

test('three who wait on one spot walk apart, and then stand still', () => {
  const player = rouse(yard({}, singers({ bass: 4, alto: 4, treble: 4 })), WAITING);
  const { enemies } = player.campaign.sim;
  player.play('240');
  const places = enemies.map(({ x }) => x);
  expect(Math.min(...enemies.map((one) => gapOf(one, enemies)))).toBeGreaterThan(0.1);
  player.play('120');
  expect(enemies.map(({ x }) => x)).toEqual(places);
});

test('one who comes up behind another in mid-attack stops short of him', () => {
  const player = rouse(yard({}, singers({ bass: 2.6, alto: 6 })));
  const { enemies } = player.campaign.sim;
  order(player, 'bellow');
  for (const _ of range(100)) {
    player.play('1');
    expect(overlapsAnother(enemies[1], enemies)).toBe(false);
  }
  expect(enemies[1].x).toBeLessThan(4.5);
});

test('of two who set off from one spot, the slower lets the quicker go by', () => {
  const player = rouse(yard({}, singers({ bass: 14, alto: 14 })), WAITING);
  const { enemies } = player.campaign.sim;
  player.play('40');
  expect(overlapsAnother(enemies[0], enemies)).toBe(false);
});

test.each([
  ['lunges at the knight', -3, true],
  ['does not lunge into the back of another', 2.8, false],
])('the Alto %s', (_, bass, lunges) => {
  const player = rouse(yard({}, singers({ bass, alto: 5.5 })), WAITING);
  const { sim, course } = player.campaign;
  for (const kind of ['bass', 'alto']) Object.assign(course.rules.enemies[kind], { walk: 0, retreat: 0 });
  sim.enemies[1].pause = 0;
  player.play('20');
  expect(sim.enemies[1].action === 'lunge').toBe(lunges);
});

test('against a knight who wades in, they overlap for under an eighth of the fight, and never as one winds up', () => {
  const seen = { ticks: 0, overlapping: 0, windUps: 0, hidden: 0 };
  bouts(roomOf('choir'), 10, () => ({
    next(world) {
      const living = world.enemies.filter((one) => isAlive(one) && one.state !== 'idle' && one.action !== 'entrance');
      const starting = living.filter(({ attackedAt }) => attackedAt === world.tick);
      seen.ticks += Number(living.length > 1);
      seen.overlapping += Number(living.some((one) => overlapsAnother(one, living)));
      seen.windUps += starting.length;
      seen.hidden += starting.filter((one) => overlapsAnother(one, living)).length;
      return masher().next(world);
    },
  }));
  expect(seen.windUps).toBeGreaterThan(50);
  expect(seen.hidden).toBe(0);
  expect(seen.overlapping / seen.ticks).toBeLessThan(1 / 8);
});

describe('nobody is kept from his turn', () => {
  test('on open ground, the one who is behind comes forward within two rounds', () => {
    const player = rouse(yard({}, singers({ bass: 2.8, alto: 4.4, treble: 6 })));
    expect(longestWait(player, '', 120)).toBeLessThan(toTicks(14));
  });

  test('with the knight in a corner, the one who is behind strikes from there', () => {
    const pieces = [ashfall.spawn(0, 0), floor, ashfall.solid(-2, -0.35, 0, 9)];
    const player = rouse(ashfall.open(...pieces, singers({ bass: 1.1, alto: 2.85 })));
    expect(longestWait(player, '', 120)).toBeLessThan(toTicks(20));
  });
});
