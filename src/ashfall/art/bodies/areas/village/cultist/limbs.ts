import { mix, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { LEATHER, ROBE } from './materials.ts';

/** The rot has got into his hands. */
const SKIN = material(0x9aa284, { roughness: 0.5, layer: 'plaster', tile: 0.3 });
const BANDAGE = material(0x9a9078, { roughness: 0.9, layer: 'cloth', tile: 0.3 });

const SLEEVE: Ring[] = [
  [0.04, 0.04, 0.04],
  [-0.05, 0.064, 0.066],
  [-0.22, 0.052, 0.056],
  [-0.4, 0.048, 0.052],
];
const CUFF: Ring[] = [
  [0.04, 0.04, 0.044],
  [-0.06, 0.058, 0.066, -0.008],
  [-0.19, 0.066, 0.092, -0.03],
];
const WRIST: Ring[] = [
  [-0.1, 0.038, 0.04],
  [-0.37, 0.023, 0.027],
];
const SHIN: Ring[] = [
  [0.02, 0.03, 0.03, -0.02],
  [-0.22, 0.04, 0.046, -0.012],
  [-0.36, 0.03, 0.034],
  [-0.52, 0.03, 0.036],
];

/** Turns of cloth, each of which shades the next. */
function bound(figure: Figure, rings: Ring[]): void {
  const rows = 6;
  loft(figure, rings, BANDAGE, {
    columns: 5,
    rows,
    lift: (angle) => Math.sin(angle) * 0.014,
    swell: (_, v) => Math.cos(v * rows * Math.PI) * 0.07,
    shade: (_, v) => 0.7 + Math.cos(v * rows * Math.PI) * 0.35,
  });
}

function forearm(figure: Figure): void {
  loft(figure, CUFF, ROBE, {
    columns: 8,
    swell: (angle, v) => Math.sin(angle * 4 + 1) * 0.14 * v,
    lift: (angle, v) => v * (Math.cos(angle) * 0.04 - noise(angle * 3 + 12, 0) * 0.05),
    wear: (_, v) => v * v * 0.6,
  });
  bound(figure, WRIST);
}

/** Long fingers, hooked like a bird's round whatever they hold. */
function hand(figure: Figure, x: number): void {
  const palm: Ring[] = [
    [0, 0.02, 0.026],
    [-0.08, 0.018, 0.046],
  ];
  loft(figure, palm, SKIN, { columns: 6 });
  for (let i = 0; i < 4; i++) {
    const finger = (t: number) =>
      vec(x * (Math.cos(t * 3.2) - 1) * 0.034, -0.075 - Math.sin(t * 2.5) * 0.075, (i - 1.5) * mix(0.022, 0.034, t));
    tube(figure, finger, SKIN, { radius: [0.013, 0.012, 0.003], segments: 3, sides: 3 });
  }
  rod(figure, vec(0, -0.03, 0.025), vec(-x * 0.04, -0.1, 0.06), SKIN, { radius: [0.015, 0.005], sides: 3 });
}

/** A long, pointed shoe with a spur, which leaves a track like a crow's. */
function shoe(figure: Figure): void {
  const rings: Ring[] = [
    [-0.07, 0.012, 0.02, 0.07],
    [-0.02, 0.042, 0.065, 0.035],
    [0.1, 0.044, 0.038, 0.062],
    [0.22, 0.032, 0.022, 0.078],
    [0.35, 0.002, 0.002, 0.05],
  ];
  figure.at({ rotation: [Math.PI / 2] }, () => loft(figure, rings, LEATHER, { columns: 6, wear: () => 0.4 }));
  rod(figure, vec(0, -0.04, -0.04), vec(0, -0.07, -0.15), LEATHER, { radius: [0.02, 0], sides: 3 });
}

export function limbs(figure: Figure): void {
  for (const { side, x } of SIDES) {
    figure.on(`upperArm${side}`, () =>
      loft(figure, SLEEVE, ROBE, { columns: 7, swell: (angle, v) => Math.sin(angle * 3 + v * 8) * 0.1 }),
    );
    figure.on(`forearm${side}`, () => forearm(figure));
    figure.on(`shin${side}`, () => bound(figure, SHIN));
    figure.on(`foot${side}`, () => shoe(figure));
    figure.detail(() => figure.on(`hand${side}`, () => hand(figure, x)));
  }
}
