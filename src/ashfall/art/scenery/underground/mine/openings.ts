// The bays of a mine that lead the eye into the depth.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import type { Random } from '../../../kit/random.ts';
import { oreCart } from '../../parts/haulage.ts';
import { rope, SIDES, timber } from '../../parts/joinery.ts';
import type { Glow } from '../../shading/glows.ts';
import type { Bay, Motif } from '../lining.ts';
import { boulder, dripstones, spoil } from './crags.ts';
import { brokenLadder, hangingBucket, pitLamp, stores } from './gear.ts';
import { crystals } from './ore.ts';
import { isWorkedOut, MINE_WALLS } from './pillars.ts';
import { railway, timberSet } from './timbering.ts';

const SETS = [-2.1, -4, -6.7, -9.3];
const LAMP_DROP = 0.55;

interface Mouth {
  x: number;
  half: number;
  height: number;
  /** 2 is an ellipse, and more is squarer. */
  squareness: number;
}

/** Whether a point is within a ragged arch. */
function isIn({ x: middle, half, height, squareness }: Mouth, x: number, y: number): boolean {
  const ragged = 0.8 + noise(x * 1.1, y * 1.1, Math.round(half * 100)) * 0.4;
  const rise = y > 0 ? y / height : -y / 1.2;
  return Math.abs((x - middle) / half) ** squareness + rise ** squareness < ragged;
}

/** A timbered road that runs straight away from the camera, with rails and far lamps. */
export function gallery(bay: Bay, random: Random): Motif {
  const height = Math.min(bay.headroom - 0.45, random.range(3, 3.5));
  const half = random.range(1.35, 1.6);
  const bend = random.jitter(0.9);
  const middleAt = (z: number) => bend * ((z - SETS[0]) / 9) ** 2;
  const lamps = SETS.filter((_, i) => i > 0 && (i === 2 || random.chance(0.5))).map((z) =>
    vec(middleAt(z) + random.pick(SIDES) * half * 0.55, height - LAMP_DROP - 0.1, z + 0.3),
  );
  const portal = { x: 0, half: half + 0.25, height: height + 0.2, squareness: 5 };
  const cartZ = random.pick([-3.4, -5.2, -7.4]);
  return {
    opens: (wall, x, y) => (wall > 0 ? isWorkedOut(bay, wall, x, y) : isIn(portal, x, y)),
    glows: lamps.map((place) => ({ kind: 'flame', place, power: 2 })),
    model(builder) {
      for (const z of SETS) timberSet(builder, vec(middleAt(z), bay.floor(0), z), half, height);
      for (const lamp of lamps) pitLamp(builder, lamp, LAMP_DROP);
      const [near, far] = [SETS[0], SETS[3]].map((z) => vec(middleAt(z) - half * 0.7, height - 0.2, z));
      rope(builder, near, far, 0.5, 0.02);
      if (bay.tier > 0 || bay.taken === 'behind') return;
      const along = (z: number) => vec(middleAt(z), bay.floor(middleAt(z)), z);
      railway(builder, (t) => along(mix(-1.9, -11.5, t)), 6);
      if (builder.random.chance(0.65))
        builder.at({ position: along(cartZ), rotation: [0, Math.PI / 2 + builder.random.jitter(0.35)] }, () =>
          oreCart(builder),
        );
      if (bay.taken) return;
      const side = builder.random.pick(SIDES);
      stores(builder, side * (half + 0.35), side * (half + 0.9), (x) => vec(x, bay.floor(x), -1.8));
    },
  };
}

/** The wreck of a staging, far enough back to be only a shape in the haze. */
function staging(builder: MeshBuilder, x: number, z: number, height: number): void {
  const { random } = builder;
  for (const side of SIDES) {
    timber(builder, vec(x + side * 0.8, -0.3, z), vec(x + side * 0.7, height + random.range(0.2, 0.9), z), 0.16);
    timber(builder, vec(x + side * 0.8, 0.3, z), vec(x - side * 0.7, height - 0.2, z), 0.09);
  }
  timber(builder, vec(x - 1.3, height, z), vec(x + 1.5, height + random.jitter(0.15), z), [0.14, 0.6]);
  brokenLadder(builder, vec(x - 1.4, 0, z + 0.6), vec(x - 0.9, height + 0.3, z + 0.3));
  hangingBucket(builder, vec(x + 1.3, height, z + 0.2), random.range(0.3, 0.9));
}

/** A natural cave that they broke into. Daylight falls in it from a crack, or ore glows. */
export function grotto(bay: Bay, random: Random): Motif {
  const { headroom, tier } = bay;
  const isVast = headroom > 6.5 || tier > 0;
  const mouth = {
    x: random.jitter(0.3),
    half: random.range(1.9, 2.4),
    height: Math.min(headroom - 0.3, 4.5),
    squareness: 2.6,
  };
  const hasOre = random.chance(0.3);
  const heart = vec(random.jitter(0.9), 0, random.pick([-4.3, -7]));
  const glow: Glow = { kind: hasOre ? 'ember' : 'day', place: vec(0, hasOre ? 0.9 : 1.7, 0.6).add(heart), power: 3 };
  return {
    opens: (wall, x, y) => (wall > 0 || isVast ? isWorkedOut(bay, wall, x, y) : isIn(mouth, x, y)),
    glows: tier > 0 ? [] : [glow],
    model(builder) {
      const { random } = builder;
      for (const z of MINE_WALLS) {
        const side = random.pick(SIDES);
        const at = (x: number) => vec(x, bay.floor(x) - 0.1, z + 0.4);
        if (headroom < 7)
          dripstones(builder, vec(side * 0.6, headroom - 0.4, z - 0.2), -headroom * random.range(0.2, 0.35), 5);
        if (tier > 0) continue;
        dripstones(builder, at(-side * random.range(0.8, 1.4)), random.range(0.8, 1.8), 3);
        boulder(builder, at(side * 1.6), vec(0.6, 0.7, 0.5));
      }
      if (tier > 0 || bay.taken === 'behind') return;
      const foot = heart.clone().setY(bay.floor(heart.x));
      spoil(builder, foot, vec(1, 0.55, 0.7));
      if (hasOre) crystals(builder, vec(0, 0.3, 0.2).add(foot), vec(0, 1), random.range(0.9, 1.4));
      if (random.chance(0.6))
        staging(builder, random.jitter(1), heart.z === -7 ? -4.5 : -7.2, Math.min(headroom - 1.2, 2.6));
    },
  };
}
