import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import { mix, vec } from '../../../kit/curves.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, polygon } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { IRON } from '../../materials.ts';
import { PALE_CLOTH, SABLE_CLOTH, VIOLET_CLOTH } from './materials.ts';

/** The device, as the corners of triangles. x is from -1 to 1, and y from 0 to 1. */
const CROWN = [
  [-1, 1, -0.8, 0, -0.25, 0.3],
  [0, 1.25, -0.45, 0.2, 0.45, 0.2],
  [1, 1, 0.25, 0.3, 0.8, 0],
  [-0.8, 0, 0.8, 0, 0.86, 0.36],
  [-0.8, 0, 0.86, 0.36, -0.86, 0.36],
];

/** The King's banner, swallow-tailed and blown to the right, from a bar whose middle is at `top`. */
export function kingsBanner(builder: MeshBuilder, top: Vector3, width: number, height: number): void {
  const seed = builder.random.below(99);
  const cloth = (u: number, v: number) => {
    const drop = v * (0.74 + Math.abs(u - 0.5) * 0.4 + noise(u * 8, 0, seed) * 0.1 * v * v);
    const fold = Math.sin(u * 7 + drop * 3) * 0.06 * drop;
    return vec((u - 0.5) * width + drop * drop * height * 0.16, -drop * height, fold).add(top);
  };
  const strip = (from: number, to: number) => (u: number, v: number) => cloth(mix(from, to, u), v);
  grid(builder, strip(0.12, 0.88), PALE_CLOTH, { columns: 6, rows: 8, shade: (_, v) => 1 - v * v * 0.55 });
  for (const from of [0, 0.88]) grid(builder, strip(from, from + 0.12), VIOLET_CLOTH, { columns: 1, rows: 8 });
  for (const corners of CROWN) {
    const sewn = (i: number) =>
      cloth(0.5 + corners[i] * 0.28, 0.14 + ((1.25 - corners[i + 1]) * 0.5 * width) / height).add(vec(0, 0, 0.07));
    polygon(builder, [sewn(0), sewn(2), sewn(4)], SABLE_CLOTH);
  }
  rod(builder, vec(-width * 0.62).add(top), vec(width * 0.62).add(top), IRON, { radius: 0.03 });
}
