import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { type Material, vary } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { SLATE, STONE } from '../materials.ts';
import { SIDES, spaced, timber } from './joinery.ts';
import { block } from './masonry.ts';

/** A pitched roof, centred on the origin, whose ridge runs along z. */
export interface Roof {
  /** Of the walls that it rests on. */
  span: number;
  length: number;
  eave: number;
  rise: number;
  /** From 0, whole, to about 0.6, bare rafters. */
  decay: number;
  /** Slate, unless given. */
  roofing?: Material;
}

/** A place on one pitch: `down` runs from 0 at the ridge to 1 at the drip, and `lift` is metres above the rafters. */
type Pitch = (z: number, down: number, lift?: number) => Vector3;

const OVERHANG = 0.55;

function slates(builder: MeshBuilder, pitch: Pitch, { length, decay, roofing = SLATE }: Roof, near: boolean): void {
  const { random } = builder;
  const seed = random.below(999);
  const rows = near ? 12 : 7;
  const breadth = near ? 0.36 : 0.6;
  const end = length / 2 + OVERHANG;
  for (let row = 0; row < rows; row++) {
    for (let z = end - (row % 2) * breadth * 0.3; z > breadth * 0.7 - end; z -= breadth) {
      if (noise(z * 0.55, (row * 3) / rows, seed) + random.jitter(0.1) < decay) continue;
      const head = row / rows;
      const tail = (row + random.range(1.15, 1.5)) / rows;
      const lift = random.range(0.05, 0.11);
      const next = z - breadth * 0.94;
      const corners = [
        pitch(z, head),
        pitch(z + random.jitter(0.02), tail, lift),
        pitch(next, tail + random.jitter(0.01), lift + random.jitter(0.02)),
        pitch(next, head),
      ];
      polygon(builder, corners[1].x > 0 ? corners : corners.reverse(), vary(roofing, random, 0.45));
    }
  }
}

export function roof(builder: MeshBuilder, shape: Roof, near: boolean): void {
  const { span, length, eave, rise } = shape;
  const end = length / 2 + OVERHANG - 0.12;
  for (const side of SIDES) {
    const pitch: Pitch = (z, down, lift = 0) =>
      vec(side * span * 0.6 * down, eave + rise * (1 - down * 1.2) + 0.1 + lift + down ** 4 * 0.2, z);
    for (const z of spaced(end, -end, near ? 0.8 : 1.3)) {
      const section = Math.abs(z) > end - 0.01 ? 0.22 : 0.1;
      timber(builder, pitch(z, -0.06, -0.08), pitch(z, 1.03, -0.12), [section, 0.1]);
    }
    for (const down of [0.02, 0.33, 0.66]) {
      timber(builder, pitch(end + 0.25, down, -0.14), pitch(-end - 0.25, down, -0.14), 0.12);
    }
    slates(builder, pitch, shape, near);
    timber(builder, vec(0, eave + rise - 0.5, side * end), vec(0, eave + rise + 0.75, side * end), 0.1);
  }
}

export function chimney(builder: MeshBuilder, position: Vector3, height: number): void {
  builder.at({ position, rotation: [0, 0, builder.random.jitter(0.05)] }, () => {
    block(builder, vec(), vec(0, height), 0.6);
    block(builder, vec(0, height - 0.5), vec(0, height - 0.4), 0.7);
    block(builder, vec(0, height), vec(0, height + 0.14), 0.78);
    rod(builder, vec(0.1, height), vec(0.1, height + 0.55), STONE, { radius: [0.15, 0.11], sides: 6 });
  });
}
