// In the frame of the head.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { vary } from '../../../../kit/material.ts';
import { grid, loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { faceSurface } from '../../../parts/face.ts';
import { SIDES } from '../../../rig.ts';
import { strand } from './growth.ts';
import { HOLLOW, LICHEN, MASK, ROT } from './materials.ts';

/** It is larger than life, or a phone would show no grief in it. */
const SCALE = 1.25;

/** The eyes slope down and outwards, as the mouth does. `x` is from the middle, to either side. */
const socket = (x: number, y: number): number => bell(x - 0.085, 0.056) * bell(y - 0.205 + (x - 0.085) * 0.6, 0.045);
const mouth = (x: number, y: number): number => bell(x, 0.066) * bell(y + 0.025 + x * x * 11, 0.033);
const hollow = (x: number, y: number): number => bell(x - 0.115, 0.035) * bell(y - 0.02, 0.07);
/** The bark has split from the brow to one eye. */
const split = (x: number, y: number): number => bell(x + 0.05 - (y - 0.3) * 0.3, 0.012) * smooth(0.24, 0.34, y);

function relief(x: number, y: number): number {
  const nose = bell(x, 0.03) * smooth(0.3, 0.08, y) * smooth(0.035, 0.075, y);
  const brow = bell(x - 0.06, 0.08) * bell(y - 0.285 + (x - 0.06) * 0.55, 0.024);
  const cheek = bell(x - 0.125, 0.045) * bell(y - 0.115, 0.04);
  const chin = bell(x, 0.06) * bell(y + 0.15, 0.05);
  const sunken = socket(x, y) * 0.06 + mouth(x, y) * 0.045 + hollow(x, y) * 0.04;
  return nose * 0.115 + brow * 0.035 + cheek * 0.035 + chin * 0.05 - sunken;
}

const mask = faceSurface({
  chin: -0.19,
  brow: 0.4,
  widths: [0.02, 0.085, 0.125, 0.165, 0.18, 0.18, 0.15],
  depths: [0.17, 0.19, 0.18, 0.19, 0.195, 0.2, 0.17],
  sweep: [0.95, 0.85],
  relief: (x, y) => relief(Math.abs(x), y),
});

function shade(u: number, v: number): number {
  const { x, y } = mask(u, v);
  const aside = Math.abs(x);
  const dark = Math.max(smooth(0.2, 0.5, socket(aside, y)), smooth(0.25, 0.55, mouth(aside, y)), split(x, y));
  return mix(1, 0.004, dark) * (1 - hollow(aside, y) * 0.75);
}

/** Rot wells in each eye, and has run down the cheek. */
function tears(figure: Figure): void {
  for (const { x } of SIDES) {
    const track = (t: number) => mask(0.5 + x * mix(0.215, 0.33, t * t), mix(0.69, 0.22, t)).add(vec(0, 0, 0.006));
    tube(figure, track, ROT, { radius: [0.002, 0.01, 0.005, 0.005, 0.005, 0.011, 0.002], segments: 8, sides: 3 });
  }
}

const SKULL: Ring[] = [
  [0.44, 0.13, 0.15],
  [0.27, 0.19, 0.2, -0.01],
  [0.06, 0.15, 0.17, -0.01],
  [-0.12, 0.06, 0.08, 0.02],
];

/** Lichen, for hair. It leaves the mask clear from the side. */
function hair(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < 12; i++) {
    const angle = mix(1.75, TAU - 1.75, i / 11);
    figure.at({ rotation: [0, angle] }, () =>
      strand(figure, vary(LICHEN, random), vec(0, 0.42, 0.19), vec(0, -random.range(0.65, 1), 0.08)),
    );
  }
}

export function face(figure: Figure): void {
  figure.on('head', () =>
    figure.at({ position: vec(0, 0, 0.06), scale: SCALE }, () => {
      loft(figure, SKULL, HOLLOW, { columns: 6, arc: [1.5, TAU - 1.5] });
      figure.detail(() => {
        grid(figure, mask, MASK, { columns: 24, rows: 28, shade });
        tears(figure);
        hair(figure);
      });
    }),
  );
}
