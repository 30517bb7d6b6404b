import { readFileSync } from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { ashfall } from '../../../tests/support/maps.ts';
import { summon } from '../sim/enemy/summon.ts';
import { sceneOf } from '../sim/step.ts';
import { Cast } from './cast/cast.ts';
import { Lighting } from './stage/lighting.ts';

const { open, spawn, solid, point } = ashfall;

afterEach(() => vi.unstubAllGlobals());

test('a kind that the level does not hold is fetched once when it is summoned, and then seen', async () => {
  const asked = [];
  vi.stubGlobal('fetch', async (address) => {
    const file = address.split('/').pop();
    asked.push(file);
    return new Response(readFileSync(`.baked/${file}`));
  });
  const { course, sim } = open(spawn(), solid(-10, 20, -1, 0), point('enemy', 8, 0, { kind: 'husk' })).campaign;
  const cast = new Cast(new Lighting(), { flashes: 1 });
  await cast.load(course, sim);
  cast.show(course, sim);
  await cast.loadTheRest();
  asked.length = 0;

  const { id } = summon('cultist', sim.knight, 3, sceneOf(sim, course));
  cast.observe(sim);
  expect(cast.actors[id]).toBeUndefined();
  await vi.waitFor(() => {
    cast.observe(sim);
    expect(cast.actors[id]?.role.kind).toBe('cultist');
  });
  expect(asked).toEqual(['cultist.glb']);
});
