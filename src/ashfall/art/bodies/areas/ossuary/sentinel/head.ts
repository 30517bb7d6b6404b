import { bell, mix, smooth, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { blend } from '../../../../kit/material.ts';
import { hash } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { HINGE, jaw, skull } from '../../../parts/skull.ts';
import { SIDES } from '../../../rig.ts';
import { BONE, BRONZE, COLD_FIRE, HORSEHAIR, VERDIGRIS } from './materials.ts';

const { abs, cos, sin, PI } = Math;

/** The middle of the skull, in the frame of the head. */
const CENTRE = vec(0, 0.11, 0.03);

const DOME: Ring[] = [
  [0.175, 0.004, 0.004, -0.02],
  [0.15, 0.072, 0.095, -0.02],
  [0.1, 0.11, 0.14, -0.012],
  [0.055, 0.116, 0.15, -0.008],
  [0.035, 0.128, 0.172, -0.008],
];
const TUFTS = 22;

/** A fan of horsehair, from over the brow to down the nape. The moth has been at it. */
function crest(figure: Figure): void {
  const arc = (u: number, radius: number) => {
    const angle = mix(0.75, -1.85, u);
    return vec(0, 0.05 + cos(angle) * radius, sin(angle) * radius - 0.02);
  };
  tube(figure, (t) => arc(t * 0.9, 0.175), BRONZE, { radius: 0.022, segments: 8, sides: 4 });
  for (const { x } of SIDES) {
    const fan: Surface = (u, v) => {
      const length = mix(0.21, 0.15, u) * (1 - hash(Math.round(u * TUFTS), 4) ** 3 * 0.55);
      return arc(u + v * v * 0.06, 0.18 + v * length).setX(x * sin(mix(0.4, PI, v)) * 0.03);
    };
    const shade = (u: number, v: number) => mix(0.35, 1.3, v) * (Math.round(u * TUFTS) % 2 ? 0.6 : 1.1);
    grid(figure, fan, HORSEHAIR, { columns: TUFTS, rows: 2, flip: x > 0, shade });
  }
}

/** It is open before, and sweeps down over the nape. */
function helm(figure: Figure): void {
  const dome = loft(figure, DOME, VERDIGRIS, {
    columns: 18,
    rows: 6,
    lift: (angle, v) => smooth(0.6, 1, v) * (bell(angle, 1.1) * 0.035 - smooth(1.6, 2.3, abs(angle)) * 0.12),
    stain: (u, v) => blend(VERDIGRIS, BRONZE, hash(u * 90, v * 60) ** 4 * 0.7),
  });
  tube(figure, (t) => dome(t, 1), BRONZE, { radius: 0.011, segments: 18, sides: 3 });
  rod(figure, vec(0, 0.1), vec(0, 0.23, -0.02), BRONZE, { radius: 0.02 });
  crest(figure);
}

export function head(figure: Figure): void {
  figure.rig.add('jaw', 'head', HINGE.clone().add(CENTRE));
  figure.rig.add('helm', 'head', CENTRE);
  figure.on('head', () => {
    rod(figure, vec(0, -0.08, -0.07), vec(0, 0.08, -0.01), BONE, { radius: 0.028 });
    figure.at({ position: CENTRE }, () => {
      skull(figure, BONE);
      for (const { x } of SIDES)
        rock(figure, vec(x * 0.047, 0, 0.078), COLD_FIRE, { size: vec(0.015, 0.015, 0.015), columns: 4, rows: 2 });
    });
  });
  figure.on('jaw', () => jaw(figure, BONE));
  figure.on('helm', () => helm(figure));
}
