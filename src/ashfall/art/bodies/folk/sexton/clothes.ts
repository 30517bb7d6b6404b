import { smooth, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring, turned } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import type { Figure } from '../../figure.ts';
import { alongChain, SIDES, type Skin, skirtSkin } from '../../rig.ts';
import { CAPE, CLAY, COAT, HAFT, IRON, LEATHER, MUFFLER, SKIN } from './materials.ts';

const WAIST = 1.08;
const HEM = 0.4;
/** From the collar to the hem, with a hump. */
const GREATCOAT: Ring[] = [
  [1.66, 0.07, 0.07],
  [1.58, 0.2, 0.14, -0.025],
  [1.42, 0.19, 0.16, -0.02],
  [1.24, 0.165, 0.135],
  [WAIST, 0.155, 0.125],
  [0.88, 0.22, 0.2],
  [0.64, 0.27, 0.28],
  [HEM, 0.31, 0.34],
];
const SHOULDER_CAPE: Ring[] = [
  [1.67, 0.085, 0.085],
  [1.62, 0.22, 0.165, -0.025],
  [1.5, 0.3, 0.205, -0.025],
  [1.34, 0.325, 0.215, -0.02],
];

const skirt = skirtSkin({ waist: WAIST - 0.1, hem: HEM, follow: 0.8 });
const draped: Skin = (point) =>
  point.y < WAIST ? skirt(point) : alongChain(['hips', 'spine', 'chest'], (point.y - WAIST) / 0.3);

const creases = { columns: 9, swell: (angle: number, v: number) => Math.sin(angle * 3 + v * 11) * 0.08 };
const folds = (angle: number, v: number) => Math.sin(angle * 9) * 0.07 * v * v;
const frayed = (_: number, v: number) => v ** 8 * 0.4;

function coat(figure: Figure): void {
  const muddy = (u: number, v: number) => blend(COAT, CLAY, smooth(0.7, 1.15, v + noise(u * 12, v * 6, 1) * 0.25));
  loft(figure, GREATCOAT, COAT, { columns: 27, rows: 12, swell: folds, stain: muddy, wear: frayed });
  loft(figure, SHOULDER_CAPE, CAPE, { arc: [0.25, 6.03], columns: 26, rows: 5, swell: folds, wear: frayed });
  loft(figure, turned([1.73, 0.075], [1.69, 0.112], [1.64, 0.122], [1.6, 0.1]), MUFFLER, creases);
  figure.detail(() => {
    const end = spline([vec(0.03, 1.66, 0.1), vec(0.05, 1.5, 0.17), vec(0.03, 1.26, 0.16)]);
    const cord = (t: number) => vec(Math.sin(t * Math.PI * 2) * 0.168, WAIST, Math.cos(t * Math.PI * 2) * 0.138);
    tube(figure, end, MUFFLER, { radius: [0.035, 0.042, 0.03], segments: 5 });
    tube(figure, cord, HAFT, { radius: 0.016, segments: 14, sides: 4 });
    // The keys of the chapel hang at each hip.
    for (const { x } of SIDES)
      for (const z of [0.03, 0.08])
        rod(figure, vec(x * 0.17, WAIST, 0.05), vec(x * 0.225, 0.88, z), IRON, { radius: 0.011 });
  });
}

function arm(figure: Figure, side: string): void {
  figure.on(`upperArm${side}`, () => loft(figure, turned([0.03, 0.04], [-0.08, 0.066], [-0.36, 0.054]), COAT, creases));
  figure.on(`forearm${side}`, () => {
    loft(figure, turned([0.05, 0.03], [0, 0.06], [-0.18, 0.058], [-0.25, 0.074]), COAT, creases);
    rod(figure, vec(0, -0.2), vec(0, -0.34), SKIN, { radius: [0.032, 0.026], sides: 6 });
  });
  figure.on(`hand${side}`, () => rock(figure, vec(0, -0.06), SKIN, { size: vec(0.042, 0.068, 0.052) }));
}

function leg(figure: Figure, side: string): void {
  figure.on(`thigh${side}`, () => loft(figure, turned([-0.1, 0.07], [-0.46, 0.058]), COAT, creases));
  figure.on(`shin${side}`, () => {
    loft(figure, turned([0.04, 0.045], [-0.02, 0.062], [-0.16, 0.05]), CAPE, creases);
    loft(figure, turned([-0.14, 0.076], [-0.2, 0.064], [-0.34, 0.052], [-0.46, 0.06]), CLAY, creases);
  });
  figure.on(`foot${side}`, () =>
    rock(figure, vec(0, -0.035, 0.07), LEATHER, { size: vec(0.06, 0.055, 0.16), round: 0.6, columns: 8 }),
  );
}

export function clothes(figure: Figure): void {
  figure.skinned(draped, () => coat(figure));
  for (const { side } of SIDES) {
    arm(figure, side);
    leg(figure, side);
  }
}
