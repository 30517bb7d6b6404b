import { hoop } from '../../../../kit/chain.ts';
import { bell, curve, smooth, spline, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { loose } from '../../../parts/cloth.ts';
import { SIDES } from '../../../rig.ts';
import { DARKNESS, ROPE } from './materials.ts';

const SACK = material(0xa8946e, { roughness: 0.95, layer: 'cloth', tile: 0.55, thin: 0.05 });

/** The head juts out from between the shoulders. */
const JUT = vec(0, -0.01, 0.17);
/** From the sack's drooping corner, over the brow and the jaw, to the noose. */
const HOOD: Ring[] = [
  [0.44, 0.004, 0.004, -0.22],
  [0.44, 0.07, 0.07, -0.09],
  [0.36, 0.135, 0.135, -0.015],
  [0.26, 0.17, 0.2, 0.04],
  [0.15, 0.16, 0.185, 0.03],
  [0.02, 0.165, 0.205, 0.055],
  [-0.07, 0.115, 0.13, 0],
];

/** Round the hood from the front, in turns, and down it, in shares. */
const EYE = { u: 0.11, v: 0.57 };

/** The cloth's folds, which are deepest at the corner and where the noose gathers them. */
const fold = (angle: number, v: number): number =>
  Math.sin(angle * 6 + v * 5) * (smooth(0.7, 1, v) + smooth(0.45, 0.1, v) * 1.6 + 0.25);

/** Something dark has run from its eyes. */
function grime(u: number, v: number): number {
  const tears = bell(Math.abs(u - 0.5) - EYE.u, 0.05) * smooth(EYE.v - 0.14, EYE.v, v) * smooth(1.2, EYE.v, v);
  return (0.72 + fold((u - 0.5) * TAU, v) * 0.22 + noise(u * 7, v * 5, 2) * 0.45) * (1 - tears * 0.8);
}

/** Two slashes to see through, and a mouth that is sewn shut. */
function face(figure: Figure, cloth: Surface): void {
  const onCloth: Surface = (u, v) => cloth(0.5 + u, v).multiply(vec(1.05, 1, 1.04));
  for (const { x } of SIDES) {
    const slash: Surface = (u, v) =>
      onCloth(
        x * (EYE.u + (u - 0.5) * 0.12),
        EYE.v - (u - 0.5) * 0.04 + (v - 0.4) * curve([0.03, 0.075, 0.045, 0.01], u),
      );
    grid(figure, slash, DARKNESS, { columns: 3, rows: 1 });
  }
  const seam = (t: number, v = 0) => onCloth((t - 0.5) * 0.4, 0.77 + (t - 0.5) ** 2 * 0.2 + v);
  tube(figure, seam, DARKNESS, { radius: [0.002, 0.009, 0.002], sides: 3 });
  for (let i = 1; i < 8; i++) {
    const slant = figure.random.jitter(0.03);
    rod(figure, seam(i / 8 - slant, -0.035), seam(i / 8 + slant, 0.035), DARKNESS, { radius: 0.005, sides: 3 });
  }
}

/** The mouth of the sack, which hangs loose below the noose. */
function cowl(figure: Figure): void {
  loft(
    figure,
    [
      [-0.05, 0.12, 0.135, -0.01],
      [-0.12, 0.24, 0.235, -0.02],
      [-0.32, 0.33, 0.29, -0.01],
    ],
    SACK,
    {
      columns: 18,
      swell: (angle, v) => Math.sin(angle * 6) * 0.14 * v,
      lift: (angle, v) => v * (noise(angle * 3, 0, 5) * 0.12 - Math.cos(angle) * 0.1),
      shade: (u, v) => 0.75 + Math.sin(u * TAU * 6) * 0.3 * v,
      wear: (_, v) => v * v * 0.7,
    },
  );
}

function sack(figure: Figure): void {
  const cloth = loft(figure, HOOD, SACK, {
    columns: 18,
    rows: 9,
    swell: (angle, v) => fold(angle, v) * 0.06 + bell(angle, 0.3) * bell(v - 0.68, 0.1) * 0.16,
    shade: grime,
  });
  figure.detail(() => {
    face(figure, cloth);
    cowl(figure);
  });
}

function noose(figure: Figure): void {
  hoop(figure, vec(0, -0.055, -0.005), ROPE, { spokes: [vec(0.14), vec(0, 0, 0.16)], radius: 0.028, sides: 4 });
  const end = spline([vec(0, -0.05, 0.15), vec(0, -0.13, 0.25), vec(0.02, -0.36, 0.29), vec(0, -0.62, 0.27)]);
  tube(figure, end, ROPE, { radius: [0.04, 0.022, 0.02, 0.02, 0.034], segments: 5, sides: 4 });
}

export function hood(figure: Figure): void {
  figure.on('head', () => figure.at({ position: JUT }, () => sack(figure)));
  loose(figure, { bone: 'noose', parent: 'head', root: vec(0, -0.13, 0.42) }, () =>
    figure.at({ position: JUT }, () => figure.detail(() => noose(figure))),
  );
}
