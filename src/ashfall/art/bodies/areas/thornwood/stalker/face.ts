// In the frame of the head, which is a stump that the wind has broken off.
import { bell, mix, smooth, vec } from '../../../../kit/curves.ts';
import { hash } from '../../../../kit/noise.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { BARK } from './materials.ts';
import { twig } from './wood.ts';

const STUMP: Ring[] = [
  [-0.12, 0.06, 0.065],
  [0, 0.085, 0.105, 0.04],
  [0.12, 0.105, 0.125, 0.04],
  [0.24, 0.125, 0.14, 0.035],
  [0.36, 0.1, 0.115, 0],
];
const COLUMNS = 28;

/** Two eyes that do not match, and a long mouth: radians round from the front, the share of the way up, and their halves. */
const KNOTHOLES = [
  { angle: 0.66, v: 0.72, wide: 0.4, tall: 0.115 },
  { angle: -0.64, v: 0.68, wide: 0.44, tall: 0.13 },
  { angle: 0, v: 0.32, wide: 0.52, tall: 0.18 },
];

/** 0 in the middle of the nearest knothole, and 1 at its lip. */
const fromKnot = (round: number, up: number): number =>
  Math.min(...KNOTHOLES.map(({ angle, v, wide, tall }) => Math.hypot((round - angle) / wide, (up - v) / tall)));

function stump(figure: Figure): void {
  const splinter = (angle: number) =>
    hash(Math.round((Math.abs(angle) / Math.PI) * (COLUMNS / 2)), Math.sign(Math.sin(angle)));
  loft(figure, STUMP, BARK, {
    columns: COLUMNS,
    rows: 18,
    swell(angle, v) {
      const away = fromKnot(angle, v);
      return bell(away - 1.2, 0.3) * 0.14 - smooth(1.05, 0.5, away) * 0.5 + Math.sin(angle * 7 + v * 4) * 0.04;
    },
    lift: (angle, v) => smooth(0.88, 1, v) * (splinter(angle) * 0.15 - Math.cos(angle) * 0.04),
    shade: (u, v) =>
      mix(0.004, 1, smooth(0.8, 1.1, fromKnot(mix(-Math.PI, Math.PI, u), v))) * mix(1, 0.5, smooth(0.9, 1, v)),
  });
  const heartwood: Ring[] = [
    [0.31, 0.1, 0.11, 0.015],
    [0.34, 0.002, 0.002],
  ];
  loft(figure, heartwood, BARK, { columns: 6, shade: () => 0.05 });
}

export function face(figure: Figure): void {
  figure.on('head', () => {
    figure.detail(() => {
      twig(figure, vec(0.03, 0.28, -0.07), vec(0.06, 0.5, -0.2), 2);
      twig(figure, vec(-0.05, 0.32, 0.03), vec(-0.06, 0.26, 0.08), 1);
    });
    stump(figure);
  });
}
