// The King's red coat, with buff sleeves and breeches, bracers, and boots to the knee.
import { bell, mix, smooth, spline, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend } from '../../../../kit/material.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES, skirtSkin, spineSkin } from '../../../rig.ts';
import { BONE, BRASS, BUFF, COAT, FUR, LEATHER } from './materials.ts';

const { cos, sin, PI } = Math;

const WAIST = 1.34;
const HEM = 0.8;

// biome-ignore format: one part to a line
const RINGS = {
  body: [[2, 0.1, 0.1], [1.89, 0.25, 0.16], [1.7, 0.225, 0.185, 0.01], [1.5, 0.18, 0.15], [WAIST - 0.03, 0.165, 0.135]],
  skirt: [[WAIST, 0.17, 0.14], [1.18, 0.225, 0.185], [1, 0.26, 0.215], [HEM, 0.285, 0.24]],
  sleeve: [[0.07, 0.04, 0.04], [-0.02, 0.095, 0.1], [-0.2, 0.082, 0.09], [-0.36, 0.064, 0.07], [-0.47, 0.05, 0.055]],
  forearm: [[0.04, 0.05, 0.055], [-0.08, 0.066, 0.072], [-0.2, 0.055, 0.06]],
  bracer: [[-0.13, 0.085, 0.092], [-0.2, 0.064, 0.07], [-0.32, 0.052, 0.056], [-0.42, 0.044, 0.048]],
  thigh: [[0.04, 0.1, 0.11], [-0.16, 0.112, 0.125], [-0.42, 0.082, 0.092], [-0.6, 0.062, 0.07]],
  boot: [[0.04, 0.07, 0.08], [-0.18, 0.076, 0.09, -0.012], [-0.42, 0.054, 0.06], [-0.6, 0.056, 0.068]],
  cuff: [[0.1, 0.095, 0.11, 0.012], [0.02, 0.105, 0.118, 0.008], [-0.1, 0.085, 0.098]],
  foot: [[-0.09, 0.02, 0.03, 0.055], [-0.04, 0.058, 0.075, 0.018], [0.1, 0.062, 0.052, 0.04], [0.23, 0.05, 0.03, 0.06], [0.32, 0.004, 0.004, 0.06]],
} satisfies Record<string, Ring[]>;

/** From the right shoulder to the left hip. */
const BALDRIC = [vec(-0.17, 1.9, 0.12), vec(-0.07, 1.72, 0.2), vec(0.06, 1.53, 0.165), vec(0.18, 1.35, 0.06)];

const trunkSkin = spineSkin({ waist: WAIST, rise: 0.38 });

function straps(figure: Figure): void {
  const baldric = spline(BALDRIC);
  const belt = (t: number) => vec(sin(t * TAU) * 0.178, WAIST - cos(t * TAU) * 0.015, cos(t * TAU) * 0.148);
  tube(figure, belt, LEATHER, { radius: 0.036, segments: 12, sides: 4 });
  tube(figure, baldric, BUFF, { radius: 0.03, segments: 6, sides: 4 });
  rock(figure, vec(0, WAIST - 0.015, 0.175), BRASS, { size: vec(0.055, 0.048, 0.02), round: 0.4 });
  // A tusk for each great boar.
  for (const t of [0.3, 0.45, 0.6, 0.75]) {
    const root = baldric(t).add(vec(0, 0, 0.03));
    rod(figure, root, root.clone().add(vec(0, -0.11, 0.04)), BONE, { radius: [0.018, 0.002] });
  }
}

/** Dagged at the hem, and edged with braid. */
function skirt(figure: Figure): void {
  loft(figure, RINGS.skirt, COAT, {
    columns: 28,
    rows: 7,
    swell: (angle, v) => sin(angle * 7 + v) * mix(0.02, 0.08, v),
    lift: (angle, v) => v ** 3 * (cos(angle * 14) * 0.035 + bell(angle, 0.3) * 0.25),
    stain: (_, v) => blend(COAT, BRASS, smooth(0.8, 1, v) * 0.6),
    shade: (u, v) => 0.85 + sin(mix(-PI, PI, u) * 7 + v) * 0.3,
  });
}

function limbs(figure: Figure, side: string): void {
  const creased = { columns: 8, rows: 6, swell: (angle: number, v: number) => sin(angle * 2 + v * 14) * 0.07 };
  figure.on(`upperArm${side}`, () => loft(figure, RINGS.sleeve, COAT, creased));
  figure.on(`forearm${side}`, () => {
    loft(figure, RINGS.forearm, COAT, { columns: 8 });
    loft(figure, RINGS.bracer, BUFF, { columns: 8, rows: 6, shade: (_, v) => 0.75 + cos(v * 6 * PI) * 0.35 });
  });
  figure.on(`hand${side}`, () => rock(figure, vec(0, -0.08), LEATHER, { size: vec(0.05, 0.085, 0.062), columns: 7 }));
  figure.on(`thigh${side}`, () => loft(figure, RINGS.thigh, BUFF, creased));
  figure.on(`shin${side}`, () => {
    loft(figure, RINGS.boot, LEATHER, { ...creased, wear: () => 0.4 });
    loft(figure, RINGS.cuff, FUR, { columns: 12, lift: (angle, v) => cos(angle * 6) * 0.03 * v, shade: () => 1.4 });
  });
  figure.on(`foot${side}`, () =>
    figure.at({ rotation: [PI / 2] }, () => loft(figure, RINGS.foot, LEATHER, { columns: 8, wear: () => 0.5 })),
  );
}

export function livery(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    loft(figure, RINGS.body, COAT, { columns: 16, rows: 6, swell: (angle, v) => sin(angle * 8) * 0.04 * v });
    figure.detail(() => straps(figure));
  });
  figure.skinned(skirtSkin({ waist: WAIST - 0.05, hem: HEM + 0.15, follow: 0.85 }), () => skirt(figure));
  for (const { side } of SIDES) limbs(figure, side);
}
