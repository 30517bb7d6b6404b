// The dead of the Giants' Grave, who rise out of its depths. Each is modelled in half-heights of a skull, about its eyes.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { curve, type Path, spline, vec } from '../../../kit/curves.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { neighbours, SIDES, spread } from '../../parts/joinery.ts';
import { crown, greatSkull, stare } from './great-skull.ts';
import { BASALT, GIANT_BONE, TARNISH } from './materials.ts';
import { longBone, vertebrae } from './remains.ts';

/** How far down a giant runs, to be lost in the mist. */
const DEPTH = 15;
const CHEST = [0.9, 1.45, 1.75, 1.85, 1.75, 1.5];

export const rib = (builder: MeshBuilder, points: Vector3[], girth: number): void =>
  tube(builder, spline(points), GIANT_BONE, { radius: [girth * 0.9, girth, girth * 0.85, girth * 0.15], segments: 10 });

const limb = (builder: MeshBuilder, from: Vector3, to: Vector3, girth: number): void =>
  longBone(builder, from, to, girth, GIANT_BONE);

function chest(builder: MeshBuilder): void {
  vertebrae(builder, (t) => vec(Math.sin(t * 5) * 0.25 * t, -0.7 - t * DEPTH, -0.7), 0.34, GIANT_BONE);
  limb(builder, vec(0, -2.1, 0.75), vec(0, -4.3, 1.15), 0.13);
  for (const side of SIDES) {
    limb(builder, vec(side * 0.1, -2.15, 0.7), vec(side * 2.15, -1.85, -0.2), 0.1);
    for (const t of spread(0, 1, 8)) {
      const [half, y] = [side * curve(CHEST, t), -2 - t * 3.3];
      const tip = vec(side * (0.12 + Math.max(0, t - 0.55) * 2.2), y - 0.35 - t * 0.5, 0.8 + t * 0.4);
      rib(builder, [vec(0, y, -0.7), vec(half * 0.85, y, -0.6), vec(half, y - 0.5, 0.3), tip], 0.125);
    }
  }
}

/** It reaches up from the wrist, at the origin. */
function hand(builder: MeshBuilder): void {
  for (const [i, fan] of [-1.05, -0.36, -0.08, 0.2, 0.5].entries()) {
    const length = [0.65, 0.95, 1.05, 0.98, 0.8][i];
    const joints = [0, 1, 1.7, 2.15, 2.45].map((out) =>
      vec(Math.sin(fan) * out + fan * 0.2, Math.cos(fan) * out, out ** 3 * 0.06).multiplyScalar(length),
    );
    for (const [joint, [from, to]] of neighbours(joints).entries()) limb(builder, from, to, 0.085 - joint * 0.011);
  }
}

/** Crowned, with both hands on the hilt of a sword, or with his arms at his sides. */
export function king(builder: MeshBuilder): void {
  const { random } = builder;
  builder.at({ rotation: [random.range(0.02, 0.22), random.jitter(0.3), random.jitter(0.16)] }, () => {
    greatSkull(builder, GIANT_BONE, random.range(0, 0.3));
    crown(builder);
    stare(builder);
  });
  chest(builder);
  const isArmed = random.chance(0.6);
  for (const side of SIDES) {
    const elbow = vec(side * 2.75, -5, 0.3);
    limb(builder, vec(side * 2.2, -1.8, -0.2), elbow, 0.19);
    limb(builder, elbow, isArmed ? vec(side * 0.1, -3.7, 2) : vec(side * 2.5, -8.5, 0.6), 0.16);
  }
  if (!isArmed) return;
  rod(builder, vec(0, -2.8, 2), vec(0, -4.5, 2), TARNISH, {
    radius: [0.02, 0.24, 0.1, 0.1, 0.12],
    segments: 4,
    sides: 6,
  });
  rod(builder, vec(-1.5, -4.5, 2), vec(1.5, -4.5, 2), TARNISH, { radius: [0.2, 0.1, 0.16, 0.1, 0.2], segments: 4 });
  builder.at({ position: vec(0, 0, 2), scale: vec(1, 1, 0.2) }, () =>
    rod(builder, vec(0, -4.5), vec(0, -DEPTH), BASALT, { radius: [0.42, 0.25] }),
  );
}

/** An arm out of the deep. */
export function grasp(builder: MeshBuilder): void {
  builder.at({ rotation: [0, builder.random.jitter(0.6), builder.random.jitter(0.3)] }, () => {
    builder.at({ position: vec(0, -1.5), scale: 1.25 }, () => hand(builder));
    for (const side of SIDES) limb(builder, vec(side * 0.2, -1.4), vec(side * 0.3, -7.5), 0.17);
    limb(builder, vec(0, -7.3), vec(1.5, -DEPTH), 0.3);
  });
}

/** A back that has arched out of the deep, with its ribs hanging like a nave's. */
export function carcass(builder: MeshBuilder): void {
  const back: Path = spline([
    vec(-5.5, -DEPTH),
    vec(-4, -2),
    vec(-1.5, 1.2),
    vec(2, 1),
    vec(4.5, -2.5),
    vec(5, -DEPTH),
  ]);
  builder.at({ rotation: [0, builder.random.pick(SIDES) * 0.35] }, () => {
    vertebrae(builder, back, 0.3, GIANT_BONE);
    for (const t of spread(0.27, 0.72, 10)) {
      const root = back(t);
      const length = 2 + Math.sin((t - 0.2) * 5.2) * 2.4;
      rod(builder, root, vec(root.x * 0.2, 1).add(root), GIANT_BONE, { radius: [0.2, 0.03] });
      for (const side of SIDES) {
        const bow = [vec(), vec(0.3, -0.2, side * 0.3), vec(0.35, -0.65, side * 0.36), vec(0, -1, side * 0.2)];
        const points = bow.map(({ x, y, z }) => vec(x * 1.6, y * length, z * length).add(root));
        rib(builder, points, 0.13);
      }
    }
  });
}
