import { expect, test } from 'vitest';
import { enemy, floor } from '../../../tests/support/fights.ts';
import { ashfall, has } from '../../../tests/support/maps.ts';
import { begin, perish } from '../../../tests/support/pilgrim.ts';
import { FIRST_AREA } from './areas.ts';
import { Rematch, startCampaign } from './rematch.ts';

const { spawn, box } = ashfall;

/** A save with a greatsword and Embers, and the challenge of its boss. */
function challenge({ beaten = true, rematches = undefined } = {}) {
  const player = begin([
    spawn(0, 0, { weapon: 'greatsword', vigor: 30, embers: 700 }),
    floor,
    box('arena', 4, 24, 0, 8),
    enemy('cadwyn', 18),
    enemy('husk', -9),
  ]);
  const { level, rules } = player.campaign.course;
  const { key } = level.enemies[0];
  const save = { ...player.campaign.save, flags: { [FIRST_AREA]: beaten ? [key] : [] }, rematches };
  player.campaign = startCampaign(level, rules, { id: FIRST_AREA, save, challenge: key });
  return { player, save };
}

function win(player, after) {
  const { sim } = player.campaign;
  player.play(`${after}`);
  Object.assign(sim.enemies[0], { hp: 1, phase: 1 });
  sim.knight.x = sim.enemies[0].x - 1.5;
  const { tick } = player.until('right,light', has('death')).at(-1);
  expect(player.campaign.milestone).toBe(true);
  player.until('', () => player.campaign.finished);
  return tick;
}

test('only a beaten boss can be fought again', () => {
  expect(challenge({ beaten: false }).player.campaign).not.toBeInstanceOf(Rematch);
});

test("it starts at once, with the save's knight, no entrance and nobody else; and again after a death", () => {
  const { player } = challenge();
  const { sim } = player.campaign;
  for (const _ of [1, 2]) {
    expect(player.play('3').at(-1)).toMatchObject({ maxHp: 520, embers: 0, enemies: [{ kind: 'cadwyn', hp: 1450 }] });
    expect([sim.arena, sim.enemies[0].action, sim.character.gear.weapon]).toEqual([0, 'alert', 'greatsword']);
    perish(player);
    player.until('', has('respawn'));
  }
});

test('a win changes nothing in the save but the best time, which a slower win leaves', () => {
  const { player, save } = challenge();
  const ticks = win(player, 5);
  expect(player.campaign.save).toEqual({ ...save, rematches: { cadwyn: ticks } });
  expect(player.campaign.bout).toMatchObject({ ticks, record: true });
  player.play('> restart / 3');
  expect(player.campaign.sim.enemies[0].action).toBe('alert');
  win(player, 30);
  expect(player.campaign.bout.ticks).toBeGreaterThan(ticks);
  expect(player.campaign.bout.record).toBe(false);
  expect(player.campaign.save.rematches).toEqual({ cadwyn: ticks });
});

test.each([
  ['damage 50', 'damage 100'],
  ['slow on', 'slow off'],
])('a time is not kept if "%s" held for any of it', (...commands) => {
  const { player, save } = challenge({ rematches: { cadwyn: 9000 } });
  for (const command of commands) {
    player.campaign.command(command);
    player.play('2');
  }
  win(player, 5);
  expect(player.campaign.save).toEqual(save);
});

test('a win that he does not outlive is still shown with its time', () => {
  const { player } = challenge();
  const { sim } = player.campaign;
  player.play('5');
  Object.assign(sim.enemies[0], { hp: 1, phase: 1 });
  sim.knight.x = sim.enemies[0].x - 1.5;
  const { tick } = player.until('right,light', has('death')).at(-1);
  perish(player);
  player.until('', () => player.campaign.finished);
  expect(player.campaign.bout).toMatchObject({ ticks: tick, record: true });
});

test('on a new journey, a boss who is alive again can still be fought again', () => {
  const { player, save } = challenge({ beaten: false });
  const { level, rules } = player.campaign.course;
  const progress = { id: FIRST_AREA, save: { ...save, renewals: 1 }, challenge: level.enemies[0].key };
  expect(startCampaign(level, rules, progress)).toBeInstanceOf(Rematch);
});
