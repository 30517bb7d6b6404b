// What all of it is made of: barked stems, twigs and thorns.
import type { Vector3 } from 'three';
import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { noise, UNTILED } from '../../../../kit/noise.ts';
import { type LoftOptions, loft, polygon, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { BARK, DEADWOOD, LEAF, THORN } from './materials.ts';

/** A birch's black scars to each metre of its height. */
const SCARS = 13;

/** A fluted, twisted stem with a birch's scars. Its own `swell` and `shade` are laid over those. */
export function stem(figure: Figure, rings: Ring[], options: LoftOptions & { rows: number }): void {
  const seed = figure.random.below(999);
  const length = Math.abs(rings[0][0] - rings[rings.length - 1][0]);
  const scar = (u: number, v: number) => smooth(0.56, 0.66, noise(u * 4, v * length * SCARS, seed, 4, UNTILED));
  loft(figure, rings, BARK, {
    columns: 8,
    ...options,
    swell: (angle, v) => Math.sin(angle * 3 + v * length * 9 + seed) * 0.13 + (options.swell?.(angle, v) ?? 0),
    shade: (u, v) => mix(1, 0.05, scar(u, v)) * (options.shade?.(u, v) ?? 1),
  });
}

function leaf(figure: Figure, root: Vector3): void {
  const { random } = figure;
  const outline = [vec(), vec(0, -0.06, 0.042), vec(0, -0.15), vec(0, -0.06, -0.042)];
  figure.at({ position: root, rotation: [random.jitter(0.7), random.jitter(0.6)] }, () =>
    polygon(figure, outline, LEAF),
  );
}

/** A crooked branch that forks `forks` times over. Some of its ends keep a dead leaf. */
export function twig(figure: Figure, root: Vector3, flow: Vector3, forks: number): void {
  const { random } = figure;
  const length = flow.length();
  const elbow = root
    .clone()
    .addScaledVector(flow, 0.5)
    .add(random.offset(length * 0.14));
  const end = root.clone().add(flow);
  const path = spline([root, elbow, end]);
  const thickness = 0.012 + forks * 0.012;
  tube(figure, path, forks > 1 ? BARK : DEADWOOD, { radius: [thickness, thickness * 0.3], segments: 2, sides: 4 });
  if (forks === 0) {
    if (random.chance(0.3)) leaf(figure, end);
    return;
  }
  for (const way of [-1, 1]) {
    const turned = flow.clone().applyAxisAngle(vec(1), way * random.range(0.5, 0.85));
    twig(figure, path(0.55 + way * 0.15), turned.add(random.offset(length * 0.15)).multiplyScalar(0.6), forks - 1);
  }
}

export function thorn(figure: Figure, root: Vector3, flow: Vector3): void {
  rod(figure, root, root.clone().add(flow), THORN, { radius: [flow.length() * 0.2, 0], sides: 3 });
}
