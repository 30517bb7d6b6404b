// The small living things that the wood's pieces are clothed in.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { type Path, spline, vec } from '../../../kit/curves.ts';
import { type Material, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { onDial, spread } from '../../parts/joinery.ts';
import { CANE, CAPS, FERN, GILLS, IVY, ROOT, STALK, THORN } from './materials.ts';

/** Fronds that fan out from a crown and arch over. It is no taller than `height`. */
export function fern(builder: MeshBuilder, foot: Vector3, height: number): void {
  const { random } = builder;
  const material = vary(FERN, random, 0.35);
  for (const angle of spread(-1.05, 1.05, 5)) {
    const reach = onDial(angle + random.jitter(0.2), height * random.range(1.05, 1.45)).setZ(random.jitter(height / 2));
    const droop = height * (0.2 + Math.abs(angle) * 0.3);
    leafCard(builder, material, { cutout: 'fern', root: foot, reach, width: height * 0.55, droop });
  }
}

interface Clump {
  radius: number;
  sprays: number;
}

/** Sprays of leaves that hang outward from a point, wider than they are tall. */
export function clump(builder: MeshBuilder, middle: Vector3, material: Material, { radius, sprays }: Clump): void {
  const { random } = builder;
  for (let i = 0; i < sprays; i++) {
    const outward = onDial(((i + random.range()) / sprays) * Math.PI * 2, 1).multiply(vec(1, 0.55));
    const root = random
      .offset(radius * 0.3)
      .addScaledVector(outward, radius * 0.15)
      .add(middle);
    const reach = outward.setZ(random.jitter(0.3)).setLength(radius * random.range(0.8, 1.15));
    leafCard(builder, material, { cutout: 'spray', root, reach: reach.setY(reach.y - radius * 0.2), width: radius });
  }
}

/** A liana, with a few leaves down its length. */
export function vine(builder: MeshBuilder, top: Vector3, length: number): void {
  const { random } = builder;
  const seed = random.below(999);
  const strand: Path = (t) => vec((noise(t * 4, 0, seed) - 0.5) * 0.35 * t, -t * length).add(top);
  tube(builder, strand, ROOT, { radius: [0.024, 0.008], segments: 5, sides: 3 });
  for (const t of spread(0.25, 0.95, Math.ceil(length * 1.4))) {
    const reach = vec(random.jitter(0.2), -0.42);
    leafCard(builder, IVY, { cutout: 'spray', root: strand(t), reach, width: 0.34 });
  }
}

/** A cane that springs from one point, arches `height` over the straight line, and roots again at another. */
export function cane(builder: MeshBuilder, from: Vector3, to: Vector3, height: number, thorn = THORN): void {
  const { random } = builder;
  const radius = 0.018 + height * 0.026;
  const over = (t: number, share: number) =>
    random
      .offset(height * 0.1)
      .add(from.clone().lerp(to, t))
      .add(vec(0, height * share));
  const path = spline([from, over(0.12, 0.68), over(0.5, 0.95), over(0.92, 0.62), to]);
  tube(builder, path, vary(CANE, random), { radius: [radius, radius * 0.8, radius * 0.35], segments: 9, sides: 4 });
  builder.detail(() => {
    for (const t of spread(0.1, 0.9, 9)) {
      const base = path(t);
      const point = vec(random.jitter(1), random.jitter(1), random.range(0, 0.5)).setLength(radius * 4.2);
      rod(builder, base, point.add(base), thorn, { radius: [radius * 0.6, 0.002], sides: 3 });
    }
  });
}

const capOf = (radius: number): Ring[] =>
  [
    [0, 1],
    [0.2, 0.9],
    [0.44, 0.5],
    [0.52, 0.01],
  ].map(([y, share]) => [y * radius, share * radius, share * radius]);

/** A cap about the origin, with gills that glow under it. */
export function cap(builder: MeshBuilder, radius: number, skin: Material): void {
  const columns = radius > 0.15 ? 12 : 6;
  const swell = (angle: number, v: number) => Math.sin(angle * 3 + radius * 50) * 0.08 * (1 - v);
  loft(builder, capOf(radius), vary(skin, builder.random), { columns, swell });
  const underside: Ring[] = [
    [-radius * 0.28, radius * 0.14, radius * 0.14],
    [0, radius * 0.97, radius * 0.97],
  ];
  loft(builder, underside, GILLS, { columns, shade: (_, v) => 1 - v * 0.7 });
}

export function toadstool(builder: MeshBuilder, foot: Vector3, height: number, skin: Material): void {
  const { random } = builder;
  const top = vec(random.jitter(height * 0.3), height, random.jitter(height * 0.15)).add(foot);
  const stalk = spline([vec(0, -0.05).add(foot), vec(0, height * 0.5).add(foot), top]);
  const radius = [0.11, 0.06, 0.055].map((share) => share * height);
  tube(builder, stalk, STALK, { radius, segments: height > 0.3 ? 4 : 2, sides: height > 0.3 ? 6 : 3 });
  builder.at({ position: top, rotation: [random.range(-0.5, -0.1), 0, random.jitter(0.3)] }, () =>
    cap(builder, height * random.range(0.36, 0.52), skin),
  );
}

/** Bracket fungi, in steps up from a point on a trunk. */
export function brackets(builder: MeshBuilder, from: Vector3, count: number): void {
  const { random } = builder;
  const skin = random.pick(CAPS);
  for (let i = 0; i < count; i++) {
    const position = vec(random.jitter(0.16), i * 0.2).add(from);
    builder.at({ position, scale: vec(1, 0.6, 1) }, () => cap(builder, random.range(0.16, 0.3), skin));
  }
}
