// Ember ore, which is what they dug too deep for.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { tube } from '../../../kit/tubes.ts';
import { spread } from '../../parts/joinery.ts';
import type { Glow } from '../../shading/glows.ts';
import { EMBER_ORE } from '../materials.ts';
import { shard } from './crags.ts';

const COOLING = material(0xb03410, { roughness: 0.3, layer: 'stone', tile: 0.5, glow: 0.8 });

/** A crooked line across a wall that faces +z. */
export function fissure(from: Vector3, to: Vector3, seed: number): Path {
  const length = from.distanceTo(to);
  const across = vec(from.y - to.y, to.x - from.x).normalize();
  return (t) => {
    const stray = (noise(t * length * 0.9, 0, seed) - 0.5) * 0.8 + (noise(t * length * 4, 1, seed) - 0.5) * 0.22;
    return from
      .clone()
      .lerp(to, t)
      .addScaledVector(across, stray * Math.min(1, t * length));
  };
}

/** Crystals that fan out from one root, about `heading`. */
export function crystals(builder: MeshBuilder, root: Vector3, heading: Vector3, size: number): void {
  const { random } = builder;
  for (let i = 0; i < 4 + size * 8; i++) {
    const length = size * (i === 0 ? 1 : random.range(0.3, 0.8));
    const foot = random.offset(size * 0.22).add(root);
    const tip = random.offset(0.75).add(heading).setLength(length).add(foot);
    shard(builder, foot, tip, 0.02 + length * 0.17, i % 3 === 0 ? EMBER_ORE : COOLING);
  }
}

/** A glowing crack, with branches and knots of crystal. It weaves in and out of the stones about its path. */
export function vein(builder: MeshBuilder, path: Path, girth: number): void {
  const { random } = builder;
  const length = path(0).distanceTo(path(1));
  const radius = [0.1, 0.9, 0.5, 1.2, 0.6, 0.8, 0.1].map((share) => share * girth);
  tube(builder, path, EMBER_ORE, { radius, segments: Math.ceil(length * 7), sides: 3 });
  for (const t of spread(0.12, 0.88, Math.ceil(length * 2.4))) {
    const root = path(t);
    const end = vec(random.jitter(1), random.jitter(1), -0.04).multiplyScalar(0.3 + girth * 14);
    const branch = fissure(root, end.add(root), random.below(999));
    tube(builder, branch, COOLING, { radius: [girth * 0.5, 0.003], segments: 6, sides: 3 });
    if (random.chance(0.7)) crystals(builder, root, vec(0, 0.3, 1), girth * random.range(5, 12));
  }
}

export const veinGlows = (path: Path, power: number): Glow[] =>
  [0.2, 0.5, 0.8].map((t) => ({
    kind: 'ember',
    place: path(t).add(vec(0, 0, 0.55)),
    power: t === 0.5 ? power : power / 2,
  }));
