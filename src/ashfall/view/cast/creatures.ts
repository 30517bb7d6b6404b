import { HUSK_CLIPS } from './clips/husk/husk.ts';
import { HUSK_REACTIONS } from './clips/husk/reactions.ts';
import { KNIGHT_ATTACKS } from './clips/knight/attacks.ts';
import { KNIGHT_CLIMBING } from './clips/knight/climbing.ts';
import { KNIGHT_DEFENCE } from './clips/knight/defence.ts';
import { KNIGHT_MOVEMENT } from './clips/knight/movement.ts';
import type { Clips } from './motion/clip.ts';
import { Cloak } from './rig/cloak.ts';
import { Harness } from './rig/harness.ts';
import type { Puppet, Trapping } from './rig/puppet.ts';
import { Spring } from './rig/spring.ts';

/** How one kind of fighter moves. */
export interface Creature {
  clips: Clips;
  /** Metres by which the end of its weapon stays off the floor. */
  weaponClearance: number;
  /** What it wears, in the order in which they are posed. */
  trappings(puppet: Puppet): Trapping[];
}

/** By `Fighter.kind`. */
export const CREATURES: Record<string, Creature> = {
  knight: {
    clips: { ...KNIGHT_MOVEMENT, ...KNIGHT_CLIMBING, ...KNIGHT_ATTACKS, ...KNIGHT_DEFENCE },
    weaponClearance: 0.05,
    trappings: (puppet) => [
      new Spring(puppet, { bone: 'plume', tail: [0, -0.35], stiffness: 0.09 }),
      new Spring(puppet, { bone: 'tabard', tail: [-0.35, 0.04], stiffness: 0.04 }),
      new Spring(puppet, { bone: 'scabbard', tail: [-0.86, 0], stiffness: 0.3 }),
      new Harness(puppet),
      new Cloak(puppet),
    ],
  },
  husk: {
    clips: { ...HUSK_CLIPS, ...HUSK_REACTIONS },
    weaponClearance: 0.3,
    trappings: (puppet) => [
      new Spring(puppet, { bone: 'shroud', tail: [-0.6, -0.1], stiffness: 0.004 }),
      new Spring(puppet, { bone: 'hair', tail: [-0.25, -0.15], stiffness: 0.02 }),
    ],
  },
};
