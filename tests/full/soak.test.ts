// `SOAK_SEED=2` plays ten million other ticks.

import { describe, expect, test } from 'vitest';
import { AREAS } from '../../src/ashfall/campaign/areas.ts';
import { begin } from '../../src/ashfall/sim/fighter.ts';
import { ashfall, library } from '../support/maps.ts';
import { ascentLevel } from '../support/soak/ascent.ts';
import { ashfallLevel } from '../support/soak/ashfall.ts';
import { soak } from '../support/soak/soak.ts';

const SEED = Number(process.env.SOAK_SEED ?? 1) * 100_000;

/** For each level. A tick of Ashfall costs about seven of Ascent. */
const TICKS = { ascent: 308_000, area: 400_000, room: 50_000 };

test('ten million ticks of random input, over every level, break no rule', { timeout: 900_000 }, () => {
  const played = library.levels().map(({ id, game }, i) => {
    const seed = SEED + i * 1000;
    if (game === 'ascent') return soak(ascentLevel(id), TICKS.ascent, { seed });
    return soak(ashfallLevel(id, library.open(id).course, seed), AREAS.includes(id) ? TICKS.area : TICKS.room, {
      seed,
    });
  });
  expect(played.reduce((sum, ticks) => sum + ticks)).toBeGreaterThanOrEqual(10_000_000);
});

/** Plays a short stint from the spawn, and tampers with it after every tick. */
const planted = (level, plant) => () => soak({ ...level, starts: level.starts.slice(0, 1) }, 60, { plant });

describe('a planted fault is found', () => {
  const climb = ascentLevel('ascent/05');
  const inside = ({ left, right, bottom, top }) => ({ x: (left + right) / 2, y: (bottom + top) / 2 });

  test.each([
    ['every place and speed is finite', ({ sim }) => Object.assign(sim.runner, { vx: Number.NaN })],
    ['every number is finite', ({ state }) => Object.assign(state, { banner: Number.NaN })],
    ['nobody is alive inside', ({ sim, course }) => Object.assign(sim.runner, inside(course.level.solids[0]))],
    ['every meter is in its range', ({ sim }) => Object.assign(sim.runner, { spareDashes: 9 })],
    ['whoever leaves the world dies', ({ sim }) => Object.assign(sim.runner, { y: -1e5 })],
    ['a retry is at the checkpoint', ({ sim }) => Object.assign(sim, { events: -1, checkpoint: 0 })],
    ['nothing grows', ({ sim }) => sim.refills.push(0)],
    ['the game can be saved', ({ sim }) => Object.assign(sim, { deaths: -1 })],
    [
      'the save opens where it was left',
      (play) => Object.assign(Object.assign(play, { id: '' }).sim, { checkpoint: 0, events: 0 }),
    ],
    ['the retry key works', (play) => play.sim.tick === 60 && Object.assign(play, { step: () => play.sim.dying++ })],
    ['the goal can still be reached', ({ course }) => Object.assign(course, { rates: { ...course.rates, launch: 0 } })],
  ])('in Ascent: %s', (name, plant) => {
    expect(planted(climb, ({ play }) => plant(play))).toThrow(`it is not true that ${name}`);
  });

  const { spawn, solid, point } = ashfall;
  const husks = [20, 22, 24].map((x) => point('enemy', x, 0, { kind: 'husk' }));
  /** A road, and far along it a walled yard that nothing leads into or out of. */
  const walls = [-6, 60, 70].map((x) => solid(x, x + 1, 0, 20));
  const { course } = ashfall.open(spawn(), solid(-6, 71, -2, 0), walls, husks, point('wayshrine', -3, 0)).campaign;
  const road = ashfallLevel(AREAS[0], course, 1);
  const death = { type: 'death', fighter: 0 };
  const attack = (enemy) => begin(Object.assign(enemy, { state: 'attack' }), 'overhead');

  test.each([
    ['every place and speed is finite', ({ knight }) => Object.assign(knight, { vy: Number.NaN })],
    ['every number is finite', (sim) => Object.assign(sim, { embersEarned: Number.POSITIVE_INFINITY })],
    ['nobody is alive inside', ({ knight }) => Object.assign(knight, { y: -1 })],
    ['every meter is in its range', ({ knight }) => Object.assign(knight, { flasks: 9 })],
    ['enemies stay in the world', ({ enemies }) => Object.assign(enemies[0], { y: -99, state: 'approach' })],
    ['an encounter has at most two attackers', ({ enemies }) => enemies.map(attack)],
    ['nothing grows', ({ flags }) => flags.push('again')],
    ['every move, fall and death ends', ({ knight }) => Object.assign(knight, { action: 'drink', actionTick: 999 })],
    ['the knight is not trapped', ({ knight }) => Object.assign(knight, { x: 65, y: 0, ground: 0, action: 'idle' })],
    ['the bloodstain can be reached', (sim) => Object.assign(sim, { bloodstain: { x: 65, y: 0 }, events: [death] })],
    ['the game can be saved', (sim) => Object.assign(sim, { embers: 0.5 })],
    ['the save opens where it was left', ({ character }) => Object.assign(character, { trinkets: ['unknown'] })],
  ])('in Ashfall: %s', (name, plant) => {
    expect(planted(road, ({ play }) => plant(play.sim))).toThrow(`it is not true that ${name}`);
  });
});
