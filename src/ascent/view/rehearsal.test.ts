import { expect, test, vi } from 'vitest';
import { ascent } from '../../../tests/support/maps.ts';
import { EVENT } from '../sim/state.ts';
import { ACT } from './acts/dawn/dawn.ts';
import { rehearse } from './rehearsal.ts';
import { Scene } from './scene.ts';

const { open, spawn, solid, box, point } = ascent;
const setting = { act: ACT, comfort: { flashes: 1, theme: 'glacier' }, viewWidth: 1280 };

test('a rehearsal jumps and dashes from every checkpoint, and leaves the level that will be played as it was', () => {
  const pieces = [point('checkpoint', 5000, 0), box('crumbling', 200, 400, -100, 0)];
  const { course, sim } = open(spawn(), solid(-2000, 200, -100, 0), solid(400, 9000, -100, 0), ...pieces).campaign;
  const before = JSON.stringify([course, sim]);
  const seen = [];
  const observe = Scene.prototype.observe;
  const spy = vi.spyOn(Scene.prototype, 'observe').mockImplementation(function (run) {
    seen.push({ far: run.runner.x > 4000, events: run.events });
    observe.call(this, run);
  });
  Array.from(rehearse(course, setting));
  spy.mockRestore();
  for (const far of [false, true])
    for (const event of [EVENT.jump, EVENT.dash])
      expect(seen.some((tick) => tick.far === far && tick.events & event)).toBe(true);
  expect(JSON.stringify([course, sim])).toBe(before);
});
