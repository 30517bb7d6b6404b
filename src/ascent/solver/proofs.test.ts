import { expect, test } from 'vitest';
import { ascent } from '../../../tests/support/maps.ts';
import { collectingRoute, fastRoute, HESITANT, steadyRoute } from './proofs.ts';

const { granting, spawn, solid, box, point } = ascent;

test('proofs outrun a live boss at three paces, and fetch a collectible', () => {
  const steps = [0, 1, 2, 3].map((i) => solid(i * 460, i * 460 + 300, -900, 0));
  const pieces = [
    spawn(60),
    ...steps,
    box('goal', 1600, 1660, 0, 80),
    box('chase', 0, 200, 0, 300),
    point('collectible', 1000, 130),
  ];
  const { course } = granting('', ...pieces).campaign;
  const [fast, steady, collecting] = [fastRoute, steadyRoute, collectingRoute].map((find) => find(course));
  const hesitant = steadyRoute(course, steady.ticks * HESITANT);
  expect(fast.ticks).toBeLessThan(steady.ticks);
  expect(hesitant.ticks).toBeGreaterThanOrEqual(steady.ticks * 1.25);
  for (const route of [fast, steady, hesitant, collecting]) {
    const player = granting('', ...pieces);
    player.play(route.script.replace(/#.*/g, ''));
    expect(player.campaign.sim).toMatchObject({
      finished: true,
      deaths: 0,
      ...(route === collecting && { collected: true }),
    });
  }
});
