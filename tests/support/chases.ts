// Chases on an endless floor, played through the real simulation.

import { bossOf, placeMinion } from '../../src/ascent/sim/chase.ts';
import { ascent, has, range } from './maps.ts';

const { open, spawn, solid, box, point } = ascent;

export const floor = solid(-3000, 20_000, -100, 0);

export const isDead = (line) => line.state === 'dead';

/** The runner stands at 0,0, and the boss has just been released from the left. */
export function chase(boss, { countdown = 40, phase = 1, objects = [] } = {}) {
  const onward = phase > 1 ? [point('checkpoint', 100, 0, { phase })] : [];
  const player = open(spawn(), floor, box('chase', -20, 20, 0, 300, { boss, countdown }), onward, objects);
  player.until('', has('chase'));
  return { player, run: player.campaign.sim, course: player.campaign.course };
}

export const minionsOf = ({ run, course }) =>
  range(bossOf(course).minions).map((i) => placeMinion(run.pursuit, i, course, { x: 0, y: 0 }));
