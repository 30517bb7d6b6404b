// What ore and stores are carried in.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { vary } from '../../kit/material.ts';
import { loft, turned } from '../../kit/surfaces.ts';
import { IRON, PLANK, SLATE, TIMBER } from '../materials.ts';
import { lengthsOf, plank, SIDES, timber, wheel } from './joinery.ts';

export const HALF_GAUGE = 0.42;
export const CRATE_HEIGHT = 0.63;

const strap = lengthsOf(IRON);

export function oreCart(builder: MeshBuilder): void {
  const { random } = builder;
  for (const side of SIDES) {
    for (let board = 0; board < 4; board++) {
      const { x, y, z } = vec(0.62, 0.42, 0.36).addScaledVector(vec(0.04, 0.17, 0.03), board);
      plank(builder, vec(-x, y, side * z), vec(x, y, side * z), [0.16, 0.05]);
      plank(builder, vec(side * x, y, -z), vec(side * x, y, z), [0.05, 0.16]);
    }
    for (const end of SIDES) {
      strap(builder, vec(end * 0.55, 0.3, side * 0.38), vec(end * 0.68, 1.04, side * 0.49), [0.08, 0.03]);
      builder.detail(() =>
        builder.at({ position: vec(end * 0.4, 0.25, side * 0.45) }, () => wheel(builder, IRON, 0.22, 6)),
      );
    }
  }
  for (let i = 0; i < 10; i++) {
    const place = vec(random.jitter(0.5), random.range(0.9, 1.05), random.jitter(0.25));
    rock(builder, place, SLATE, { size: vec(0.2, 0.16, 0.2), round: 0.8, columns: 5, rows: 3 });
  }
}

export function barrel(builder: MeshBuilder): void {
  const staves = turned([0, 0.27], [0.42, 0.34], [0.84, 0.27]);
  loft(builder, staves, vary(PLANK, builder.random), { columns: 10, rows: 4 });
  loft(builder, turned([0.8, 0.275], [0.8, 0.001]), TIMBER, { columns: 10 });
  builder.detail(() => {
    for (const y of [0.17, 0.62]) loft(builder, turned([y, 0.33], [y + 0.06, 0.33]), IRON, { columns: 10 });
  });
}

export function crate(builder: MeshBuilder): void {
  for (const y of [0.1, 0.31, 0.52]) plank(builder, vec(-0.33, y), vec(0.33, y), [0.195, 0.6]);
  for (const side of SIDES)
    timber(builder, vec(side * 0.3, 0, 0.31), vec(side * 0.3, CRATE_HEIGHT, 0.31), [0.08, 0.04]);
  timber(builder, vec(-0.3, 0.05, 0.31), vec(0.3, 0.58, 0.31), [0.08, 0.04]);
}
