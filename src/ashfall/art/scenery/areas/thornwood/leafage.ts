// What fills the air of the wood: heaps of leaves, hanging moss, and the ropes that vanish into them.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { GOLDEN_ANGLE, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { type Material, shaded } from '../../../kit/material.ts';
import { rod } from '../../../kit/tubes.ts';
import { leafCard } from '../../parts/foliage.ts';
import { onDial } from '../../parts/joinery.ts';
import { BEARD, CROWNS, HEMP } from './materials.ts';

/** A heap is this high and deep for its width. */
const SQUAT = vec(1.1, 0.5, 0.6);

const shadeOf = (leaves: Material): Material => ({
  ...shaded(leaves, 0.65),
  layer: 'stone',
  tile: 0.5,
  roughness: 1,
  thin: 0,
});

interface Heap {
  radius: number;
  sprays: number;
}

/** Sprays that droop over a core, which saves drawing leaves behind leaves. The highest are the palest. */
export function heap(builder: MeshBuilder, middle: Vector3, leaves: Material, { radius, sprays }: Heap): void {
  const { random } = builder;
  const size = SQUAT.clone().multiplyScalar(radius * 0.7);
  const core = { size: size.clone().multiplyScalar(0.55), round: 1, columns: 5, rows: 3 };
  builder.detail(() => rock(builder, middle, shadeOf(leaves), core));
  const length = radius * 3.2 * sprays ** -0.5;
  for (let i = 0; i < sprays; i++) {
    const out = Math.sqrt((i + 0.5) / sprays);
    const place = onDial(i * GOLDEN_ANGLE + random.jitter(0.5), out * random.range(0.8, 1.25));
    const reach = onDial(
      Math.sign(place.x) * (1.75 - place.y * 0.6) + random.jitter(0.7),
      length * random.range(0.8, 1.2),
    );
    const lit = shaded(leaves, 1.1 + place.y * 0.45);
    const root = place
      .setZ(1.1 - out * 0.8)
      .multiply(size)
      .add(middle)
      .addScaledVector(reach, -0.5);
    leafCard(builder, lit, { cutout: 'spray', root, reach, width: length * 1.1 });
  }
}

/** Moss that hangs from a point. */
export function beard(builder: MeshBuilder, top: Vector3, length: number, moss = BEARD): void {
  const { random } = builder;
  for (const share of [1, 0.6]) {
    const root = vec(random.jitter(0.15), 0.05).add(top);
    const reach = vec(random.jitter(0.06), -length * share);
    leafCard(builder, moss, { cutout: 'grass', root, reach, width: 0.3 + length * 0.22 });
  }
}

/** A rope that runs up and back from a point, and is lost in leaves. `side` is the way that it leans. */
export function sling(builder: MeshBuilder, from: Vector3, side: number): void {
  const to = vec(side * 1.6, 7.5, -3.4).add(from);
  builder.detail(() => rod(builder, from, to, HEMP, { radius: 0.025, sides: 3 }));
  heap(builder, to, builder.random.pick(CROWNS), { radius: 1.7, sprays: 20 });
}
