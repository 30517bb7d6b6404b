// The Giants' Grave, which has no back wall.
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import type { Random } from '../../../kit/random.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import { multiples } from '../../terrain/profile.ts';
import { boneHeap, femur } from '../../underground/crypt/bones.ts';
import { CRYPT } from '../../underground/crypt/crypt.ts';
import { type Bay, HAZE_Z, type Lining, type Motif } from '../../underground/lining.ts';
import { dripstones, shard } from '../../underground/mine/crags.ts';
import { MINE } from '../../underground/mine/mine.ts';
import { UNTIERED } from './bays.ts';
import { buryBones } from './charnel.ts';
import { rib } from './giants.ts';
import { crown, greatSkull } from './great-skull.ts';
import { BASALT, BONE_MEAL, GIANT_BONE } from './materials.ts';
import { pate } from './remains.ts';

/** A ledge has a giant's head or ribs half sunk in it, and crags along its far edge. */
function furnishLedge(bay: Bay, random: Random): Motif {
  const place = vec(random.jitter(0.8), bay.floor(0), random.range(-6.5, -4));
  const isHead = bay.index % 3 === 0;
  return {
    opens: () => true,
    glows: isHead ? [{ kind: 'day', place: vec(0.8, 3.2, 2).add(place), power: 2.2 }] : [],
    model(builder) {
      const dice = builder.random;
      for (const x of spread(-1.6, 1.6, 4)) {
        const foot = vec(x, bay.floor(x) - 0.3, dice.range(-11.5, -9));
        shard(builder, foot, vec(dice.jitter(0.6), dice.range(0.5, 1.7)).add(foot), 0.8, BASALT);
      }
      if (!bay.isLevel || bay.taken === 'behind') return;
      rock(builder, place, BONE_MEAL, { size: vec(2, 0.45, 1.6), round: 1, columns: 9 });
      boneHeap(builder, vec(dice.jitter(1.4), bay.floor(0), -2.4), dice.range(0.5, 0.8));
      const lean = dice.pick(SIDES);
      if (isHead) {
        const size = Math.min(dice.range(1.2, 1.8), bay.headroom / 3);
        builder.at(
          { position: vec(0, size * 0.85).add(place), rotation: [-0.1, dice.jitter(0.5), lean * 0.3], scale: size },
          () => {
            greatSkull(builder, GIANT_BONE, 0);
            crown(builder);
          },
        );
        return;
      }
      for (const x of spread(-1.3, 1.3, 3)) {
        const height = dice.range(2, 5.5);
        const bow = [vec(x, -0.2), vec(x - lean * 0.6, height * 0.5), vec(x + lean * 0.7, height, 0.8)];
        rib(
          builder,
          bow.map((point) => point.add(place)),
          0.17,
        );
      }
    },
  };
}

export const ABYSS: Lining = {
  ...MINE,
  isDeep: true,
  tierHeight: UNTIERED,
  walls: [],
  bond: { course: 0.9, length: 1.3, wildness: 1, seed: 5 },
  soil: BONE_MEAL,
  lay: (builder, cell, relief) => MINE.lay(builder, cell, { ...relief, shade: relief.shade * 0.7 }),
  bury: buryBones,
  pave(builder, { left, right, floor, reach }) {
    const { random } = builder;
    for (const x of multiples(left, right, 0.12)) {
      const place = vec(x, floor(x) + 0.02, random.range(-3.5, reach(x) - 0.3));
      if (Math.abs(place.z) > 0.8 && random.chance(0.4)) pate(builder, { position: place.setY(place.y + 0.06) });
      else femur(builder, place, vec(random.jitter(1), 0, random.jitter(1)));
    }
  },
  hang(builder, { x, floor, ceiling }) {
    const { random } = builder;
    const longest = Math.min(2.6, (ceiling - floor) * 0.2);
    for (const z of [random.range(-9, -1.5), HAZE_Z + 0.3])
      dripstones(builder, vec(x, ceiling, z), -longest * random.range(0.25, 1), 4);
  },
  ring: CRYPT.ring,
  furnish: furnishLedge,
};
