import { hoop } from '../../kit/chain.ts';
import { bell, smooth, spline, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import { material } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { loft, type Ring } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { loose } from '../cloth.ts';
import type { Figure } from '../figure.ts';
import { SIDES } from '../rig.ts';
import { DARKNESS, ROPE } from './materials.ts';

const SACK = material(0xa08a5e, { roughness: 0.95, layer: 'cloth', tile: 0.55, thin: 0.05 });

/** The head juts out from between the shoulders. */
const JUT = vec(0, -0.02, 0.17);
/** From the sack's drooping corner, over the brow and the jaw, to the noose. */
const HOOD: Ring[] = [
  [0.44, 0.004, 0.004, -0.26],
  [0.45, 0.045, 0.06, -0.13],
  [0.37, 0.125, 0.145, -0.025],
  [0.25, 0.165, 0.195, 0.02],
  [0.12, 0.16, 0.195, 0.035],
  [0.01, 0.145, 0.185, 0.035],
  [-0.06, 0.12, 0.135, -0.01],
];

function sack(figure: Figure): void {
  // It is gathered into the noose, and hangs loose below it.
  const gather = (angle: number, v: number) => Math.sin(angle * 7 + v * 4) * (smooth(0.6, 1, v) + 0.3);
  const cloth = loft(figure, HOOD, SACK, {
    columns: 16,
    rows: 9,
    swell: (angle, v) => gather(angle, v) * 0.06 + bell(angle, 0.3) * bell(v - 0.68, 0.1) * 0.16,
    shade: (u, v) => 0.7 + noise(u * 7, v * 5, 2) * 0.45 - bell(u - 0.5, 0.2) * bell(v - 0.68, 0.16) * 0.3,
  });
  loft(
    figure,
    [
      [-0.05, 0.12, 0.135, -0.01],
      [-0.13, 0.2, 0.2, -0.02],
      [-0.26, 0.27, 0.25, -0.02],
    ],
    SACK,
    {
      columns: 18,
      swell: (angle, v) => Math.sin(angle * 6) * 0.14 * v,
      lift: (angle, v) => v * (noise(angle * 3, 0, 5) * 0.12 - Math.cos(angle) * 0.1),
      wear: (_, v) => v * v * 0.7,
    },
  );
  figure.detail(() => {
    for (const { x } of SIDES) {
      rock(figure, cloth(0.5 + x * 0.115, 0.56).multiply(vec(0.9, 1, 0.93)), DARKNESS, {
        size: vec(0.046, 0.04, 0.046),
        round: 1,
        rows: 3,
      });
    }
    // The mouth is sewn shut.
    for (let i = -4; i <= 4; i++) {
      const stitch = (v: number) => cloth(0.5 + i * 0.036 + (v - 0.77) * (i % 2) * 0.2, v).multiply(vec(1.03, 1, 1.03));
      rod(figure, stitch(0.73), stitch(0.82), DARKNESS, { radius: 0.006, sides: 3 });
    }
  });
}

function noose(figure: Figure): void {
  hoop(figure, vec(0, -0.055, -0.005), ROPE, { spokes: [vec(0.14), vec(0, 0, 0.16)], radius: 0.028, sides: 4 });
  const end = spline([vec(0, -0.05, 0.15), vec(0, -0.13, 0.25), vec(0.02, -0.36, 0.29), vec(0, -0.62, 0.27)]);
  tube(figure, end, ROPE, { radius: [0.04, 0.022, 0.02, 0.02, 0.034], segments: 5, sides: 4 });
}

export function hood(figure: Figure): void {
  figure.on('head', () => figure.at({ position: JUT }, () => sack(figure)));
  loose(figure, { bone: 'noose', parent: 'head', root: vec(0, -0.14, 0.42) }, () =>
    figure.at({ position: JUT }, () => figure.detail(() => noose(figure))),
  );
}
