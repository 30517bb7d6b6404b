// What stands in the Rotmere.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, type Path, spline, vec } from '../../../kit/curves.ts';
import { blend, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, turned } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { TIMBER } from '../../materials.ts';
import { leafCard } from '../../parts/foliage.ts';
import { oreCart } from '../../parts/haulage.ts';
import { around, SIDES, spread, wheel } from '../../parts/joinery.ts';
import type { PieceMaker } from '../../pieces/piece.ts';
import { beard } from './leafage.ts';
import { BLISTER, BOG_OAK, REED, SLIME } from './materials.ts';

/** Metres of girth. */
const STOUT = 0.38;

/** No taller than `height`. */
export function rushes(builder: MeshBuilder, foot: Vector3, height: number): void {
  const { random } = builder;
  const reach = vec(random.jitter(0.2) * height, height, random.jitter(0.1));
  leafCard(builder, REED, { cutout: 'grass', root: vec(0, -0.05).add(foot), reach, width: 0.3 + height * 0.35 });
  if (height < 0.8 || random.chance(0.5)) return;
  const at = (share: number) => foot.clone().addScaledVector(reach, share);
  rod(builder, foot, at(1), BOG_OAK, { radius: [0.012, 0.005], sides: 3 });
  rod(builder, at(0.78), at(0.93), TIMBER, { radius: 0.03 });
}

/** A swollen sac on a short neck. It glows most where its skin is stretched. */
export function blister(builder: MeshBuilder, foot: Vector3, radius: number): void {
  const { random } = builder;
  const skin = vary(BLISTER, random, 0.25);
  const columns = radius > 0.2 ? 14 : 6;
  const vein = (u: number) => Math.abs(Math.sin(u * Math.PI * 7));
  const stain = (u: number, v: number) =>
    blend(skin, BOG_OAK, Math.min(1, Math.abs(v - 0.62) * 1.9 + (1 - vein(u)) * 0.6));
  const rings = turned([-0.3, 0.5], [0.35, 0.42], [0.95, 1], [1.65, 0.78], [2, 0.08]);
  builder.at({ position: foot, rotation: [random.jitter(0.2), 0, random.jitter(0.35)], scale: radius }, () =>
    loft(builder, rings, skin, { columns, rows: radius > 0.2 ? 8 : 4, stain }),
  );
}

/** A bare, crooked branch that forks, and drips with moss. */
function claw(builder: MeshBuilder, from: Vector3, reach: Vector3, radius: number): void {
  const { random } = builder;
  const along = (share: number) =>
    random
      .offset(reach.length() * 0.13)
      .addScaledVector(reach, share)
      .add(from);
  const path = spline([from, along(0.35), along(0.7), along(1)]);
  tube(builder, path, BOG_OAK, { radius: [radius, radius * 0.55, 0.015], segments: 6, sides: 4 });
  for (const t of [0.4, 0.65, 0.85]) {
    const twig = vec(reach.x * 0.2 + random.jitter(0.4), random.range(0.4, 1.1), random.jitter(0.4)).add(path(t));
    rod(builder, path(t), twig, BOG_OAK, { radius: [radius * 0.3, 0.008], sides: 3 });
    beard(builder, path(t), random.range(0.6, 1.9), SLIME);
  }
}

/** A dead tree that stands on its roots. `knee` is the height at which they meet. */
export function drownedTree(builder: MeshBuilder, girth: number, knee: number, near: boolean): void {
  const { random } = builder;
  // The stout ones stand high enough to be seen from a causeway.
  const height = random.range(7, 10) * (girth > STOUT ? 1.75 : 1);
  const lean = random.jitter(2);
  const seed = random.below(999);
  const stem: Path = (t) => vec(lean * t * t + (noise(t * 4, 0, seed) - 0.5) * t * 2.2, mix(knee * 0.7, height, t));
  const radius = [0.7, 1.2, 0.95, 0.85, 0.75, 0.65, 0.5, 0.3, 0.05].map((share) => share * girth);
  tube(builder, stem, BOG_OAK, { radius, segments: near ? 16 : 8, sides: near ? 8 : 4 });
  for (const bearing of around(near ? 11 : 6)) {
    const angle = bearing + random.jitter(0.3);
    const out = vec(Math.sin(angle), 0, Math.cos(angle) * 0.55).multiplyScalar(knee * random.range(0.6, 1.15));
    const from = stem(random.range(0.25, 1.4) / height);
    const at = (share: number, y: number) => out.clone().multiplyScalar(share).setY(y);
    const root = spline([from, at(0.5, from.y * 0.82), at(0.88, from.y * 0.35), at(1.05, -1.2)]);
    tube(builder, root, BOG_OAK, {
      radius: [girth * 0.4, girth * 0.2, girth * 0.14],
      segments: 6,
      sides: near ? 5 : 3,
    });
    if (near && random.chance(0.4)) beard(builder, root(0.35), from.y * 0.6, SLIME);
  }
  builder.detail(() => {
    for (const [i, t] of spread(2.4 / height, 0.85, Math.round(height / 1.9)).entries()) {
      const reach = vec(SIDES[(i + seed) % 2] * random.range(1.8, 3.2), random.range(0.3, 1.6), random.jitter(0.6));
      claw(builder, stem(t), reach, girth * 0.42);
    }
    if (!near) return;
    for (const size of [0.17, 0.1, 0.08])
      blister(
        builder,
        random
          .offset(0.2)
          .add(stem(1.2 / height))
          .setZ(girth),
        size,
      );
  });
}

export const stilts: PieceMaker = (choices) => {
  const girth = choices.range(0.28, 0.52);
  const knee = choices.range(1.5, 2.4);
  return {
    width: knee * 1.6,
    covers: [-0.6, 0.6],
    model: (builder, { near }) => drownedTree(builder, girth, knee, near),
  };
};

export const reeds: PieceMaker = (choices) => {
  const half = choices.range(0.7, 1.4);
  return {
    width: half * 2,
    model(builder, { ground }) {
      const { random } = builder;
      builder.detail(() => {
        for (const x of spread(-half, half, 12)) {
          const z = random.jitter(0.4);
          rushes(builder, vec(x, ground(x, z), z), random.range(1, 1.9) * (1 - (x / half) ** 2 * 0.4));
        }
      });
    },
  };
};

export const bloat: PieceMaker = (choices) => {
  const largest = choices.range(0.55, 0.85);
  return {
    width: 2.4,
    model(builder, { ground }) {
      for (let i = 0; i < 8; i++) {
        const [x, z] = [SIDES[i % 2] * Math.sqrt(i) * largest * 0.72, builder.random.jitter(0.2) + i * 0.08];
        blister(builder, vec(x, ground(x, z), z), largest * 0.76 ** i + 0.04);
      }
    },
    light: (mount) => mount.lamp(vec(0, largest * 1.4, 1.2), 2, 0.004, 'bile'),
  };
};

/** A wagon that went in at one end. */
export const mired: PieceMaker = (choices) => {
  const side = choices.pick(SIDES);
  return {
    width: 3.4,
    model(builder) {
      builder.at({ position: vec(0, -0.25), rotation: [0.15, side * 0.35, side * 0.55], scale: 1.7 }, () => {
        oreCart(builder);
        for (const z of [-0.3, 0.3])
          rod(builder, vec(side * 0.6, 0.4, z), vec(side * 1.7, 0.55, z), TIMBER, { radius: 0.035 });
        for (const x of [-0.4, 0.1, 0.6]) beard(builder, vec(x, 1, 0.52), 0.5, SLIME);
      });
      builder.at({ position: vec(-side * 1.6, 0.3, 0.5), rotation: [0.3, 0.5] }, () => wheel(builder, TIMBER, 0.7, 10));
      for (const size of [0.24, 0.14]) blister(builder, vec(-side * (0.8 - size * 2), 1.1, 0.6), size);
    },
  };
};
