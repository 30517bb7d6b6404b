import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { BRASS } from '../armour/materials.ts';
import { plate } from '../armour/plate.ts';

/** The cup over an elbow or knee, and its fluted wing. `x` and `z` are the signs of the wing's side and the cup's. */
export function cop(builder: MeshBuilder, { radius, x, z }: { radius: number; x: number; z: number }): void {
  builder.detail(() => {
    builder.at({ position: vec(0, 0, z * radius * 0.3), rotation: [(z * Math.PI) / 2] }, () =>
      plate(
        builder,
        [
          [radius * 1.05, 0.002, 0.002],
          [radius * 0.72, radius * 0.62, radius * 0.66],
          [0, radius, radius * 1.1],
        ],
        {
          columns: 8,
          rows: 3,
          trim: BRASS,
        },
      ),
    );
    builder.at({ position: vec(x * radius * 0.98, 0, -z * radius * 0.2), rotation: [0, 0, (-x * Math.PI) / 2] }, () =>
      plate(
        builder,
        [
          [0.014, 0.002, 0.002],
          [0, radius * 0.75, radius * 0.8],
        ],
        {
          columns: 10,
          swell: (angle) => Math.cos(angle * 5) * 0.13,
        },
      ),
    );
  });
}
