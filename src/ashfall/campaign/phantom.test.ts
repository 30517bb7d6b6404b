import { expect, test } from 'vitest';
import { BARE, enemy, floor } from '../../../tests/support/fights.ts';
import { ashfall, has } from '../../../tests/support/maps.ts';
import { begin, perish, reload, reloaded } from '../../../tests/support/pilgrim.ts';
import { readStrides } from './strides.ts';

const { spawn, box } = ashfall;
const lair = (shift = 0) => [
  spawn(shift, 0, { ...BARE, vigor: 99 }),
  floor,
  box('arena', 2 + shift, 24 + shift, 0, 8),
  enemy('cadwyn', 12 + shift),
];
const DANCE = '20,right / 1,jump / 50,right / 1,right,roll / 40 / 1,light / 60 / 1,heavy / 60,left / 60,block / 90';
const poseOf = ({ x, y, action, actionTick, facing }) => ({ x, y, action, actionTick, facing });

function enter(player) {
  const { sim } = player.campaign;
  player.until('right', () => sim.arena >= 0);
  while (player.campaign.sim.enemies[0].action === 'entrance' || sim.enemies[0].state === 'idle') player.play('1');
  return player;
}

/** The poses of someone on each tick of a script. */
function poses(player, script, who) {
  const seen = [];
  const { campaign } = player;
  const step = campaign.step.bind(campaign);
  campaign.step = (input) => {
    step(input);
    const fighter = who(campaign.sim);
    if (fighter) seen.push(poseOf(fighter));
  };
  player.play(script);
  campaign.step = step;
  return seen;
}

const phantomIn = (player, ticks) => poses(player, `${ticks}`, ({ phantom }) => phantom?.knight);

function expectToRepeat(shown, danced, shift = 0) {
  const lead = shown.findIndex(({ action }) => action === 'jump') - danced.findIndex(({ action }) => action === 'jump');
  for (const [i, { x, y, ...doing }] of danced.entries()) {
    expect(shown[i + lead]).toMatchObject(doing);
    expect(Math.hypot(shown[i + lead].x - x - shift, shown[i + lead].y - y)).toBeLessThan(0.05);
  }
}

function tryOnce() {
  const player = enter(begin(lair()));
  expect(player.campaign.sim.phantom).toBeUndefined();
  const danced = poses(player, DANCE, ({ knight }) => knight);
  perish(player);
  player.until('', has('respawn'));
  return { player, danced };
}

test('the next attempt has a phantom who does what the knight did, and then dies and fades', () => {
  const { player, danced } = tryOnce();
  expect(player.campaign.sim.phantom).toBeUndefined();
  const shown = phantomIn(enter(player), 900);
  expectToRepeat(shown, danced);
  expect([shown.at(-1).action, player.campaign.sim.phantom]).toEqual(['death', undefined]);
});

test('he outlives a reload, and moves with an arena that is moved', () => {
  const { player, danced } = tryOnce();
  const { save } = player.campaign;
  expect(readStrides(save.attempt).length).toBeLessThan(danced.length / 5);
  expectToRepeat(phantomIn(enter(begin(lair(5), { ...save, outing: undefined })), 500), danced, 5);
});

test('he changes nothing in the fight', () => {
  const { player } = tryOnce();
  const { save } = player.campaign;
  const [haunted, alone] = [save, { ...save, attempt: undefined }].map((one) => enter(reload(player, one)).play(DANCE));
  expect(haunted).toEqual(alone);
});

test('one whose moves the rules no longer have is forgotten', () => {
  const { player } = tryOnce();
  const { save } = player.campaign;
  save.attempt.actions[2] = 'cartwheel';
  expect(phantomIn(enter(reload(player, save)), 60)).toEqual([]);
});

test.each(['-1,99;', ',99,,,99;', ',99;,-104;', ',99,x;'])('strides edited to %s show no phantom', (edit) => {
  const { player } = tryOnce();
  const { save } = player.campaign;
  expect(phantomIn(enter(reload(player, { ...save, attempt: { ...save.attempt, strides: edit } })), 60)).toEqual([]);
});

test('a save does not change as the fight goes on', () => {
  const player = enter(begin(lair()));
  player.play('20,right');
  const { save } = player.campaign;
  const copy = structuredClone(save);
  player.play(DANCE);
  perish(player);
  expect(save).toEqual(copy);
});

test('the save keeps none once the boss is dead', () => {
  const { player } = tryOnce();
  const { sim } = enter(player).campaign;
  sim.enemies[0].hp = 1;
  sim.knight.x = sim.enemies[0].x - 1.5;
  player.until('right,light', has('death'));
  expect(reloaded(player).campaign.save.attempt).toBeUndefined();
});
