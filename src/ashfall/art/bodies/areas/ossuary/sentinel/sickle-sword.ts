import { curve, mix, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend } from '../../../../kit/material.ts';
import type { Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { blade } from '../../../parts/blade.ts';
import { BRONZE, HORSEHAIR, VERDIGRIS, WHETTED } from './materials.ts';

/** From the fist to the point. */
const LENGTH = 1.1;
const ROWS = 24;
/** Along the blade: a straight neck, and then the crescent. */
const BACK = [-0.025, -0.025, -0.025, -0.025, 0.05, 0.09, 0.085, 0.03, -0.09];
const WIDTH = [0.05, 0.05, 0.05, 0.07, 0.095, 0.105, 0.105, 0.095, 0.004];
/** The rows at which the edge is notched. */
const NOTCHES = [15, 19];

const outline: Surface = (u, v) => {
  const notch = NOTCHES.includes(Math.round(v * ROWS)) ? 0.72 : 1;
  return vec(curve(BACK, v) + u * curve(WIDTH, v) * notch, mix(-0.09, -LENGTH, v));
};

export function sickleSword(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0, 0.3), LENGTH);
  figure.on('weapon', () => {
    rod(figure, vec(0, 0.1), vec(0, -0.09), HORSEHAIR, { radius: 0.022 });
    rock(figure, vec(0.015, 0.115), BRONZE, { size: vec(0.05, 0.028, 0.028) });
    rock(figure, vec(0, -0.09), BRONZE, { size: vec(0.062, 0.02, 0.03) });
    blade(figure, outline, [
      { from: [0, 0.012], to: [0.45, 0.016], material: blend(VERDIGRIS, BRONZE, 0.3), rows: ROWS },
      { from: [0.45, 0.016], to: [1, 0], material: WHETTED, rows: ROWS },
    ]);
  });
}
