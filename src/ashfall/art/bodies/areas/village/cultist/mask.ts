// In the frame of the head.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { feather } from './feather.ts';
import { BONE, BRASS, HOOD, LEATHER, ROT } from './materials.ts';

/** Turns a loft's y to point ahead, and so its z to point down. */
const AHEAD = [Math.PI / 2] as const;
const FACE = vec(0, 0.14, 0.02);

/** From the brow to a hooked point. */
const UPPER_BEAK: Ring[] = [
  [0, 0.09, 0.108, 0],
  [0.08, 0.086, 0.098, 0.002],
  [0.15, 0.058, 0.062, 0.014],
  [0.27, 0.041, 0.048, 0.028],
  [0.4, 0.026, 0.034, 0.06],
  [0.5, 0.012, 0.017, 0.105],
  [0.56, 0.001, 0.001, 0.16],
];
const LOWER_BEAK: Ring[] = [
  [0.03, 0.066, 0.04, 0.085],
  [0.17, 0.044, 0.03, 0.085],
  [0.32, 0.025, 0.02, 0.1],
  [0.46, 0.001, 0.001, 0.135],
];

function beak(figure: Figure): void {
  loft(figure, UPPER_BEAK, BONE, {
    columns: 12,
    rows: 9,
    // A ridge along the top, and a cutting edge low on each side.
    swell: (angle, v) =>
      (bell(Math.abs(angle) - Math.PI, 0.4) * 0.16 + bell(Math.abs(angle) - 1, 0.3) * 0.14) * v ** 0.3,
    shade: (u, v) => mix(1, 0.4, smooth(0.6, 1, v)) * (1 - bell(u - 0.5, 0.13) * 0.9),
  });
  loft(figure, LOWER_BEAK, BONE, { columns: 6, shade: (u) => 0.08 + bell(u - 0.5, 0.32) * 0.7 });
  figure.detail(() => {
    const strap: Ring[] = [
      [0.165, 0.062, 0.082, 0.034],
      [0.19, 0.058, 0.078, 0.037],
    ];
    loft(figure, strap, LEATHER, { columns: 10 });
    for (const { x } of SIDES)
      rod(figure, vec(x * 0.04, 0.22, 0.002), vec(x * 0.031, 0.3, 0.02), HOOD, { radius: [0.011, 0.004], sides: 3 });
  });
}

/** A round of green glass in a brass rim. It faces +y. */
function lens(figure: Figure): void {
  const rim = (t: number) => vec(Math.sin(t * TAU) * 0.041, 0.012, Math.cos(t * TAU) * 0.041);
  const socket: Ring[] = [
    [-0.025, 0.068, 0.068],
    [0.01, 0.046, 0.046],
  ];
  const glass: Ring[] = [
    [0.008, 0.038, 0.038],
    [0.022, 0.022, 0.022],
    [0.026, 0.001, 0.001],
  ];
  loft(figure, socket, LEATHER, { columns: 8, shade: () => 0.4 });
  tube(figure, rim, BRASS, { radius: 0.009, segments: 10, sides: 3, wear: 0.6 });
  loft(figure, glass, ROT, { columns: 8, shade: (_, v) => mix(0.03, 0.7, v * v) });
}

function hood(figure: Figure): void {
  const { random } = figure;
  const rings: Ring[] = [
    [0.275, 0.004, 0.004, -0.01],
    [0.245, 0.075, 0.08, -0.015],
    [0.14, 0.104, 0.1, -0.03],
    [0.03, 0.08, 0.085, -0.01],
    [-0.09, 0.085, 0.085, -0.02],
  ];
  loft(figure, rings, HOOD, { columns: 10, rows: 5, swell: (angle, v) => Math.sin(angle * 5 + v * 9) * 0.07 * v });
  figure.detail(() => {
    for (let i = 0; i < 11; i++) {
      const angle = mix(-1.9, 1.9, i / 10);
      const face = vec(Math.sin(angle), Math.cos(angle));
      const root = vec(face.x * 0.092, face.y * 0.115, 0.02).add(FACE);
      const flow = vec(face.x * 0.3, face.y * 0.35, -1).setLength(random.range(0.18, 0.27));
      feather(figure, { root, flow, face, width: 0.075 });
    }
  });
}

export function mask(figure: Figure): void {
  figure.on('head', () => {
    hood(figure);
    figure.at({ position: FACE, rotation: AHEAD }, () => beak(figure));
    figure.detail(() => {
      for (const { x } of SIDES) {
        const position = vec(x * 0.074, 0.022, 0.085).add(FACE);
        figure.at({ position, rotation: [1.4, x * 1.15] }, () => lens(figure));
      }
    });
  });
}
