import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { loft, turned } from '../../kit/surfaces.ts';
import { BRONZE } from '../materials.ts';
import { lengthsOf } from './joinery.ts';

/** Its mouth is on the origin. */
export function bellShape(builder: MeshBuilder, height: number): void {
  const ring = (y: number, radius: number): [number, number] => [y * height, radius * height];
  const rings = turned(
    ring(0, 0.52),
    ring(0.13, 0.42),
    ring(0.42, 0.31),
    ring(0.75, 0.27),
    ring(0.93, 0.2),
    ring(1, 0.03),
  );
  loft(builder, rings, BRONZE, { columns: 12, rows: 7 });
  lengthsOf(BRONZE)(builder, vec(0, height * 0.95), vec(0, height * 1.15), height * 0.14);
}
