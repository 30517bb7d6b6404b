// What stands before the chapel.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { loft, turned } from '../../../kit/surfaces.ts';
import { rod } from '../../../kit/tubes.ts';
import { ASHLAR, BRONZE, DYES, IRON } from '../../materials.ts';
import { lengthsOf, rag, spaced, timber } from '../../parts/joinery.ts';
import { brazier, kindleBrazier } from '../../pieces/brazier.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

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

/** It came down with its headstock. */
export const bell: PieceMaker = () => ({
  width: 3,
  covers: [-1, 1],
  model(builder) {
    builder.at({ position: vec(-0.6, 0.5), rotation: [-0.35, 0.3, -1.05] }, () => {
      bellShape(builder, 1.9);
      timber(builder, vec(-0.6, 2.2, -1), vec(0.3, 2.2, 1.2), 0.36);
    });
    for (const x of spaced(-1.3, 1.3, 0.5))
      rock(builder, vec(x, 0.04, builder.random.range(0.3, 1)), ASHLAR, { size: vec(0.28, 0.15, 0.22), round: 0.4 });
  },
});

export const firebasket: PieceMaker = () => ({
  width: 1.1,
  model: (builder) => builder.at({ scale: 0.8 }, () => brazier(builder)),
  light: (mount) => kindleBrazier(mount, vec(), 0.8),
});

/** Ser Cadwyn's colours. */
export const banner: PieceMaker = () => ({
  width: 1.3,
  model(builder) {
    builder.at({ rotation: [0, 0, builder.random.jitter(0.1)] }, () => {
      rod(builder, vec(0, -0.3), vec(0, 4.3), IRON, { radius: 0.035 });
      rod(builder, vec(0, 4.3), vec(0, 4.65), IRON, { radius: [0.07, 0.002] });
      rod(builder, vec(-0.55, 4), vec(0.55, 4), IRON, { radius: 0.025 });
      rag(builder, vec(0, 4, 0.05), 0.95, 2.3, DYES[2]);
    });
  },
});
