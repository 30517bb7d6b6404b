import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { ascent } from '../../tests/support/maps.ts';
import { Understudy } from '../shell/understudy.ts';
import { Campaign } from './campaign/campaign.ts';
import { rehearse } from './rehearsal.ts';
import { EVENT } from './sim/state.ts';
import { ACT } from './view/acts/dawn/dawn.ts';
import { Scene } from './view/scene.ts';
import { StandIn } from './view/stand-in.ts';

const { open, spawn, solid, box, point } = ascent;
const setting = { act: ACT, comfort: { flashes: 1, theme: 'glacier' }, viewWidth: 1280 };

afterEach(() => vi.restoreAllMocks());

/** Gives what its scene saw on each tick, and the parts of the page that a player would notice. */
async function rehearsed({ level, rules }) {
  const seen = [];
  const { observe } = Scene.prototype;
  vi.spyOn(Scene.prototype, 'observe').mockImplementation(function (run) {
    seen.push({ far: run.runner.x > 4000, events: run.events });
    observe.call(this, run);
  });
  const shell = {
    game: { start: () => new Campaign(level, rules), vibration: () => 1 },
    content: signal({ levels: { level } }),
    settings: { options: signal({}) },
    view: { observe: vi.fn(), standIn: (course, run) => new StandIn(course, run, setting) },
    devices: { nextFrame: vi.fn(), vibrate: vi.fn() },
    saves: { save: vi.fn() },
  };
  Array.from(await rehearse(new Understudy(shell, { id: 'level' }), shell.view));
  return { seen, ...shell };
}

test('a rehearsal jumps and dashes from every checkpoint, and leaves the level that will be played as it was', async () => {
  const pieces = [point('checkpoint', 5000, 0), box('crumbling', 200, 400, -100, 0)];
  const { course, sim } = open(spawn(), solid(-2000, 200, -100, 0), solid(400, 9000, -100, 0), ...pieces).campaign;
  const before = JSON.stringify([course, sim]);
  const { seen } = await rehearsed(course);
  for (const far of [false, true])
    for (const event of [EVENT.jump, EVENT.dash])
      expect(seen.some((tick) => tick.far === far && tick.events & event)).toBe(true);
  expect(JSON.stringify([course, sim])).toBe(before);
});

test('a rehearsal that reaches the goal shows nothing, saves nothing, takes no press and shakes no pad', async () => {
  const { course } = open(spawn(), solid(-2000, 2000, -100, 0), box('goal', 200, 250, 0, 400)).campaign;
  const { seen, view, saves, devices } = await rehearsed(course);
  expect(seen.some(({ events }) => events & EVENT.goal)).toBe(true);
  for (const part of [view.observe, saves.save, devices.nextFrame, devices.vibrate])
    expect(part).not.toHaveBeenCalled();
});
