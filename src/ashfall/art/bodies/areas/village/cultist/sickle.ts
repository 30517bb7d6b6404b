import { curve, spline, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import type { Surface } from '../../../../kit/surfaces.ts';
import { rod } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { blade, type Facet } from '../../../parts/blade.ts';
import { BONE, BRASS } from './materials.ts';

const STEEL = material(0xdce2d4, { roughness: 0.3, layer: 'metal', tile: 0.35, metal: 0.6, glow: 0.14 });
const TARNISH = material(0x787e72, { roughness: 0.45, layer: 'metal', tile: 0.35, metal: 0.6 });

/** From the hand to the crown of the hook. */
const LENGTH = 0.56;

/** The line of the edge, which is on the inside of the hook. */
const EDGE = spline([vec(0.012, -0.12), vec(-0.07, -0.24), vec(-0.08, -0.41), vec(0.05, -0.52), vec(0.27, -0.46)]);
const WIDTHS = [0.03, 0.06, 0.085, 0.065, 0];

/** u runs from the spine to the edge. */
const outline: Surface = (u, v) => {
  const along = EDGE(v + 0.02).sub(EDGE(v - 0.02));
  return vec(along.y, -along.x)
    .setLength(curve(WIDTHS, v) * (1 - u))
    .add(EDGE(v));
};

const FACETS: Facet[] = [
  { from: [0, 0.004], to: [0.5, 0.012], material: TARNISH, rows: 9 },
  { from: [0.5, 0.012], to: [1, 0], material: STEEL, rows: 9, wear: (u) => u },
];

export function sickle(figure: Figure): void {
  figure.rig.addWeapon(vec(-0.2, 0, 0.3), LENGTH);
  figure.on('weapon', () => {
    blade(figure, outline, FACETS);
    rod(figure, vec(0, 0.13), vec(0, -0.1), BONE, {
      radius: [0.004, 0.032, 0.018, 0.02, 0.024],
      segments: 4,
      sides: 5,
    });
    rod(figure, vec(0, -0.09), vec(0, -0.14), BRASS, { radius: [0.03, 0.02], sides: 5 });
  });
}
