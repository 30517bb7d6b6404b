// The gate's chain, which he wound about himself, and its lock.
import { chain, hoop } from '../../../../kit/chain.ts';
import { spline, TAU, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import type { Figure } from '../../../figure.ts';
import { GILT, IRON } from './materials.ts';
import { trunkSkin } from './torso.ts';

/** From under the left arm, across the breast and over the right shoulder. */
const BALDRIC = [
  vec(0.1, 1.74, -0.19),
  vec(0.22, 1.68, -0.02),
  vec(0.15, 1.75, 0.19),
  vec(0, 1.9, 0.3),
  vec(-0.14, 2.06, 0.27),
  vec(-0.2, 2.22, 0.08),
];
/** Metres of it that hang from the left wrist. */
const LOOSE_END = 0.42;

const girdle = (t: number) => {
  const angle = t * TAU;
  return vec(Math.sin(angle) * 0.255, 1.47 + Math.sin(angle) * -0.05 - Math.cos(angle) * 0.04, Math.cos(angle) * 0.225);
};

function padlock(figure: Figure): void {
  const top = -LOOSE_END - 0.04;
  hoop(figure, vec(0, top), IRON, { spokes: [vec(0, 0.06), vec(0, 0, 0.05)], radius: 0.013 });
  rock(figure, vec(0, top - 0.09), GILT, { size: vec(0.04, 0.08, 0.08), round: 0.55, columns: 8 });
}

export function fetters(figure: Figure): void {
  figure.rig.add('fetter', 'forearmL', vec(0, -0.4));
  figure.detail(() => {
    figure.skinned(trunkSkin, () => {
      chain(figure, spline(BALDRIC), IRON, 12);
      chain(figure, girdle, IRON, 17);
    });
    figure.on('fetter', () => {
      chain(figure, (t) => vec(0, -t * LOOSE_END), IRON, 5);
      padlock(figure);
    });
  });
}
