// In the frame of the head.
import { TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import { DARKNESS } from '../../../armour/materials.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { copper, finial } from './copper.ts';
import { BRIGHT_COPPER, COPPER } from './materials.ts';

const MERLONS = 7;

/** A turret, with battlements and an arrow slit. */
export function helm(figure: Figure): void {
  loft(
    figure,
    [
      [0.26, 0.19, 0.2],
      [0.05, 0.19, 0.2],
    ],
    DARKNESS,
    { columns: 8 },
  );
  copper(
    figure,
    [
      [-0.14, 0.26, 0.27],
      [0, 0.225, 0.245],
      [0.12, 0.22, 0.245],
    ],
    { swell: (angle) => keel(angle) * 0.16, rivets: 8 },
  );
  copper(
    figure,
    [
      [0.21, 0.215, 0.225],
      [0.1, 0.215, 0.225],
    ],
    { arc: [1.35, TAU - 1.35], columns: 6 },
  );
  copper(figure, [
    [0.35, 0.002, 0.002],
    [0.34, 0.25, 0.27],
    [0.27, 0.255, 0.275],
    [0.2, 0.22, 0.25],
  ]);
  figure.detail(() => {
    for (let i = 0; i < MERLONS; i++)
      figure.at({ rotation: [0, (i / MERLONS) * TAU] }, () =>
        rock(figure, vec(0, 0.39, 0.235), COPPER, { size: vec(0.068, 0.075, 0.04), round: 0.2, columns: 8, rows: 3 }),
      );
    rod(figure, vec(0, 0.24, 0.25), vec(0, 0.06, 0.29), BRIGHT_COPPER, { radius: 0.026 });
  });
  finial(figure, vec(0, 0.34), vec(0, 0.78));
}
