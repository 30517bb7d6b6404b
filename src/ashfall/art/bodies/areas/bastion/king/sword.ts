import { hoop } from '../../../../kit/chain.ts';
import { mix, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import type { Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { blade, type Facet } from '../../../parts/blade.ts';
import { ICE, SILVER, TARNISH } from './materials.ts';

/** Metres from the fist: to the point, to the guard, and back to the pommel. */
const LENGTH = 1.85;
const GUARD = 0.12;
const GRIP = 0.2;

const outline: Surface = (u, v) =>
  vec((u * 2 - 1) * mix(0.048, 0.028, v) * Math.min(1, (1 - v) * 8), -mix(GUARD, LENGTH, v));

const FACETS: Facet[] = [
  { from: [0, 0], to: [0.38, 0.014], material: ICE, rows: 8 },
  { from: [0.38, 0.014], to: [0.62, 0.014], material: SILVER, rows: 8 },
  { from: [0.62, 0.014], to: [1, 0], material: ICE, rows: 8 },
];

/** Long quillons that curve opposite ways, a ring, and a bow over the knuckles. */
function hilt(figure: Figure): void {
  const quillons = (t: number) => vec((t - 0.5) * 0.56, -GUARD + (t * 2 - 1) ** 3 * 0.09);
  const bow = spline([vec(-0.07, -GUARD), vec(-0.14, -0.02), vec(-0.11, 0.12), vec(0, GRIP)]);
  tube(figure, quillons, SILVER, { radius: [0.002, 0.022, 0.013, 0.03, 0.013, 0.022, 0.002], segments: 8, sides: 4 });
  rod(figure, vec(0, -GUARD), vec(0, GRIP), TARNISH, { radius: 0.022, sides: 5 });
  rock(figure, vec(0, GRIP + 0.03), ICE, { size: vec(0.042, 0.06, 0.042), round: 1.4, columns: 4 });
  figure.detail(() => {
    tube(figure, bow, SILVER, { radius: 0.011, sides: 3 });
    hoop(figure, vec(0, -GUARD - 0.08), SILVER, { spokes: [vec(0.095), vec(0, 0.085)], radius: 0.011 });
  });
}

export function sword(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0.2, 0.5), LENGTH);
  figure.on('weapon', () => {
    blade(figure, outline, FACETS);
    hilt(figure);
  });
}
