// What is left of centuries of candles.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { spaced, spread } from '../../parts/joinery.ts';
import { taper } from './bonework.ts';
import { DEAD_WAX } from './materials.ts';

export function drip(builder: MeshBuilder, root: Vector3, length: number): void {
  const girth = 0.022 + length * 0.035;
  rod(builder, root, vec(0, -length).add(root), DEAD_WAX, {
    radius: [girth, girth * 0.5, 0.006],
    segments: 2,
    sides: 3,
  });
}

interface Lobe {
  radius: number;
  height: number;
  /** The share of its candles that burn. */
  burning: number;
}

/** One fall of wax, fluted and overhanging, with candles on top. `top` is the middle of that. */
export function lobe(builder: MeshBuilder, top: Vector3, { radius, height, burning }: Lobe): void {
  const { random } = builder;
  const seed = random.below(99);
  const ring = (y: number, share: number): Ring => [y, radius * share, radius * share * 0.75];
  const rings = [
    ring(-height, 1.25),
    ring(-height * 0.7, 0.88),
    ring(-height * 0.25, 0.85),
    ring(-0.07, 1),
    ring(0.04, 0.05),
  ];
  const flute = (angle: number) => noise(angle * 5 + 20, 0, seed);
  builder.at({ position: top }, () => {
    const skin = loft(builder, rings, vary(DEAD_WAX, random, 0.15), {
      arc: [-2, 2],
      columns: 20,
      swell: (angle) => flute(angle) * 0.3 - 0.15,
      shade: (u, v) => mix(0.45, 1.1, flute(u * 4 - 2)) * mix(0.75, 1, v),
    });
    for (const u of spread(0.12, 0.88, 7))
      drip(builder, skin(u + random.jitter(0.04), 0.74), height * random.range(0.25, 0.85));
    for (let i = 0; i < radius * 24; i++)
      taper(
        builder,
        skin(random.range(), random.range(0.77, 0.97)),
        0.08 + random.range() ** 3 * 0.5,
        random.chance(burning),
      );
  });
}

/** Falls on falls, from `size.y` up and `size.z` back, spreading to `size.x` on each side of `foot`. */
export function glacier(builder: MeshBuilder, foot: Vector3, size: Vector3, burning: number): void {
  const { random } = builder;
  const skew = random.jitter(size.x * 0.45);
  for (const t of spaced(0.08, 1, 0.58 / size.y)) {
    const half = size.x * (1 - t) ** 0.8;
    for (const x of half < 0.2 ? [0] : spaced(-half, half, 0.85)) {
      const top = vec(
        x + skew * t + random.jitter(0.15),
        size.y * t + random.jitter(0.2) * Math.min(1, t * 5),
        -size.z * t,
      );
      const fall = { radius: random.range(0.42, 0.62), height: Math.min(top.y + 0.3, 1.2), burning };
      lobe(builder, top.add(foot), fall);
    }
  }
}
