// The shapes that her parts have in common.
import type { Vector3 } from 'three';
import { curve, mix, type Path, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, type Material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { BIRCH, THORN } from './materials.ts';

interface BoughOptions {
  radius: readonly number[];
  segments: number;
  sides: number;
  /** The share of its length, at the far end, that darkens to thorn. */
  thorny?: number;
}

/** A limb of birch along a path that never runs along z. The grain goes round it, and reads as the bark's black marks. */
export function bough(figure: Figure, path: Path, { radius, segments, sides, thorny = 0 }: BoughOptions): void {
  const seed = figure.random.below(999);
  const surface: Surface = (u, v) => {
    const heading = path(u + 0.02)
      .sub(path(u - 0.02))
      .normalize();
    const gnarl = 0.82 + noise(u * segments * 0.6 + 1, v * 3, seed, 99, 3) * 0.36;
    return vec(0, 0, 1)
      .projectOnPlane(heading)
      .applyAxisAngle(heading, -v * TAU)
      .setLength(Math.max(0.002, curve(radius, u)) * gnarl)
      .add(path(u));
  };
  grid(figure, surface, BIRCH, {
    columns: segments,
    rows: sides,
    shade: (u, v) => mix(1, 0.08, smooth(0.66, 0.78, noise(u * segments, v * 3, seed + 1, 99, 3))),
    stain: (u) => blend(BIRCH, THORN, thorny && smooth(1 - thorny, 1 - thorny / 2, u)),
  });
}

export function thorn(figure: Figure, root: Vector3, flow: Vector3): void {
  rod(figure, root, root.clone().add(flow), THORN, { radius: [flow.length() * 0.16, 0], sides: 3 });
}

/** A lock of moss or lichen that hangs along `flow`. It is folded down its middle, so no view sees it edge on. */
export function strand(figure: Figure, material: Material, root: Vector3, flow: Vector3): void {
  const wave = figure.random.offset(0.05);
  const lock: Surface = (u, v) =>
    vec((u - 0.5) * 0.12, 0, -Math.abs(u - 0.5) * 0.1)
      .multiplyScalar(curve([0.7, 1, 0], v))
      .add(vec(0, flow.y * v, flow.z * Math.sqrt(v)))
      .addScaledVector(wave, Math.cos(v * TAU) * v)
      .add(root);
  grid(figure, lock, material, { columns: 2, rows: 2, flip: true, shade: (_, v) => mix(0.35, 1.6, v) });
}

interface BristleOptions {
  root: Vector3;
  flow: Vector3;
  width: number;
}

/** Two crossed slivers. It is dark at the root and bright at the point. */
export function bristle(figure: Figure, material: Material, { root, flow, width }: BristleOptions): void {
  const across = figure.random.offset(1).cross(flow).setLength(width);
  const waist = root.clone().addScaledVector(flow, 0.55);
  const normal = flow.clone().normalize();
  const corner = (point: Vector3, shade: number) => figure.vertex(point, normal, material, { u: 0, v: 0, shade });
  const [foot, tip] = [corner(root, 0.1), corner(root.clone().add(flow), 1.7)];
  for (const side of [across, across.clone().cross(normal)])
    figure.triangle(foot, corner(waist.clone().add(side), 0.6), tip);
}
