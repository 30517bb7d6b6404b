// The trees that carry the canopy. They are as tall as the level asks, and in leaf all the way up.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { compass, mix, spline, vec } from '../../../kit/curves.ts';
import type { Material } from '../../../kit/material.ts';
import type { Random } from '../../../kit/random.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { SIDES, spaced, spread } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { brackets, vine } from './growth.ts';
import { beard, heap } from './leafage.ts';
import { CROWNS, IVY, MOSSY_BARK, OLD_BARK } from './materials.ts';
import { bole, chooseTrunk, pith, type Trunk } from './trees.ts';

/** Metres up at which limbs begin. Below that, the wood's own oaks fill the view. */
const LOWEST_LIMB = 8;

/** A giant stands nearly plumb, so that it is behind the same place at every height. */
export const chooseGiant = (random: Random, girth: number, height: number): Trunk => ({
  ...chooseTrunk(random, girth, height),
  lean: random.jitter(0.6),
});

interface Arm {
  from: Vector3;
  side: number;
  radius: number;
  leaves: Material;
}

/** It climbs too steeply, and too far back, to be taken for a floor. */
function arm(builder: MeshBuilder, { from, side, radius, leaves }: Arm): void {
  const { random } = builder;
  const reach = vec(side * random.range(3, 5), random.range(2, 3.4), random.range(-2.2, -0.6));
  const along = (out: number, up: number) =>
    random
      .offset(0.25)
      .add(vec(out, up, out).multiply(reach))
      .add(from);
  const path = spline([from, along(0.4, 0.3), along(0.7, 0.75), along(1, 1)]);
  tube(builder, path, random.pick([OLD_BARK, MOSSY_BARK]), {
    radius: [radius * 1.3, radius * 0.7, radius * 0.5, 0.05],
    segments: 7,
    sides: 6,
  });
  heap(builder, path(1), leaves, { radius: random.range(1.5, 2.1), sprays: 34 });
  const twig = vec(side * random.range(1, 2), random.range(-1, -0.2), random.jitter(0.8)).add(path(0.6));
  rod(builder, path(0.5), twig, OLD_BARK, { radius: [radius * 0.35, 0.03] });
  heap(builder, twig, leaves, { radius: random.range(0.9, 1.3), sprays: 18 });
  for (const t of spread(0.3, 0.85, 4)) beard(builder, path(t + random.jitter(0.06)), random.range(0.7, 2.2));
  if (random.chance(0.4)) vine(builder, path(0.7), random.range(2.5, 4.5));
}

/** A liana that winds up the trunk, with ivy and fungi on the side that is seen. */
function clothe(builder: MeshBuilder, trunk: Trunk): void {
  const { random } = builder;
  const { girth, height } = trunk;
  const turn = random.pick(SIDES) * random.range(0.7, 1);
  const onBark = (y: number, angle: number) =>
    compass(angle)
      .multiplyScalar(girth * (1.02 - (y / height) * 0.25))
      .add(pith(trunk, y));
  const liana = (t: number) => onBark(t * height, t * height * turn);
  tube(builder, liana, MOSSY_BARK, { radius: girth * 0.09, segments: Math.ceil(height * 1.6), sides: 4 });
  for (const y of spaced(2, height, 0.22)) {
    if (Math.cos(y * turn) < 0) continue;
    const reach = vec(random.jitter(0.45), -0.5, 0.2);
    leafCard(builder, IVY, { cutout: 'spray', root: onBark(y, y * turn + random.jitter(0.3)), reach, width: 0.65 });
  }
  for (let y = random.range(4, 12); y < height; y += random.range(7, 14))
    brackets(builder, onBark(y, random.jitter(0.9)).multiply(vec(1, 1, 0.85)), 3);
}

/** About its foot. */
export function growGiant(builder: MeshBuilder, trunk: Trunk): void {
  const { random } = builder;
  const leaves = random.pick(CROWNS);
  bole(builder, trunk, true);
  builder.detail(() => {
    clothe(builder, trunk);
    let side: number = random.pick(SIDES);
    for (let y = trunk.height - 1.5; y > LOWEST_LIMB; y -= random.range(2.4, 4.2)) {
      arm(builder, { from: pith(trunk, y), side, radius: trunk.girth * 0.33, leaves });
      side = -side;
    }
    heap(builder, pith(trunk, trunk.height), leaves, { radius: 2.8, sprays: 44 });
  });
}

/** Its crown is at its point. */
export const giant: PieceMaker = (choices) => {
  const girth = choices.range(0.9, 1.6);
  return {
    width: girth * 3,
    covers: [-girth, girth],
    aloft: true,
    model(builder, { ground }) {
      const foot = ground(0, 0);
      builder.at({ position: vec(0, foot) }, () => growGiant(builder, chooseGiant(builder.random, girth, -foot)));
    },
  };
};

/** A column in tiers of leaves, for the far ranks. */
export function farGiant(builder: MeshBuilder, height: number): void {
  const { random } = builder;
  const trunk = chooseGiant(random, random.range(0.35, 0.9) + height * 0.012, height);
  const leaves = random.pick(CROWNS);
  const radius = [1.7, 1, 0.9, 0.8, 0.65, 0.3].map((share) => share * trunk.girth);
  tube(builder, (t) => pith(trunk, mix(-2, height, t)), OLD_BARK, {
    radius,
    segments: Math.ceil(height / 3),
    sides: 5,
  });
  let side: number = random.pick(SIDES);
  for (let y = height - 3; y > LOWEST_LIMB - 2; y -= random.range(3, 6)) {
    const fork = pith(trunk, y);
    const tip = vec(side * random.range(2.2, 4), random.range(2, 3.2), random.jitter(1.5)).add(fork);
    const elbow = vec(0, -0.7).add(fork.clone().lerp(tip, 0.6));
    tube(builder, spline([fork, elbow, tip]), OLD_BARK, { radius: [radius[4] * 0.6, 0.08], segments: 3, sides: 3 });
    heap(builder, tip, leaves, { radius: random.range(2, 3.2), sprays: 20 });
    beard(builder, elbow, random.range(1.5, 3.5));
    side = -side;
  }
  heap(builder, pith(trunk, height), leaves, { radius: random.range(3.4, 4.6), sprays: 30 });
}
