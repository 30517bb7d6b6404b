import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { ascent } from '../../tests/support/maps.ts';
import { Devices } from './input/devices.ts';
import { Session } from './session.ts';

afterEach(() => vi.unstubAllGlobals());

test('a run that is toggled on does not start the next level by itself', async () => {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { hidden: false });
  const start = () => ascent.open(ascent.spawn(), ascent.solid(-100, 900, -50, 0)).campaign;
  const game = { start, vibration: () => 0, actions: start().vocabulary.actions, toggles: { run: ['left', 'right'] } };
  const devices = new Devices({ options: signal({ run: 'toggle' }) }, game);
  const view = { show() {}, observe() {} };
  const content = signal({ levels: { a: {}, b: {} } });
  const session = new Session({ game, content, view, devices, saves: { release() {} } });
  const clockAfter = async (level, taps) => {
    session.practise(level);
    await session.loaded();
    for (const touched of [taps, []]) devices.touch(touched, 0);
    for (let i = 0; i < 10; i++) session.tick(session.visit.value, {});
    return session.visit.value.campaign.sim.clock;
  };
  expect([await clockAfter('a', ['right']), await clockAfter('b', [])]).toEqual([10, 0]);
});
