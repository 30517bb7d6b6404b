import { expect, test } from 'vitest';
import { ashfall, range } from '../../../../tests/support/maps.ts';
import { ACTION } from '../actions.ts';
import { sceneOf, step } from '../step.ts';
import { mustered } from './muster.ts';

const { spawn, solid, point, box } = ashfall;
const husk = (x, y = 0, encounter = '') => point('enemy', x, y, { kind: 'husk', encounter });

const road = () =>
  ashfall.open(
    spawn(),
    solid(-5, 400, -1, 0),
    range(8).map((i) => husk(45 + i * 25, 0, i < 2 ? 'pair' : '')),
    box('mover', 300, 304, 3, 3.5, { dx: 128, period: 7 }),
    husk(302, 3.5),
  ).campaign;

test('a tick looks only at enemies who are near, or on a mover', () => {
  const { sim, course } = road();
  expect(mustered(sceneOf(sim, course)).map(({ x }) => x)).toEqual([302]);
});

test('a scene that is kept plays as one that is made afresh for each tick', () => {
  const [kept, fresh] = [road(), road()];
  for (const tick of range(2400)) {
    const input = ACTION.right | ACTION.sprint | (tick % 40 === 0 ? ACTION.jump : 0);
    kept.step(input);
    fresh.sim.events = [];
    step(sceneOf(fresh.sim, fresh.course), input);
  }
  expect(kept.sim).toEqual(fresh.sim);
  expect(kept.sim.enemies[2].x).not.toBe(95);
  expect(kept.sim.enemies[8].x).not.toBe(302);
});
