import { expect, test } from 'vitest';
import { ascent, has } from '../../../tests/support/maps.ts';
import { decodeSave, encodeSave } from '../../shell/saves/format.ts';
import { Campaign } from './campaign.ts';
import { SAVE_FORMAT } from './save.ts';

const { open, spawn, solid, point, box } = ascent;

function begin(id, save = undefined, checkpoint = 300, ...more) {
  const player = open(
    spawn(),
    solid(-99, 900, -99, 0),
    point('checkpoint', checkpoint, 0),
    box('goal', 600, 660, 0, 80),
    more,
  );
  const { level, rules } = player.campaign.course;
  const stored = save && decodeSave(SAVE_FORMAT, encodeSave(SAVE_FORMAT, save, 0)).data;
  player.campaign = new Campaign(level, rules, { id, save: stored });
  return player;
}

function after(player, script) {
  player.play(script);
  return player.campaign.save;
}

test('a save resumes at its checkpoint with its clock, in that level only', () => {
  const save = after(begin('a'), '70,right');
  expect(begin('a', save).campaign.sim).toMatchObject({ clock: 70, runner: { x: 300 } });
  expect(begin('b', save).campaign.sim).toMatchObject({ clock: 0, runner: { x: 0 } });
});

test('after a resume, a checkpoint that had been left is still not taken again', () => {
  const newer = point('checkpoint', 500, 0);
  const save = after(begin('a', undefined, 200, newer), '95,right');
  expect(after(begin('a', save, 200, newer), '70,left').run.checkpoint.x).toBe(500);
});

test('if a later map has moved the checkpoint, the level starts again and the records stay', () => {
  const save = after(begin('a', after(begin('a'), '200,right')), '70,right');
  const { campaign } = begin('a', save, 310);
  expect([campaign.sim.runner.x, campaign.save.records]).toEqual([0, save.records]);
});

test('records add up across levels and visits', () => {
  const first = after(begin('a'), '200,right');
  const { records } = after(begin('a', after(begin('b', first), '200,right')), '9,left / 200,right');
  expect(records).toEqual({ a: { ...first.records.a, completions: 2 }, b: first.records.a });
});

test('the collectible outlives closing the game only if it was taken before the checkpoint', () => {
  const resumed = (x) => {
    const star = point('collectible', x, 30);
    return begin('a', after(begin('a', undefined, 300, star), '90,right'), 300, star);
  };
  expect(resumed(460).campaign.sim.collected).toBe(false);
  const player = resumed(150);
  expect(after(player, '1,restart / 1').records).toEqual({});
  expect(after(player, '200,right').records.a.collected).toBe(true);
  expect(after(begin('a', player.campaign.save), '200,right').records.a.collected).toBe(true);
});

test.each(['speed 50', 'dashes 1', 'invincible on', 'practice'])(
  'a run with "%s" stays assisted through a save, and its time is kept apart',
  (command) => {
    const player = begin('a', after(begin('a'), `9,right / > ${command} / 60,right`));
    player.until('right', has('goal'));
    expect(player.campaign.save.records.a).toMatchObject({ best: 0, assistedBest: player.campaign.sim.clock });
    expect(after(player, '> restart / 1 / 200,right').records.a.best).toBeGreaterThan(0);
  },
);

test('turning an assist off does not clean the run, and holding restart with it on does not either', () => {
  const turnedOff = '> dashes 2 / 9,right / > dashes 0 / 200,right';
  const leftOn = '> dashes 2 / 9,right / 40,restart / 200,right';
  for (const script of [turnedOff, leftOn])
    expect(after(begin('a'), script).records.a).toMatchObject({ best: 0, completions: 1 });
});
