// In the frame of the chest.
import { mix, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { copper, finial, winding } from './copper.ts';
import { FULGURITE, SEA_GLASS } from './materials.ts';

/** The points of the rods on his back, in the frame of the chest. */
export const RODS = [
  vec(0.1, 1.42, -0.52),
  vec(-0.24, 1.3, -0.86),
  vec(0.26, 1.02, -1.12),
  vec(-0.12, 0.62, -1.26),
  vec(0.1, 0.2, -1.16),
];

/** The glass jar on his back, in which he keeps what the rods have caught. */
export function jar(figure: Figure): void {
  figure.at({ position: vec(0, 0.1, -0.66), rotation: [0.12] }, () => {
    loft(
      figure,
      [
        [-0.2, 0.19, 0.19],
        [0.22, 0.19, 0.19],
      ],
      SEA_GLASS,
      { columns: 8 },
    );
    copper(
      figure,
      [
        [0.42, 0.002, 0.002],
        [0.36, 0.17, 0.17],
        [0.2, 0.23, 0.23],
      ],
      { columns: 8 },
    );
    copper(
      figure,
      [
        [-0.38, 0.002, 0.002],
        [-0.33, 0.17, 0.17],
        [-0.18, 0.23, 0.23],
      ],
      { columns: 8 },
    );
    winding(figure, { from: -0.16, to: 0.18, radius: 0.205, turns: 4 });
  });
  RODS.forEach((point, i) => {
    finial(figure, vec(point.x * 0.5, mix(0.48, 0.1, i / RODS.length), mix(-0.42, -0.8, i / RODS.length)), point);
    figure.detail(() => rock(figure, point, FULGURITE, { size: vec(0.022, 0.022, 0.022), columns: 4, rows: 2 }));
  });
}
