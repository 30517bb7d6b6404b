import { signal } from '@preact/signals';
import { afterEach, expect, test, vi } from 'vitest';
import { ascent } from '../../tests/support/maps.ts';
import { COMMON_ACTIONS } from '../core/input.ts';
import { DIRECTIONS } from './input/bindings.ts';
import { Devices } from './input/devices.ts';
import { Session } from './session.ts';

afterEach(() => vi.unstubAllGlobals());

/** `run` is the setting: hold or toggle. */
function open(run) {
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('document', { hidden: false });
  const start = () => ascent.open(ascent.spawn(), ascent.solid(-100, 900, -50, 0)).campaign;
  const game = { start, vibration: () => 0, actions: start().vocabulary.actions, toggles: { run: ['left', 'right'] } };
  const devices = new Devices({ options: signal({ run, deadZone: 0.2 }), bindings: signal(DIRECTIONS) }, game);
  const view = { show() {}, observe() {} };
  const content = signal({ levels: { a: {}, b: {} } });
  const session = new Session({ game, content, view, devices, saves: { release() {} } });
  return { devices, session };
}

test('a run that is toggled on does not start the next level by itself', async () => {
  const { devices, session } = open('toggle');
  const clockAfter = async (level, taps) => {
    session.practise(level);
    await session.loaded();
    for (const touched of [taps, []]) devices.touch(touched, 0);
    for (let i = 0; i < 10; i++) session.tick(session.visit.value, {});
    return session.visit.value.campaign.sim.clock;
  };
  expect([await clockAfter('a', ['right']), await clockAfter('b', [])]).toEqual([10, 0]);
});

test.each([
  ['hold', COMMON_ACTIONS.right],
  ['toggle', 0],
])('a stick pushed in a menu steers on resuming only if running is held: %s', (run, frame) => {
  const { devices, session } = open(run);
  const pad = { connected: true, mapping: 'standard', buttons: [], axes: [] };
  vi.stubGlobal('navigator', { getGamepads: () => [pad] });
  const tilt = (...axes) => {
    pad.axes = axes;
    devices.poll();
  };
  const closeMenu = devices.handle(() => true);
  // Right and down, of which only right is to count.
  tilt(0.6, 0.8);
  closeMenu();
  session.resume();
  expect(devices.nextFrame()).toBe(frame);
  tilt(0, 0);
  expect(devices.nextFrame()).toBe(0);
});
