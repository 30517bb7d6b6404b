// In the frame of the whole body.
import { curve, mix, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend, material } from '../../../../kit/material.ts';
import { grid, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { EYE } from './anatomy.ts';
import { HIDE, HORN, IVORY, MANE, SNOUT } from './materials.ts';
import { JAW, mirrored } from './skeleton.ts';

const EMBER = material(0xff7a20, { roughness: 1, layer: 'metal', tile: 1, glow: 4 });

const GREAT_TUSK = [
  vec(0.07, 0.64, 0.78),
  vec(0.18, 0.62, 0.92),
  vec(0.25, 0.74, 1.07),
  vec(0.26, 0.93, 1.11),
  vec(0.21, 1.1, 1.02),
];
const LESSER_TUSK = [vec(0.08, 0.67, 0.72), vec(0.18, 0.69, 0.77), vec(0.22, 0.79, 0.81), vec(0.2, 0.88, 0.78)];
const EAR = [vec(0.15, 1.02, 0.44), vec(0.24, 1.15, 0.44), vec(0.31, 1.32, 0.37)];

function tusks(figure: Figure, x: number): void {
  const sweep = (points: typeof EAR) => spline(points.map((point) => mirrored(point, x)));
  tube(figure, sweep(GREAT_TUSK), IVORY, { radius: [0.046, 0.05, 0.042, 0.028, 0.002], segments: 9, sides: 6 });
  tube(figure, sweep(LESSER_TUSK), IVORY, { radius: [0.028, 0.024, 0.002], segments: 4, sides: 4 });
}

/** A pointed cup, open outwards and to the front. */
function ear(figure: Figure, x: number): void {
  const spine = spline(EAR);
  const cup: Surface = (u, v) => {
    const width = curve([0.07, 0.1, 0.07, 0.004], v);
    const angle = mix(-3.6, -0.2, u);
    return mirrored(spine(v).add(vec(Math.sin(angle) * width * 0.7, 0, Math.cos(angle) * width)), x);
  };
  const stain = (u: number, v: number) => ({ ...blend(HIDE, MANE, Math.max(v, Math.abs(u * 2 - 1))), thin: 0.1 });
  grid(figure, cup, HIDE, { columns: 4, rows: 3, flip: x < 0, stain });
}

function snout(figure: Figure): void {
  figure.at({ position: vec(0, 0.655, 1.015), rotation: [0.15] }, () => {
    rock(figure, vec(), SNOUT, { size: vec(0.092, 0.088, 0.035), round: 0.8, columns: 8, rows: 5 });
    for (const { x } of SIDES)
      rock(figure, vec(x * 0.036, 0, 0.026), HORN, { size: vec(0.02, 0.028, 0.014), columns: 4, rows: 2 });
  });
}

function lowerJaw(figure: Figure): void {
  const line = spline([JAW, vec(0, 0.6, 0.72), vec(0, 0.565, 0.88), vec(0, 0.57, 0.95)]);
  tube(figure, line, blend(HIDE, MANE, 0.5), { radius: [0.13, 0.1, 0.07, 0.055, 0.002], segments: 4, sides: 7 });
}

export function face(figure: Figure): void {
  figure.rigid('jaw', () => lowerJaw(figure));
  figure.rigid('head', () => {
    snout(figure);
    for (const { x } of SIDES) {
      tusks(figure, x);
      ear(figure, x);
      rock(figure, mirrored(EYE, x), EMBER, { size: vec(0.02, 0.018, 0.028), round: 1, columns: 5, rows: 3 });
    }
  });
}
