import { expect, test } from 'vitest';
import { ashfall, has } from '../../../tests/support/maps.ts';
import { decodeSave, encodeSave } from '../../shell/saves/format.ts';
import { Campaign } from './campaign.ts';
import { FIRST_AREA, SAVE_FORMAT } from './save.ts';

const { open, spawn, solid, point, box } = ashfall;
const yard = [spawn(0, 0, { might: 99 }), solid(-9, 20, -2, 0), point('wayshrine', 1, 0), point('enemy', 12, 0)];

/** Plays a map as the first area, from a save that has been through its stored form. */
function begin(pieces, save = undefined) {
  const player = open(...pieces);
  const { level, rules } = player.campaign.course;
  const stored = save && decodeSave(SAVE_FORMAT, encodeSave(SAVE_FORMAT, save, 0)).data;
  player.campaign = new Campaign(level, rules, { id: FIRST_AREA, save: stored });
  return player;
}

function afterTheFight() {
  const player = begin(yard);
  player.play('1,interact / 100 / 200,right');
  while (player.now.embers === 0) player.play('1,light / 10');
  player.play('60');
  return player;
}

test('a save brings back the place, the health, the Embers and the dead', () => {
  const player = afterTheFight();
  const { x, y, hp } = player.now;
  const resumed = begin(yard, player.campaign.save);
  expect(resumed.play('60').at(-1)).toMatchObject({ x, y, hp, embers: 120, enemies: [{ state: 'dead' }] });
  expect([resumed.campaign.resumed, resumed.campaign.sim.wayshrine, begin(yard).campaign.resumed]).toEqual([
    true,
    0,
    false,
  ]);
});

test('reloading at every tick from a fatal fall to the respawn: alive, on safe ground, and no Embers doubled', () => {
  const player = afterTheFight();
  player.until('right', (line) => !line.grounded);
  while (!has('respawn')(player.now)) {
    const dead = player.play('1')[0].state === 'dead' || player.campaign.deaths > 0;
    const resumed = begin(yard, player.campaign.save).play('30').at(-1);
    expect(resumed).toMatchObject({ y: 0, grounded: true, state: 'idle', embers: dead ? 0 : 120 });
    expect(resumed.x === 1).toBe(dead);
  }
});

test('a moving platform is not safe ground', () => {
  const pieces = [spawn(), solid(-9, 1, -2, 0), box('mover', 1, 9, -1, 0, { dx: 640, period: 60 })];
  const player = begin(pieces);
  player.play('100,right');
  expect(begin(pieces, player.campaign.save).now.x).toBeLessThan(1.4);
});

test('where a later map has filled the saved place or taken its floor, the knight wakes at his Wayshrine', () => {
  const { save } = afterTheFight().campaign;
  for (const ground of [[solid(-9, 20, -2, 0), solid(5, 20, 0, 9)], [solid(-9, 4, -2, 0)]]) {
    expect(begin([spawn(), point('wayshrine', 1, 0), ground], save).now).toMatchObject({ x: 1, y: 0, embers: 120 });
  }
});
