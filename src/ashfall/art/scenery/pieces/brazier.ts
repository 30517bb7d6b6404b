import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { GOLDEN_ANGLE, spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { hash } from '../../kit/noise.ts';
import { loft, turned } from '../../kit/surfaces.ts';
import { tube } from '../../kit/tubes.ts';
import type { LightMount } from '../cards.ts';
import { COALS, DARKNESS, IRON, STONE } from '../materials.ts';
import { around, hoop } from '../parts/joinery.ts';

/** A fluted pedestal, and an iron basket of coals on it. */
export function brazier(builder: MeshBuilder): void {
  const pedestal = turned([-0.1, 0.52], [0.34, 0.38], [0.46, 0.2], [0.7, 0.15], [0.86, 0.2], [0.94, 0.28]);
  loft(builder, pedestal, STONE, { columns: 16, rows: 7, swell: (angle) => Math.cos(angle * 8) * 0.06 });
  loft(builder, turned([0.92, 0.15], [1, 0.33], [1.1, 0.39]), IRON);
  builder.detail(() => {
    for (let i = 0; i < 18; i++) {
      const radius = builder.random.range(0.1, 0.33);
      const place = vec(Math.sin(i * GOLDEN_ANGLE) * radius, 1.3 - radius * 0.5, Math.cos(i * GOLDEN_ANGLE) * radius);
      rock(builder, place, i % 3 ? DARKNESS : COALS, { size: vec(0.1, 0.07, 0.1), round: 0.8, columns: 4, rows: 3 });
    }
    around(12).forEach((angle, i) => {
      const bar = spline([vec(0.3, 0.95), vec(0.43, 1.12), vec(0.42, 1.33), vec(0.52, 1.5 + (i % 2) * 0.1)]);
      const taper = { radius: [0.02, 0.02, 0.018, 0.003], segments: 4, sides: 3 };
      builder.at({ rotation: [0, angle] }, () => tube(builder, bar, IRON, taper));
    });
    tube(builder, hoop(1.27, 0.425), IRON, { radius: 0.018, segments: 14, sides: 3 });
  });
}

export function kindleBrazier(mount: LightMount, foot: Vector3, scale: number): void {
  const above = (x: number, y: number, z: number) => vec(x, y, z).multiplyScalar(scale).add(foot);
  const scatter = (i: number, axis: number, amount: number) => (hash(i, axis) * 2 - 1) * amount;
  mount.lamp(above(-0.1, 1.7, 0.3), 8 * scale ** 3, 0.0018);
  for (let i = 0; i < 5; i++) {
    const height = 1.3 + i * 0.09;
    mount.sprite(
      'flame',
      above(scatter(i, 0, 0.14), 1.1 + height / 2, scatter(i, 1, 0.2)),
      0.88 * scale,
      height * scale,
    );
  }
  for (let i = 0; i < 50 * scale; i++) {
    mount.sprite('ember', above(scatter(i, 2, 0.25), 1.4, scatter(i, 3, 0.4)), 0.034, 0.085 + scatter(i, 4, 0.04));
  }
}
