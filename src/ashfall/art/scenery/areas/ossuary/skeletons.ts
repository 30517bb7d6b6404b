// The dead, whole. Each faces +z.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { type Material, vary } from '../../../kit/material.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { SIDES, spread } from '../../parts/joinery.ts';
import { skull } from '../../underground/crypt/bones.ts';
import { BONE } from '../../underground/materials.ts';
import { SACKCLOTH } from './materials.ts';
import { longBone, pate, vertebrae } from './remains.ts';

/** Metres over the hips. */
export const HIPS = 0.95;
export const HEAD = 0.76;
const SHOULDERS = 0.56;
const PLEATS = 12;
const RIBS = [0.125, 0.155, 0.165, 0.15, 0.11];

export const PRAYING = SIDES.map((side) => vec(side * 0.03, 0.42, 0.24));

export function arm(builder: MeshBuilder, shoulder: Vector3, wrist: Vector3): void {
  const slack = Math.sqrt(Math.max(0.002, 0.09 - shoulder.distanceToSquared(wrist) / 4));
  const elbow = vec(Math.sign(shoulder.x) * slack * 0.5, -slack * 0.85).add(shoulder.clone().lerp(wrist, 0.5));
  longBone(builder, shoulder, elbow, 0.019);
  longBone(builder, elbow, wrist, 0.016);
  const heading = wrist.clone().sub(elbow).setLength(0.16);
  for (const turn of spread(-0.5, 0.5, 4)) {
    const tip = heading
      .clone()
      .applyAxisAngle(vec(0, 0, 1), turn)
      .add(wrist);
    rod(builder, wrist, tip, BONE, { radius: [0.014, 0.006], sides: 3 });
  }
}

/** All that is over the hips, which are at the origin. */
export function torso(builder: MeshBuilder, wrists: readonly Vector3[], ribs = BONE): void {
  vertebrae(builder, (t) => vec(0, t * 0.68, -0.04), 0.034, BONE);
  for (const [i, half] of RIBS.entries()) {
    const y = 0.27 + i * 0.066;
    const round: Path = (t) => {
      const angle = (t - 0.5) * 4.4;
      return vec(Math.sin(angle) * half, y - Math.abs(Math.sin(angle)) * 0.045, Math.cos(angle) * half * 0.7);
    };
    tube(builder, round, ribs, { radius: 0.016, segments: 6, sides: 3 });
  }
  for (const [i, side] of SIDES.entries()) {
    const shoulder = vec(side * 0.2, SHOULDERS);
    rod(builder, vec(0, SHOULDERS - 0.02, 0.08), shoulder, BONE, { radius: 0.018, sides: 3 });
    rod(builder, vec(0, -0.06), vec(side * 0.12, 0.08), BONE, { radius: [0.03, 0.07], sides: 4 });
    arm(builder, shoulder, wrists[i]);
  }
  builder.at({ position: vec(0, HEAD, 0.02), scale: 1.15 }, () => skull(builder, vec(), 0.25));
}

/** It stands at the origin. */
export function skeleton(builder: MeshBuilder, wrists: readonly Vector3[], ribs = BONE): void {
  builder.at({ position: vec(0, HIPS) }, () => torso(builder, wrists, ribs));
  for (const side of SIDES) {
    const knee = vec(side * 0.075, HIPS / 2, 0.05);
    longBone(builder, vec(side * 0.1, HIPS), knee, 0.024);
    longBone(builder, knee, vec(side * 0.07), 0.021);
  }
}

/** Cloth in folds, over rings from the hem up. */
export function drape(builder: MeshBuilder, rings: Ring[], cloth: Material, arc: readonly [number, number]): void {
  const fold = (angle: number) => Math.cos(((angle - arc[0]) / (arc[1] - arc[0])) * Math.PI * PLEATS);
  loft(builder, rings, vary(cloth, builder.random), {
    arc,
    columns: PLEATS,
    shade: (u) => 0.75 + Math.cos(u * Math.PI * PLEATS) * 0.3,
    swell: (angle, v) => fold(angle) * 0.12 * (1 - v),
  });
}

/** A skull in a cowl, over a habit whose hem is `height` under the shoulders, at the origin. */
export function monk(builder: MeshBuilder, height: number, cloth = SACKCLOTH): void {
  const { random } = builder;
  const habit: Ring[] = [
    [0, 0.3, 0.26],
    [height * 0.6, 0.25, 0.18],
    [height - 0.06, 0.25, 0.15],
    [height + 0.06, 0.08, 0.08],
  ];
  drape(builder, habit, cloth, [-1.9, 1.9]);
  const nod = [random.range(-0.25, 0.35), random.jitter(0.4), random.jitter(0.25)] as const;
  builder.at({ position: vec(0, height + 0.13, 0.04), rotation: nod }, () => {
    const cowl: Ring[] = [
      [-0.16, 0.19, 0.16],
      [0.08, 0.16, 0.17],
      [0.3, 0.005, 0.005, 0.05],
    ];
    loft(builder, cowl, cloth, { arc: [0.75, Math.PI * 2 - 0.75], columns: 5 });
    pate(builder, { position: vec(0, 0, 0.03), scale: 1.1 });
  });
  for (const side of SIDES) {
    const [elbow, tips] = [vec(side * 0.2, height - 0.42, 0.17), vec(0, height - 0.2, 0.28)];
    rod(builder, elbow, tips, BONE, { radius: [0.02, 0.026], sides: 3 });
  }
}

/** Fans of long bones, spread from between the shoulders of a skeleton that stands at the origin. */
export function wings(builder: MeshBuilder): void {
  for (const side of SIDES) {
    const edge: Path = (t) => vec(side * (0.12 + t * 0.8), 1.45 + Math.sin(t * 1.9) * 0.75, -0.1);
    tube(builder, edge, BONE, { radius: [0.035, 0.02], sides: 4 });
    for (const t of spread(0.15, 1, 11)) {
      const quill = vec(side * (t * t * 0.3), -0.55 - t * 0.75).add(edge(t));
      rod(builder, edge(t), quill, vary(BONE, builder.random), { radius: [0.034, 0.008], sides: 3 });
    }
  }
}
