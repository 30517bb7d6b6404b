import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { rod } from '../../../kit/tubes.ts';
import { ASHLAR, DYES, IRON } from '../../materials.ts';
import { bellShape } from '../../parts/bell.ts';
import { rag, spaced, timber } from '../../parts/joinery.ts';
import { brazier, kindleBrazier } from '../../pieces/brazier.ts';
import type { PieceMaker } from '../../pieces/piece.ts';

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
