import { expect, test } from 'vitest';
import { watch } from '../../../../../tests/support/ashfall-cast.ts';
import { ashfall } from '../../../../../tests/support/maps.ts';
import { Lighting } from '../../stage/lighting.ts';
import { LanternLight } from './lantern-light.ts';

const { spawn, solid, box } = ashfall;

/** The dark lies to the right of x = 1. */
function carry(start = {}, flashes = 0, ...pieces) {
  const triggers = [box('mood', -9, -1, 0, 3, { mood: 'village' }), box('mood', 1, 99, 0, 3, { mood: 'workings' })];
  const player = ashfall.open(spawn(0, 0, start), solid(-99, 99, -1, 0), triggers, pieces);
  const cast = watch(player);
  const lighting = new Lighting();
  const { world, troupe } = cast;
  const lantern = new LanternLight({ lighting, troupe, comfort: { flashes } }, player.campaign.course, world);
  const play = (script, look = () => lighting.lanternColor.r) =>
    cast.play(script, () => {
      lantern.observe(world);
      lantern.draw(1);
      return look();
    });
  return { cast, world, lighting, play, flame: () => troupe.actors[0].animator.puppet.joint('lanternFlame') };
}

const [FULL] = carry({ mood: 'workings' }).play('1');
const largestStep = (values) => Math.max(...values.slice(1).map((value, i) => Math.abs(value - values[i])));

test('it is dark by day, kindles softly in the dark, and fades softly on the way out', () => {
  const { play, flame, lighting, world } = carry();
  const lights = play('5');
  expect([lights[4], lighting.lanternPlace.w, flame().scale.y]).toEqual([0, 0, 0]);
  lights.push(...play('30,right / 100'));
  expect([lights.at(-1), lighting.lanternPlace.w, flame().scale.y]).toEqual([FULL, world.knight.build.radius, 1]);
  lights.push(...play('70,left / 100'));
  expect(lights.at(-1)).toBe(0);
  expect(largestStep(lights)).toBeLessThan(FULL / 50);
});

test('it flickers a little, gutters through its last 15 s, and goes out', () => {
  const { play, world } = carry({ mood: 'workings' }, 1);
  world.knight.fuel = 20 * 60;
  const [steady, guttering, after] = ['300', '900', '60'].map((ticks) => play(ticks));
  expect(Math.min(...steady) / FULL).toBeGreaterThan(0.75);
  expect(largestStep(steady)).toBeGreaterThan(0);
  expect(Math.min(...guttering.slice(0, 450)) / FULL).toBeLessThan(0.4);
  expect(Math.min(...guttering)).toBeGreaterThan(0);
  expect(after.at(-1)).toBe(0);
});

test('with flashes off, it only sinks', () => {
  const { play, world } = carry({ mood: 'workings' });
  world.knight.fuel = 16 * 60;
  const lights = play('960');
  expect(lights).toEqual(lights.toSorted((one, other) => other - one));
  expect(lights.at(-2)).toBeLessThan(FULL / 2);
});

test('it is out at once when he wakes in daylight', () => {
  const { play, world, lighting } = carry();
  play('30,right / 100');
  world.knight.y = -99;
  const lights = play('400', () => [world.mood, lighting.lanternColor.r]);
  expect(lights.find(([mood]) => mood === 'village')).toEqual(['village', 0]);
});

test('in a gloom it draws in as it runs low, and keeps an ember when it is empty', () => {
  const { play, world, lighting } = carry({}, 0, box('gloom', -9, 9, -2, 8));
  const reachWith = (fuel) => {
    world.knight.fuel = fuel;
    return play('120', () => lighting.lanternPlace.w).at(-1);
  };
  const [full, low, empty] = [14_000, 2200, 0].map(reachWith);
  expect(full).toBe(world.knight.build.radius);
  expect(low).toBeLessThan(full * 0.8);
  expect(empty).toBeLessThan(low * 0.8);
  expect(empty).toBeGreaterThan(1.5);
  expect(lighting.lanternColor.r).toBeGreaterThan(0);
});

test.each(['plate', 'leathers', 'bulwark', 'vestments'])(
  'in %s it swings at the hip that faces the camera',
  (armour) => {
    const { play, cast, lighting } = carry({ mood: 'workings', armour });
    for (const way of ['right', 'left']) {
      const swings = play(`40,${way} / 40`, () => cast.bone('lanternFlame').x - cast.bone('lantern').x);
      expect(Math.max(...swings) - Math.min(...swings)).toBeGreaterThan(0.04);
      expect(lighting.lanternPlace.z - cast.bone('hips').z).toBeGreaterThan(0.12);
      expect(cast.bone('lantern').y - lighting.lanternPlace.y).toBeGreaterThan(0.14);
    }
  },
);
