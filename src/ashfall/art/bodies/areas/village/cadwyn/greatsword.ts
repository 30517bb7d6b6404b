import { curve, mix, smooth, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { shaded } from '../../../../kit/material.ts';
import { hash } from '../../../../kit/noise.ts';
import type { Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { blade, type Facet } from '../../../parts/blade.ts';
import { GILT, HIDE, PLATE } from './materials.ts';

/** Metres from the right fist: to the point, to the guard, and back to the pommel. */
const LENGTH = 1.7;
const GUARD = 0.1;
const GRIP = 0.36;
const HALF_WIDTHS = [0.075, 0.1, 0.094, 0.088, 0.082, 0.074];
const ROWS = 44;
/** The share of the half width beyond which the blade is edge. */
const BEVEL = 0.5;

/** Their glow shows only once he rages. */
const FLAT = { ...PLATE, glow: 0.15 };
const EDGE = { ...shaded(PLATE, 1.5), metal: 0.9, glow: 1 };

/** The share of its width that a chip has left to one edge. */
const chipped = (v: number, x: number): number => 1 - smooth(0.8, 0.95, hash(Math.round(v * ROWS), x, 4)) * 0.4;

/** Chips bite only as deep as the bevel. */
const outline: Surface = (u, v) => {
  const across = u * 2 - 1;
  const left = Math.abs(across) > BEVEL ? chipped(v, Math.sign(across)) : 1;
  return vec(across * left * curve(HALF_WIDTHS, v) * Math.min(1, (1 - v) * 8) ** 0.8, -mix(GUARD, LENGTH, v));
};

const FACETS: Facet[] = [
  { from: [0, 0], to: [0.28, 0.018], material: EDGE, rows: ROWS, wear: (u) => 0.22 + u * 0.22 },
  { from: [0.28, 0.018], to: [0.5, 0.008], material: FLAT, rows: 8, wear: (_, v) => 0.6 - v * 0.16 },
  { from: [0.5, 0.008], to: [0.72, 0.018], material: FLAT, rows: 8, wear: (_, v) => 0.6 - v * 0.16 },
  { from: [0.72, 0.018], to: [1, 0], material: EDGE, rows: ROWS, wear: (u) => 0.44 - u * 0.22 },
];

function hilt(figure: Figure): void {
  const guard = (t: number) => vec((t - 0.5) * 0.6, -GUARD + 0.01 - Math.abs(t * 2 - 1) ** 2.5 * 0.11);
  tube(figure, guard, GILT, { radius: [0.004, 0.03, 0.018, 0.026, 0.04, 0.026, 0.018, 0.03, 0.004], segments: 12 });
  rock(figure, vec(0, -GUARD - 0.03), GILT, { size: vec(0.06, 0.08, 0.03), round: 1.3, columns: 4 });
  rod(figure, vec(0, -GUARD), vec(0, GRIP), HIDE, { radius: 0.024, sides: 6 });
  rock(figure, vec(0, GRIP + 0.03), GILT, { size: vec(0.052, 0.06, 0.03), round: 1 });
}

export function greatsword(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0.2, 0.4), LENGTH);
  figure.on('weapon', () => {
    blade(figure, outline, FACETS);
    hilt(figure);
  });
}
