// `x` is 1 for the left limb and -1 for the right.
import { vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import { arcAbout, onShoulder, outwards } from '../../../armour/joints.ts';
import { keel } from '../../../armour/plate.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { armour } from './armour.ts';
import { GILT, HIDE, IRON, OLD_MAIL, PLATE } from './materials.ts';

const SABATON_LAMES = 4;

const rustOf = (x: number): number => 0.47 + x * 0.03;

/** A cup drawn out to a spike, with a wing like a shell. `z` is the sign of the side that the joint points to. */
function spikedCop(figure: Figure, { radius, x, z }: { radius: number; x: number; z: number }): void {
  const cup: Ring[] = [
    [radius * 1.9, 0.002, 0.002],
    [radius * 0.95, radius * 0.55, radius * 0.6],
    [0, radius, radius * 1.2],
  ];
  const wing: Ring[] = [
    [0.025, 0.002, 0.002],
    [0, radius * 0.95, radius * 1.05],
  ];
  figure.detail(() => {
    figure.at({ rotation: [(z * Math.PI) / 2] }, () => armour(figure, cup, { columns: 8, rows: 3, rust: 0.4 }));
    figure.at({ position: vec(x * radius, 0, -z * radius * 0.3), rotation: [0, 0, -outwards(x)] }, () =>
      armour(figure, wing, { columns: 14, flutes: 0.16, rust: 0.35, trim: GILT }),
    );
  });
}

function pauldron(figure: Figure, x: number): void {
  const outer = outwards(x);
  // The rust has burst the lames of the left one.
  const lames = x > 0 ? 0 : 3;
  for (let i = 0; i < lames; i++) {
    const y = -0.05 - i * 0.06;
    const lame: Ring[] = [
      [y, 0.115 - i * 0.014, 0.13 - i * 0.016],
      [y - 0.09, 0.135 - i * 0.016, 0.15 - i * 0.018],
    ];
    const lift = (angle: number) => -keel(angle - outer, 1) * 0.03;
    figure.detail(() => armour(figure, lame, { arc: arcAbout(outer, 2), columns: 8, lift, trim: IRON }));
  }
  armour(
    figure,
    [
      [0.135, 0.002, 0.002],
      [0.11, 0.085, 0.1],
      [0.035, 0.14, 0.165],
      [-0.06, 0.16, 0.19],
    ],
    {
      columns: 24,
      rows: 4,
      flutes: 0.035,
      rust: 0.52 + x * 0.12,
      trim: GILT,
      lift: (angle, v) => -keel(angle - outer, 1.4) * 0.06 * v,
    },
  );
}

/** A fist around a grip that runs along z. */
function gauntlet(figure: Figure, x: number): void {
  rock(figure, vec(0, -0.07), PLATE, { size: vec(0.048, 0.08, 0.066), round: 0.6 });
  figure.detail(() => {
    for (let i = 0; i < 4; i++) {
      const finger = (t: number) =>
        vec(x * Math.cos(t * 3.9) * 0.044, -0.115 - Math.sin(t * 3.9) * 0.048, -0.05 + i * 0.034);
      tube(figure, finger, PLATE, { radius: [0.021, 0.019, 0.012], segments: 3, sides: 4, wear: rustOf(x) - 0.1 });
    }
  });
}

function arm(figure: Figure, side: string, x: number): void {
  const rust = rustOf(x);
  figure.on(`upperArm${side}`, () => {
    const sleeve: Ring[] = [
      [0.04, 0.06, 0.065],
      [-0.5, 0.05, 0.052],
    ];
    const rerebrace: Ring[] = [
      [-0.16, 0.08, 0.086],
      [-0.39, 0.068, 0.072],
    ];
    loft(figure, sleeve, OLD_MAIL, { columns: 6 });
    armour(figure, rerebrace, { columns: 16, flutes: 0.04, rust });
  });
  figure.on(`forearm${side}`, () => {
    const vambrace: Ring[] = [
      [-0.03, 0.064, 0.068],
      [-0.15, 0.068, 0.072],
      [-0.4, 0.044, 0.046],
    ];
    const cuff: Ring[] = [
      [-0.46, 0.05, 0.056],
      [-0.38, 0.056, 0.06],
      [-0.29, 0.088, 0.096],
    ];
    spikedCop(figure, { radius: 0.082, x, z: -1 });
    armour(figure, vambrace, { columns: 8, rust });
    armour(figure, cuff, { columns: 16, flutes: 0.05, trim: GILT, lift: (angle, v) => keel(angle - x, 2) * 0.08 * v });
  });
  figure.on(`hand${side}`, () => gauntlet(figure, x));
}

/** Long and pointed, as was the fashion. The lames in front of the ball bend with the toes. */
function sabaton(figure: Figure, side: string): void {
  const foot = `foot${side}`;
  figure.rig.add(`toe${side}`, foot, vec(0, -0.07, 0.18));
  figure.on(foot, () => rock(figure, vec(0, -0.02, 0.01), HIDE, { size: vec(0.06, 0.072, 0.12), round: 0.5 }));
  for (let i = 0; i < SABATON_LAMES; i++) {
    const pointed = i === SABATON_LAMES - 1;
    const back: Ring = [0.01 + i * 0.06, 0.068 - i * 0.004, 0.15 - i * 0.03];
    const front: Ring = pointed ? [0.38, 0.003, 0.008] : [0.085 + i * 0.06, 0.07 - i * 0.004, 0.13 - i * 0.028];
    const lame = () =>
      figure.at({ position: vec(0, -0.085), rotation: [Math.PI / 2] }, () =>
        armour(figure, [back, front], { arc: arcAbout(Math.PI, 1.65), columns: 5 }),
      );
    figure.on(foot, lame, () => [[pointed ? `toe${side}` : foot, 1]]);
  }
}

function leg(figure: Figure, side: string, x: number): void {
  const rust = rustOf(x) - 0.04;
  figure.on(`thigh${side}`, () => {
    const hose: Ring[] = [
      [0.02, 0.09, 0.1],
      [-0.67, 0.056, 0.06],
    ];
    const cuisse: Ring[] = [
      [-0.06, 0.108, 0.125],
      [-0.28, 0.102, 0.12],
      [-0.57, 0.074, 0.082],
    ];
    loft(figure, hose, OLD_MAIL, { columns: 6 });
    armour(figure, cuisse, { columns: 20, flutes: 0.035, rust, trim: GILT });
  });
  figure.on(`shin${side}`, () => {
    const greave: Ring[] = [
      [-0.04, 0.068, 0.072],
      [-0.2, 0.08, 0.096, -0.016],
      [-0.38, 0.06, 0.07, -0.006],
      [-0.54, 0.046, 0.054],
      [-0.65, 0.064, 0.08],
    ];
    spikedCop(figure, { radius: 0.094, x, z: 1 });
    armour(figure, greave, { columns: 10, rust, trim: IRON, swell: (angle) => keel(angle) * 0.22 });
  });
  sabaton(figure, side);
}

export function limbs(figure: Figure): void {
  for (const each of SIDES) {
    const { side, x } = each;
    onShoulder(figure, each, () => pauldron(figure, x));
    arm(figure, side, x);
    leg(figure, side, x);
  }
}
