import type { Vector3 } from 'three';
import { mix, spline, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { edge, keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { armour, ROLL } from './armour.ts';
import { GILT } from './materials.ts';

const EMBER = material(0xff4a0c, { roughness: 1, layer: 'plaster', tile: 0.3, glow: 4 });
const SOOT = material(0x040302, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
const ANTLER = material(0x54463a, { roughness: 0.6, layer: 'wood', tile: 0.3 });

/** The height of each point of the crown, from the back round by the right. The short ones are broken. */
const POINTS = [0.1, 0.03, 0.13, 0.15, 0.2, 0.05, 0.14, 0.02];
/** Radians from the prow to each end of the sight. */
const SIGHT = 1.45;

/** At its true size it would be lost beside the rust. */
const SCALE = 1.14;

const prow = (angle: number) => keel(angle, 1.3) * 0.3;

/** A tall drum with a prow, whose skirt comes down to a point on the breast. */
function drum(figure: Figure): void {
  const face = armour(
    figure,
    [
      [0.122, 0.122, 0.135, 0.005],
      [0.04, 0.122, 0.136, 0.008],
      [-0.06, 0.124, 0.138, 0.016],
    ],
    { columns: 20, rust: 0.3, trim: GILT, swell: prow, lift: (angle, v) => -keel(angle, 1.7) * 0.1 * v },
  );
  const brow = armour(
    figure,
    [
      [0.37, 0.002, 0.002, -0.01],
      [0.345, 0.088, 0.098, -0.006],
      [0.26, 0.116, 0.128],
      [0.158, 0.127, 0.142, 0.006],
    ],
    { columns: 20, rows: 4, rust: 0.33, trim: GILT, swell: (angle, v) => prow(angle) * v },
  );
  const sight = (radius: number) => [0.11, 0.17].map((y) => [y, radius, radius * 1.11, 0.004] as const);
  loft(figure, sight(0.112), EMBER, { arc: [-SIGHT, SIGHT], columns: 8, swell: prow });
  armour(figure, sight(0.124), { arc: [SIGHT, TAU - SIGHT], columns: 8 });
  edge(figure, (t) => face(0.5, t), { segments: 2, material: GILT, radius: ROLL * 1.4 });
  edge(figure, (t) => brow(0.5, t), { segments: 4, material: GILT, radius: ROLL * 1.4 });
  for (const { x } of SIDES) {
    for (let i = 0; i < 4; i++) {
      const breath = (t: number) => face(0.5 + x * (0.05 + i * 0.042), mix(0.25, 0.75 - i * 0.08, t));
      edge(figure, breath, { segments: 1, material: SOOT, radius: ROLL });
    }
  }
}

function crown(figure: Figure): void {
  const band: Surface = (u, v) => {
    const angle = (u - 0.5) * TAU;
    const along = u * POINTS.length;
    const point = POINTS[Math.round(along + POINTS.length) % POINTS.length] * keel(along - Math.round(along), 0.5);
    const height = v * (0.045 + point);
    const radius = 0.126 + height * 0.22;
    return vec(Math.sin(angle) * radius, 0.255 + height, Math.cos(angle) * radius * (1.12 + prow(angle) * 0.6));
  };
  grid(
    figure,
    band,
    { ...GILT, thin: 0.01 },
    {
      columns: POINTS.length * 4,
      rows: 2,
      wear: (_, v) => v * v * 0.6,
      shade: (u, v) => mix(0.15, 0.8, v) * (0.5 + noise(u * 20, v * 2)),
    },
  );
  edge(figure, (t) => band(t, 0), { segments: 12, material: GILT, radius: ROLL * 1.3 });
}

function tine(figure: Figure, points: Vector3[], radius: readonly number[]): void {
  tube(figure, spline(points), ANTLER, { radius, segments: points.length * 2 - 2, sides: 5, wear: 0.3 });
}

/** The right antler is whole. The rust has taken half of the left. */
function antlers(figure: Figure): void {
  const beam = [vec(-0.1, 0.27, -0.04), vec(-0.17, 0.39, -0.16), vec(-0.22, 0.53, -0.29), vec(-0.2, 0.76, -0.27)];
  tine(figure, beam, [0.04, 0.034, 0.028, 0.003]);
  tine(figure, [beam[1], vec(-0.19, 0.5, -0.08), vec(-0.18, 0.64, -0.04)], [0.029, 0.021, 0.003]);
  tine(figure, [beam[2], vec(-0.25, 0.56, -0.4), vec(-0.26, 0.66, -0.49)], [0.026, 0.019, 0.003]);
  tine(figure, [beam[2], vec(-0.2, 0.62, -0.2), vec(-0.18, 0.72, -0.15)], [0.023, 0.016, 0.003]);
  const stump = [vec(0.1, 0.27, -0.03), vec(0.17, 0.36, -0.13), vec(0.22, 0.43, -0.27)];
  tine(figure, stump, [0.034, 0.03, 0.028, 0.026, 0.008]);
  tine(figure, [stump[1], vec(0.2, 0.46, 0), vec(0.19, 0.6, 0.09)], [0.029, 0.021, 0.003]);
}

export function helm(figure: Figure): void {
  figure.on('head', () =>
    figure.at({ scale: SCALE }, () => {
      drum(figure);
      crown(figure);
      antlers(figure);
    }),
  );
}
