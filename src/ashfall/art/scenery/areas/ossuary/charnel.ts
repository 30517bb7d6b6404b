// The Charnel Stair: galleries built of their own dead, with the ore road running through them.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import type { Random } from '../../../kit/random.ts';
import { ashlar } from '../../underground/crypt/arcade.ts';
import { femur } from '../../underground/crypt/bones.ts';
import { CRYPT } from '../../underground/crypt/crypt.ts';
import type { Bay, Lining, Motif } from '../../underground/lining.ts';
import { railway } from '../../underground/mine/timbering.ts';
import { HALF_BAY, isInArch, piersOf, springOf, WALL_Z } from './bays.ts';
import { fanVault, packBones, skullColumn, spinalArch } from './bonework.ts';
import { caveIn } from './cave-in.ts';
import { fillingOf, RAILS_Z } from './fillings.ts';
import { pate } from './remains.ts';

/** Metres of headroom over which a fan of ribs would be seen to carry nothing. */
const HIGHEST_VAULT = 9.5;

export function furnishCharnel(bay: Bay, random: Random): Motif {
  const spring = springOf(bay);
  const { glows, model } = fillingOf(bay)(bay, spring, random);
  return {
    opens: (_wall, x, y) => isInArch(bay, x, y),
    glows,
    model(builder) {
      spinalArch(builder, vec(0, spring, WALL_Z + 0.15));
      for (const foot of piersOf(bay, WALL_Z + 0.15)) {
        skullColumn(builder, foot, spring - foot.y);
        if (bay.tier === 0 && bay.headroom < HIGHEST_VAULT)
          fanVault(builder, foot.clone().setY(spring), Math.min(3, bay.headroom - spring + 0.2));
      }
      if (bay.tier > 0) ashlar(builder, vec(-HALF_BAY, -0.3, WALL_Z), vec(HALF_BAY, -0.3, WALL_Z), [0.3, 0.4]);
      model(builder);
    },
  };
}

/** Rock that is full of bones. */
export function buryBones(builder: MeshBuilder, place: Vector3): void {
  const { random } = builder;
  const position = place.clone().setZ(0.16);
  if (random.chance(0.08)) pate(builder, { position, rotation: [0, 0, random.jitter(1)], scale: 1.3 });
  else if (random.chance(0.06)) femur(builder, position, vec(1, random.jitter(1)));
}

export const CHARNEL: Lining = {
  ...CRYPT,
  isDeep: true,
  walls: [WALL_Z],
  lay: (builder, cell, relief) => (relief.jamb > 0 ? packBones(builder, cell) : CRYPT.lay(builder, cell, relief)),
  bury: buryBones,
  pave(builder, stretch) {
    const { left, right, floor } = stretch;
    CRYPT.pave(builder, stretch);
    if (floor(left) === floor(right)) railway(builder, (t) => vec(left + (right - left) * t, floor(left), RAILS_Z), 1);
  },
  choke: caveIn,
  furnish: furnishCharnel,
};
