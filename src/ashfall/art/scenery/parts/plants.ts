import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { type Path, spline, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { tube } from '../../kit/tubes.ts';
import { BARK, GRASS, LEAF } from '../materials.ts';
import { leafCard } from './foliage.ts';

/** Grass, no taller than `height`. The material's layer must be `leaves`. */
export function tuft(builder: MeshBuilder, foot: Vector3, height: number, material = GRASS): void {
  const { random } = builder;
  const reach = vec(random.jitter(0.25) + 0.1, 1.15, random.jitter(0.2)).multiplyScalar(height);
  const root = vec(0, -0.04).add(foot);
  leafCard(builder, material, { cutout: 'grass', root, reach, width: 0.25 + height * random.range(0.5, 0.9) });
}

/** Wandering stems with a few dry leaves, on the local XY plane. A negative height makes them hang. */
export function creeper(
  builder: MeshBuilder,
  root: Vector3,
  height: number,
  standOff: (y: number) => number,
  leaf = LEAF,
): void {
  const { random } = builder;
  for (let stems = 0; stems < 5; stems++) {
    const seed = random.below(999);
    const drift = random.jitter(Math.abs(height) / 4);
    const reach = height * random.range(0.5, 1);
    const stem: Path = (t) =>
      vec(drift * t * t + (noise(t * 7, 0, seed) - 0.5) * 0.45 * t, t * reach, standOff(t * reach)).add(root);
    tube(builder, stem, BARK, { radius: [0.025, 0.006], segments: 8, sides: 3 });
    for (let sprays = 0; sprays < Math.abs(reach) * 2.5; sprays++) {
      const root = stem(random.range(0.25, 1)).add(vec(0, 0, random.range(0.02, 0.08)));
      const spray = vec(random.jitter(1), random.range(-1, 0.4), 0.15).setLength(0.45);
      leafCard(builder, leaf, { cutout: 'spray', root, reach: spray, width: 0.45 });
    }
  }
}

interface Bough {
  from: Vector3;
  heading: Vector3;
  length: number;
  radius: number;
  /** How many more times it forks. */
  forks: number;
}

export function bough(builder: MeshBuilder, { from, heading, length, radius, forks }: Bough): void {
  const { random } = builder;
  const along = (share: number) =>
    random
      .offset(length * 0.13)
      .addScaledVector(heading, length * share)
      .add(from);
  const path = spline([from, along(0.5), along(1)]);
  const taper = [radius, radius * 0.75, radius * (forks > 0 ? 0.62 : 0.2)];
  tube(builder, path, BARK, { radius: taper, segments: forks > 1 ? 3 : 2, sides: forks > 2 ? 5 : 3 });
  if (forks === 0) return;
  for (let i = 0; i < (forks > 2 ? 3 : 2); i++) {
    const leader = i === 0;
    bough(builder, {
      from: path(leader ? 1 : random.range(0.5, 1)),
      heading: random
        .offset(leader ? 0.45 : 0.95)
        .add(heading)
        .add(vec(0, 0.12))
        .normalize(),
      length: length * random.range(0.6, 0.8),
      radius: radius * (leader ? 0.62 : 0.48),
      forks: forks - 1,
    });
  }
}
