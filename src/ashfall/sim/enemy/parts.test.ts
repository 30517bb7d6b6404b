import { describe, expect, test } from 'vitest';
import { BARE, enemy, floor, order, pacify, taken, yard } from '../../../../tests/support/fights.ts';
import { ashfall, eventsOf, has, range } from '../../../../tests/support/maps.ts';
import { begin, reloaded } from '../../../../tests/support/pilgrim.ts';
import { FIRST_AREA } from '../../campaign/areas.ts';
import { rematchesIn, startCampaign } from '../../campaign/rematch.ts';
import { readStrides } from '../../campaign/strides.ts';
import { destroy, suffer } from '../combat/health.ts';
import { moveOf } from '../fighter.ts';
import { sceneOf } from '../step.ts';
import { slainIn } from './boss.ts';
import { ticksLeft } from './parts.ts';

const STURDY = { ...BARE, vigor: 99 };
const [BASS, ALTO, TREBLE] = range(3);

const singers = (x) => ['bass', 'alto', 'treble'].map((kind, i) => enemy(kind, x + i * 3, { encounter: 'choir' }));
const calm = () => pacify(yard(STURDY, singers(1.8)));
const partsOf = (player) => player.campaign.sim.enemies;
const poolOf = (player) => partsOf(player)[BASS].maxHp;
const healthOf = (player) => partsOf(player).map(({ hp }) => Math.round(hp));
const singing = (player) => partsOf(player).flatMap(({ hp, kind }) => (hp > 0 ? [kind] : []));

/** Takes a share of the pool through one body, and gives the events of that and of the next tick. */
function wear(player, part, share) {
  const { sim, course } = player.campaign;
  sim.events = [];
  suffer(sim.enemies[part], 'fall', poolOf(player) * share, sceneOf(sim, course));
  return [{ events: [...sim.events] }, ...player.play('1')];
}

/** A journey that has just come through the fog, and sat out the entrance. */
function sealedIn() {
  const player = begin([ashfall.spawn(0, 0, STURDY), floor, ashfall.box('arena', 4, 24, 0, 8), singers(14)]);
  player.until('right', () => player.campaign.sim.arena === 0);
  player.play('2');
  expect(partsOf(player).map(({ action }) => action)).toEqual(['entrance', 'entrance', 'entrance']);
  player.until('', () => partsOf(player)[BASS].action !== 'entrance');
  return player;
}

const slay = (player) => [BASS, TREBLE, ALTO].flatMap((part) => wear(player, part, 0.34));

describe('the pool', () => {
  test('is the sum of the three, and a blow on one drains it for all', () => {
    const player = calm();
    const { enemies } = player.campaign.course.rules;
    expect(poolOf(player)).toBe(enemies.bass.hp + enemies.alto.hp + enemies.treble.hp);
    const [{ damage }] = eventsOf(player.until('light', has('hit')), 'hit');
    expect(healthOf(player)).toEqual(range(3).map(() => Math.round(poolOf(player) - damage)));
  });

  test('emptied at a stroke ends all three, with one death and one payment', () => {
    const player = calm();
    expect(eventsOf(wear(player, ALTO, 1), 'death')).toHaveLength(1);
    expect([singing(player), player.campaign.sim.embers]).toEqual([[], 4500]);
  });
});

describe('at each third', () => {
  test('the one who has taken most is silenced, whoever was struck last, and nothing is paid', () => {
    const player = calm();
    wear(player, TREBLE, 0.2);
    wear(player, BASS, 0.13);
    expect(singing(player)).toHaveLength(3);
    const lines = wear(player, ALTO, 0.01);
    expect(eventsOf(lines, 'silenced')).toMatchObject([{ fighter: TREBLE + 1 }]);
    expect(eventsOf(lines, 'death')).toEqual([]);
    expect(partsOf(player).map(({ action }) => action)).toEqual(['swell', 'swell', 'death']);
    expect(player.campaign.sim).toMatchObject({ embers: 0, flags: [] });
  });

  test('the count begins afresh', () => {
    const player = calm();
    wear(player, BASS, 0.16);
    wear(player, TREBLE, 0.18);
    wear(player, BASS, 0.15);
    wear(player, ALTO, 0.18);
    expect(singing(player)).toEqual(['bass']);
  });

  test('those who are left strike sooner and harder', () => {
    const tolls = [[], [TREBLE], [TREBLE, ALTO]].map((lost) => {
      const player = calm();
      for (const part of lost) wear(player, part, 0.34);
      const lines = order(player, 'toll').until('', has('hit'));
      return { ticks: lines.length, damage: taken(lines)[0].damage };
    });
    for (const i of [1, 2]) {
      expect(tolls[i].ticks).toBeLessThan(tolls[i - 1].ticks);
      expect(tolls[i].damage).toBeGreaterThan(tolls[i - 1].damage);
    }
  });
});

test('they go round: each has its share of the turns, and none begins until the last is nearly done', () => {
  const player = yard(STURDY, singers(3));
  const { sim, course } = player.campaign;
  const turns = [0, 0, 0];
  sim.assists.damage = 0;
  for (const _ of range(3000)) {
    for (const { fighter } of eventsOf(player.play('1'), 'windUp')) {
      if (sim.enemies[fighter - 1].attackedAt !== sim.tick) continue;
      turns[fighter - 1]++;
      for (const other of sim.enemies.filter((one) => one.id !== fighter && moveOf(one, course)))
        expect(ticksLeft(moveOf(other, course), other.actionTick, course.movesets[other.moveset])).toBeLessThanOrEqual(
          course.rules.enemies[other.kind].boss.overlap,
        );
    }
  }
  expect(Math.min(...turns)).toBeGreaterThanOrEqual(5);
});

describe('as one boss', () => {
  test('it keeps its fog until the last voice, then pays once, counts once and never returns', () => {
    const player = sealedIn();
    const { sim, course } = player.campaign;
    for (const part of [BASS, TREBLE]) wear(player, part, 0.34);
    expect([sim.arena, slainIn(sim, course)]).toEqual([0, []]);
    wear(player, ALTO, 0.34);
    expect([sim.arena, sim.embers, slainIn(sim, course).length]).toEqual([-1, 4500, 1]);
    expect(singing(reloaded(player))).toEqual([]);
  });

  test('a death brings all three back whole, and leaves one phantom that was not cut short by a silencing', () => {
    const player = sealedIn();
    player.play('20');
    wear(player, BASS, 0.34);
    player.play('20');
    const { sim, course } = player.campaign;
    destroy(sim.knight, 'fall', sceneOf(sim, course));
    player.until('', has('respawn'));
    expect(partsOf(player)).toMatchObject(range(3).map(() => ({ hp: poolOf(player), phase: 0, taken: 0 })));
    const { attempt } = player.campaign.save;
    const strides = readStrides(attempt);
    expect(attempt.boss).toBe(course.level.enemies[BASS].key);
    expect(Math.max(...strides.map(({ at }) => Math.abs(at[0] - strides[0].at[0])))).toBeLessThan(2000);
  });

  test('a save in mid-fight resumes outside the fog, with all three whole', () => {
    const player = sealedIn();
    wear(player, ALTO, 0.4);
    const resumed = reloaded(player);
    expect(healthOf(resumed)).toEqual(range(3).map(() => poolOf(player)));
    expect(resumed.play('1').at(-1).x).toBeLessThan(4);
  });

  test('it has one rematch, with all three and no entrance, which is won at the last voice and pays nothing', () => {
    const player = sealedIn();
    slay(player);
    const { save, course } = player.campaign;
    const { level, rules } = course;
    const posts = rematchesIn(level, rules, save, FIRST_AREA);
    expect(posts).toHaveLength(1);
    player.campaign = startCampaign(level, rules, { id: FIRST_AREA, save, challenge: posts[0].key });
    player.play('3');
    expect(partsOf(player).map(({ action }) => action)).toEqual(['alert', 'alert', 'alert']);
    for (const part of [BASS, TREBLE]) wear(player, part, 0.34);
    partsOf(player)[ALTO].pause = 1e6;
    player.play('320');
    expect(player.campaign).toMatchObject({ finished: false, best: undefined });
    const { sim } = player.campaign;
    Object.assign(sim.enemies[ALTO], { hp: 1, x: sim.knight.x + 1.2 });
    player.until('right,light', has('death'));
    player.until('', () => player.campaign.finished);
    expect([sim.embers, Object.keys(player.campaign.save.rematches)]).toEqual([0, ['choir']]);
  });
});
