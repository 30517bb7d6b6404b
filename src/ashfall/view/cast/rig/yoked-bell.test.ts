import { Vector3 } from 'three';
import { expect, test } from 'vitest';
import { rehearse } from '../../../../../tests/support/rehearsals.ts';
import { BELL } from '../../../art/bodies/areas/village/bell-bearer/measures.ts';

const film = (cue, facing = 1) =>
  Array.from(rehearse({ subject: 'bell_bearer', facing }, cue), ({ cast, actor }) => {
    const { puppet } = actor.animator;
    const bell = puppet.joint('bell');
    const mouth = bell.toWorld(new Vector3(0, -BELL.drop, 0), new Vector3());
    return {
      tolls: cast.world.events.some(({ type }) => type === 'toll'),
      out: (bell.position.x - mouth.x) * facing,
      fromSpine: mouth.distanceTo(puppet.spine.position),
    };
  });

test.each([1, -1])('facing %i, the bell swings far out before a toll, and is home as it sounds', (facing) => {
  const ticks = film({ film: '200' }, facing);
  const toll = ticks.findIndex(({ tolls }) => tolls);
  const swings = ticks.slice(toll - 30, toll + 10).map(({ out }) => out);
  expect(Math.max(...swings.slice(0, 30))).toBeGreaterThan(0.7);
  expect(ticks[toll].out).toBeLessThan(Math.min(...swings) + 0.02);
});

test('the bell comes to rest on the back of its dead bearer', () => {
  const ticks = film({ film: ['death'] });
  expect(ticks[0].fromSpine).toBeGreaterThan(0.7);
  for (const { fromSpine } of ticks.slice(-40)) expect(fromSpine).toBeLessThan(0.3);
});
