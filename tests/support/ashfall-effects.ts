// A street on which enemies do only what a test tells them to, watched by the real cast.

import { beginAttack } from '../../src/ashfall/sim/fighter.ts';
import { sceneOf } from '../../src/ashfall/sim/step.ts';
import { watch } from './ashfall-cast.ts';
import { ashfall } from './maps.ts';

const { open, spawn, solid, point } = ashfall;

export const enemy = (kind, x) => point('enemy', x, 0, { kind });

export const happened =
  (type) =>
  ({ events }) =>
    events.some((event) => event.type === type);

export function staged(pieces, comfort = { flashes: 1 }) {
  const player = open(spawn(0, 0, { level: 10 }), solid(-60, 60, -1, 0), pieces);
  const { sim, course } = player.campaign;
  const cast = watch(player, comfort);
  for (const other of sim.enemies)
    Object.assign(other, { state: 'reposition', pause: 9999, facing: other.x > 0 ? -1 : 1 });
  return {
    ...cast,
    course,

    /** Makes the first enemy begin a move, and returns the move. */
    attack(name) {
      const [attacker] = sim.enemies;
      attacker.state = 'attack';
      beginAttack(attacker, name, sceneOf(sim, course));
      return course.movesets[attacker.moveset][name];
    },
  };
}
