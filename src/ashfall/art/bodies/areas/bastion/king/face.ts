// In the frame of the head.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend } from '../../../../kit/material.ts';
import { grid, loft, type Ring } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { faceSurface } from '../../../parts/face.ts';
import { SIDES } from '../../../rig.ts';
import { HAIR, ICE, SKIN } from './materials.ts';

const EYE = { x: 0.055, y: 0.215 };

const SKULL: Ring[] = [
  [0.43, 0.002, 0.002],
  [0.36, 0.11, 0.12],
  [0.22, 0.125, 0.145, -0.01],
  [0.04, 0.085, 0.1],
  [-0.18, 0.07, 0.07, -0.06],
];

/** The eyes slope down and outwards, with worry. `x` is from the middle, to either side. */
const socket = (x: number, y: number): number => bell(x - EYE.x, 0.038) * bell(y - EYE.y + (x - EYE.x) * 0.35, 0.03);
const hollow = (x: number, y: number): number => bell(x - 0.085, 0.028) * bell(y - 0.095, 0.04);
const cheekbone = (x: number, y: number): number => bell(x - 0.09, 0.03) * bell(y - 0.158, 0.02);
const nose = (x: number, y: number): number => bell(x, 0.02) * smooth(0.27, 0.14, y) * smooth(0.095, 0.125, y);

function relief(x: number, y: number): number {
  const brow = bell(x - 0.04, 0.06) * bell(y - 0.265, 0.018);
  return nose(x, y) * 0.085 + brow * 0.024 + cheekbone(x, y) * 0.03 - socket(x, y) * 0.035 - hollow(x, y) * 0.03;
}

const features = faceSurface({
  chin: -0.02,
  brow: 0.36,
  widths: [0.05, 0.085, 0.1, 0.125, 0.122, 0.122, 0.11],
  depths: [0.13, 0.14, 0.135, 0.14, 0.145, 0.145, 0.12],
  sweep: [0.9, 0.85],
  relief: (x, y) => relief(Math.abs(x), y),
});

function shade(u: number, v: number): number {
  const { x, y } = features(u, v);
  const aside = Math.abs(x);
  return mix(1, 0.02, smooth(0.15, 0.55, socket(aside, y))) * (1 - hollow(aside, y) * 0.8);
}

/** Frost lies on whatever stands out. */
function rime(u: number, v: number) {
  const { x, y } = features(u, v);
  return blend(SKIN, HAIR, Math.max(cheekbone(Math.abs(x), y), nose(x, y) * 0.6));
}

export function face(figure: Figure): void {
  figure.on('head', () => {
    loft(figure, SKULL, SKIN, { columns: 8, arc: [1.2, TAU - 1.2] });
    figure.detail(() => {
      grid(figure, features, SKIN, { columns: 20, rows: 20, shade, stain: rime });
      for (const { x } of SIDES)
        rock(figure, vec(x * EYE.x, EYE.y, 0.105), { ...ICE, glow: 3 }, { size: vec(0.016, 0.009, 0.012), columns: 4 });
    });
  });
}
