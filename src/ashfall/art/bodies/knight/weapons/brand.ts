import { curve, mix, smooth, spline, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import type { Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { IRON, LINEN } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { arm, wrap } from './fittings.ts';

const CHAR = material(0x221c1a, { roughness: 0.7, layer: 'metal', tile: 0.3, metal: 0.3, glow: 0.05 });
const EMBER = material(0xff5410, { roughness: 1, layer: 'metal', tile: 0.3, glow: 3 });

const LENGTH = 1.12;
const BUTT = 0.2;
const THICKNESS = 0.014;
/** The share of the way across at which the bevel begins. */
const BEVEL = 0.72;
const ROWS = 14;
const CRACKS = 7;

/** Both borders run from the socket round to the beak. */
const BACK = spline([
  vec(-0.03, -0.22),
  vec(-0.05, -0.5),
  vec(-0.075, -0.78),
  vec(-0.06, -1.02),
  vec(0.07, -LENGTH - 0.02),
  vec(0.27, -1.03),
]);
const EDGE = spline([
  vec(0.03, -0.22),
  vec(0.075, -0.48),
  vec(0.06, -0.72),
  vec(0.07, -0.9),
  vec(0.14, -0.99),
  vec(0.27, -1.028),
]);

const outline: Surface = (u, v) => BACK(v).lerp(EDGE(v), u);

/** Black at the back, and as hot as a coal along the edge. */
function bill(figure: Figure): void {
  const heat = (u: number, v: number) => {
    const share = u * smooth(0, 0.2, v) * mix(0.35, 1, noise(v * 11, 0, 5));
    return { ...CHAR, color: CHAR.color.clone().lerp(EMBER.color, share), glow: EMBER.glow * share };
  };
  blade(figure, outline, [
    { from: [0, 0], to: [0.12, THICKNESS], material: CHAR, rows: ROWS },
    { from: [0.12, THICKNESS], to: [BEVEL, THICKNESS], material: CHAR, rows: ROWS },
    { from: [BEVEL, THICKNESS], to: [1, 0], material: CHAR, rows: ROWS, stain: heat },
  ]);
  rod(figure, outline(0.2, 0.5), vec(-0.19, -0.9), CHAR, { radius: [0.03, 0] });
}

/** They run back from the edge, and go right through. */
function cracks(figure: Figure): void {
  for (let i = 0; i < CRACKS; i++) {
    const start = mix(0.1, 0.8, i / (CRACKS - 1));
    const wander = [0, 1, 2, 3].map((step) => step * 0.014 + figure.random.jitter(0.022));
    const crack = (t: number) => outline(mix(0.85, 0.08, t), start + curve(wander, t));
    figure.at({ scale: vec(1, 1, 2.6) }, () =>
      tube(figure, crack, EMBER, { radius: [0.008, 0.007, 0.003], segments: 3, sides: 4 }),
    );
  }
}

function haft(figure: Figure): void {
  rod(figure, vec(0, BUTT - 0.02), vec(0, -0.2), CHAR, { radius: 0.018, sides: 5 });
  rod(figure, vec(0, -0.09), vec(0, -0.27), IRON, { radius: [0.036, 0.024, 0.03], segments: 2, sides: 6 });
  wrap(figure, LINEN, { from: -0.07, to: 0.13, radius: 0.021, turns: 4 });
  rock(figure, vec(0.012, BUTT - 0.03), CHAR, { size: vec(0.04, 0.03, 0.026) });
}

/** The Collier's Brand, a billhook that has never cooled. No scabbard would hold it, so it rides bare on the back. */
export function brand(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: BUTT,
    sheath: { on: 'chest', position: vec(-0.2, 0.34, -0.24), rotation: [0.14, 0, 0.42] },
  });
  figure.on(bones.weapon, () => {
    bill(figure);
    haft(figure);
    figure.detail(() => cracks(figure));
  });
}
