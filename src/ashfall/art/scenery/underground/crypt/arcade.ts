// Piers and pointed arches. Lengths are in metres, from the middle of a bay's foot.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { vary } from '../../../kit/material.ts';
import { loft, turned } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { lengthsOf, neighbours, SIDES, spaced, spread } from '../../parts/joinery.ts';
import { ASHLAR } from '../materials.ts';

export const CRYPT_PITCH = 3.5;
export const CRYPT_WALLS = [-2.3, -5.5, -8.7];
/** Half the width of an arch's opening. */
export const HALF_SPAN = CRYPT_PITCH / 2 - 0.4;

/** Each half of an arch is this much of a circle, whose centre is half a span past the middle. */
const SWEEP = Math.acos(1 / 3);
const RADIUS = HALF_SPAN * 1.5;
export const ARCH_RISE = Math.sin(SWEEP) * RADIUS;

export const ashlar = lengthsOf(ASHLAR);

/** The height of an arch's underside over its springing, `out` metres into its stones. */
export const archHeight = (x: number, out = 0): number =>
  Math.sqrt(Math.max(0, (RADIUS + out) ** 2 - (Math.abs(x) + HALF_SPAN / 2) ** 2));

const onArch = (t: number, side: number, out: number): Vector3 =>
  vec(side * (Math.cos(t * SWEEP) * (RADIUS + out) - HALF_SPAN / 2), Math.sin(t * SWEEP) * (RADIUS + out));

/** About the middle of its springing. A near one has mouldings. */
export function arch(builder: MeshBuilder, position: Vector3, near: boolean): void {
  builder.at({ position }, () => {
    for (const side of SIDES) {
      for (const [from, to] of neighbours(spread(0, 1.03, near ? 10 : 7))) {
        const section = [0.34, builder.random.range(0.72, 0.82)] as const;
        ashlar(builder, onArch(from + 0.004, side, 0.17), onArch(to - 0.004, side, 0.17), section);
      }
      if (!near) continue;
      for (const [out, z] of [
        [-0.02, 0.28],
        [0.38, 0.38],
      ])
        tube(builder, (t) => onArch(t * 1.03, side, out).setZ(z), ASHLAR, { radius: 0.06, segments: 9, sides: 4 });
    }
  });
}

/** A cluster of shafts from `foot` up to the height `top`, with a base and a capital. */
export function pier(builder: MeshBuilder, foot: Vector3, top: number, near: boolean): void {
  const height = top - foot.y;
  const arc = [-2.1, 2.1] as const;
  builder.at({ position: foot }, () => {
    const shafts = {
      arc,
      columns: near ? 21 : 6,
      swell: (angle: number) => (near ? Math.abs(Math.cos(angle * 3.75)) * 0.2 - 0.1 : 0),
    };
    for (const [low, high] of neighbours(spaced(0.4, height - 0.25, near ? 0.42 : 9)))
      loft(builder, turned([low, 0.36], [high - 0.012, 0.36]), vary(ASHLAR, builder.random, 0.2), shafts);
    const base = turned([0.2, 0.52], [0.33, 0.5], [0.37, 0.42], [0.47, 0.42], [0.5, 0.36]);
    const bell = turned([height - 0.34, 0.36], [height - 0.29, 0.43], [height - 0.22, 0.38], [height - 0.06, 0.52]);
    loft(builder, base, ASHLAR, { arc, columns: 5 });
    loft(builder, bell, ASHLAR, { arc, columns: near ? 11 : 5, swell: (angle, v) => Math.cos(angle * 8) * 0.08 * v });
    ashlar(builder, vec(-0.54, height), vec(0.54, height), [0.14, 1.05]);
    ashlar(builder, vec(-0.58, -0.1), vec(0.58, -0.1), [0.64, 1.12]);
  });
}
