import { mix, smooth, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import type { Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { SIDES } from '../../../rig.ts';
import { BARK, BRAMBLE, DEADWOOD } from './materials.ts';
import { stem, thorn, twig } from './wood.ts';

/** From the fist to the longest talon's point. */
const CLAW = 0.55;

const THIGH: Ring[] = [
  [0.08, 0.06, 0.07],
  [-0.08, 0.082, 0.095],
  [-0.27, 0.058, 0.068, 0.03],
  [-0.46, 0.046, 0.052, -0.012],
  [-0.63, 0.058, 0.066],
];
/** It widens to the ground, as a tree does. */
const SHIN: Ring[] = [
  [0.02, 0.055, 0.062],
  [-0.15, 0.042, 0.05, -0.03],
  [-0.33, 0.038, 0.044, 0.012],
  [-0.5, 0.046, 0.052],
  [-0.66, 0.07, 0.08],
];
const UPPER_ARM: Ring[] = [
  [0.04, 0.06, 0.07],
  [-0.14, 0.05, 0.058, -0.02],
  [-0.34, 0.036, 0.042, 0.02],
  [-0.53, 0.044, 0.05],
];
const FOREARM: Ring[] = [
  [0.02, 0.042, 0.048],
  [-0.16, 0.05, 0.06, -0.02],
  [-0.36, 0.04, 0.048, 0.012],
  [-0.56, 0.046, 0.06],
];

/** Where each root of a foot meets the ground, across and ahead. */
const ROOTS = [
  [0, 0.36],
  [0.13, 0.24],
  [-0.13, 0.22],
  [0.07, -0.2],
  [-0.1, -0.13],
];

/** A burl hides each joint. */
function burl(figure: Figure, radius: number): void {
  rock(figure, vec(), DEADWOOD, { size: vec(radius, radius * 1.15, radius * 1.1), round: 1, columns: 7 });
}

function roots(figure: Figure): void {
  for (const [x, z] of ROOTS) {
    const root = spline([vec(0, 0.08), vec(x * 0.35, -0.01, z * 0.35), vec(x * 0.7, -0.04, z * 0.7), vec(x, -0.09, z)]);
    tube(figure, root, DEADWOOD, { radius: [0.05, 0.034, 0.004], segments: 4, sides: 4 });
  }
}

/** Its talons fan out in the plane that is seen, and redden at their points. */
function claw(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.1, 0, 0.25), CLAW);
  figure.on('weapon', () => {
    rock(figure, vec(0, 0.04), BARK, { size: vec(0.08, 0.11, 0.055), round: 1, columns: 7 });
    for (const [i, fan] of [-0.2, -0.05, 0.11, 0.25].entries()) {
      const length = CLAW * (1 - Math.abs(fan) * 0.9);
      const z = (i % 2 === 0 ? 1 : -1) * 0.03;
      const knuckle = vec(fan * 0.85 + 0.05, -length * 0.52, z);
      const point = spline([knuckle, vec(fan + 0.03, -length * 0.8, z), vec(fan - 0.06, -length, z)]);
      tube(figure, spline([vec(fan * 0.2), vec(fan * 0.6, -length * 0.24, z), knuckle]), BARK, {
        radius: [0.03, 0.021, 0.03],
        segments: 3,
        sides: 4,
      });
      tube(figure, point, BRAMBLE, { radius: [0.028, 0.019, 0], segments: 3, sides: 4 });
      figure.detail(() => thorn(figure, knuckle, vec(0.08, 0.03)));
    }
  });
}

export function limbs(figure: Figure): void {
  for (const { side, x } of SIDES) {
    figure.on(`thigh${side}`, () => stem(figure, THIGH, { rows: 13 }));
    figure.on(`shin${side}`, () => {
      stem(figure, SHIN, { rows: 13, shade: (_, v) => mix(1, 0.45, smooth(0.6, 1, v)) });
      burl(figure, 0.07);
      figure.detail(() => twig(figure, vec(), vec(x * 0.04, 0.2, 0.12), 0));
    });
    figure.on(`foot${side}`, () => roots(figure));
    figure.on(`upperArm${side}`, () => {
      stem(figure, UPPER_ARM, { rows: 10 });
      burl(figure, 0.085);
      figure.detail(() => twig(figure, vec(0, -0.3), vec(x * 0.05, -0.2, -0.24), 1));
    });
    figure.on(`forearm${side}`, () => burl(figure, 0.06));
  }
  figure.on('forearmR', () => {
    stem(figure, FOREARM, { rows: 10 });
    figure.detail(() => {
      for (const y of [-0.1, -0.24, -0.38]) thorn(figure, vec(0, y, -0.04), vec(0, 0.07, -0.12));
    });
  });
  claw(figure);
}
