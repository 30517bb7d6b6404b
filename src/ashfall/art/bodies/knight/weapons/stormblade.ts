import { hoop } from '../../../kit/chain.ts';
import { curve, mix, smooth, spline, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { blend, material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import type { Surface } from '../../../kit/surfaces.ts';
import { rod, tube } from '../../../kit/tubes.ts';
import { LEATHER } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { arm, HONED, wrap } from './fittings.ts';

const BLUED = material(0x2c3c5c, { roughness: 0.34, layer: 'metal', tile: 0.6, metal: 0.7, glow: 0.12 });
const COPPER = material(0xc47444, { roughness: 0.34, layer: 'metal', tile: 0.3, metal: 0.8, glow: 0.1 });
const VERDIGRIS = material(0x4c9c88, { roughness: 0.7, layer: 'metal', tile: 0.3, glow: 0.1 });
const LEVIN = material(0x78b8ff, { roughness: 1, layer: 'metal', tile: 0.3, glow: 4 });

const LENGTH = 1.6;
const HILT = 0.36;
/** Where the rod ends, and the lightning began to beat it flat. */
const SHOULDER = 0.3;
const THICKNESS = 0.018;
/** At each kink of the blade: how far its middle is off the line of the rod, and its half width. */
// biome-ignore format: a list of points
const KINKS = [[0, 0.03], [0.02, 0.1], [-0.035, 0.075], [0.045, 0.095], [-0.03, 0.068], [0.04, 0.08], [-0.015, 0.05], [0, 0]];
const ROWS = KINKS.length - 1;
const COILS = 4;

const outline: Surface = (u, v) => {
  const i = Math.min(ROWS - 1, Math.floor(v * ROWS));
  const [middle, half] = [0, 1].map((part) => mix(KINKS[i][part], KINKS[i + 1][part], v * ROWS - i));
  return vec(middle + (u * 2 - 1) * half, -mix(SHOULDER, LENGTH, v));
};

function steel(figure: Figure): void {
  const stain = (u: number, v: number) => blend(BLUED, VERDIGRIS, smooth(0.5, 0, v) * noise(u * 3, v * 9, 2));
  blade(figure, outline, [
    { from: [0, 0], to: [0.2, THICKNESS], material: HONED, rows: ROWS },
    { from: [0.2, THICKNESS], to: [0.8, THICKNESS], material: BLUED, rows: ROWS, stain },
    { from: [0.8, THICKNESS], to: [1, 0], material: HONED, rows: ROWS },
  ]);
}

/** The scar that the bolts left, which forks like a fern and goes right through. */
function scar(figure: Figure): void {
  figure.at({ scale: vec(1, 1, 2.4) }, () => {
    tube(figure, (t) => outline(0.5, t), LEVIN, { radius: [0.012, 0.01, 0.004], segments: ROWS, sides: 4 });
    for (let i = 1; i < ROWS * 2 - 2; i++) {
      const v = i / (ROWS * 2);
      rod(figure, outline(0.5, v), outline(i % 2 ? 0.12 : 0.88, v + 0.06), LEVIN, { radius: [0.009, 0.002] });
    }
  });
}

/** The rod's own finial is the guard: two tines that sweep toward the point, over a glass insulator. */
function hilt(figure: Figure): void {
  rod(figure, vec(0, HILT - 0.04), vec(0, -SHOULDER - 0.05), COPPER, { radius: 0.02, sides: 5 });
  for (const x of [-1, 1]) {
    const tine = spline([vec(0, -0.1), vec(x * 0.13, -0.09), vec(x * 0.2, -0.17), vec(x * 0.19, -0.36)]);
    tube(figure, tine, COPPER, { radius: [0.026, 0.022, 0.018, 0], segments: 5, sides: 4, wear: 0.5 });
  }
  wrap(figure, LEATHER, { from: -0.06, to: HILT - 0.1, radius: 0.022, turns: 6 });
  rock(figure, vec(0, HILT - 0.045), VERDIGRIS, { size: vec(0.042, 0.046, 0.042), round: 1 });
  figure.detail(() => {
    rock(figure, vec(0, -0.12), LEVIN, { size: vec(0.042, 0.042, 0.042), round: 1 });
    hoop(figure, vec(0, -0.12), COPPER, { spokes: [vec(0.052), vec(0, 0.052)], radius: 0.014, sides: 4 });
    const coil = (t: number) => {
      const radius = curve([0.03, 0.044, 0.036], t);
      return vec(Math.cos(t * COILS * TAU) * radius, mix(-0.18, -0.35, t), Math.sin(t * COILS * TAU) * radius);
    };
    tube(figure, coil, VERDIGRIS, { radius: 0.009, segments: COILS * 6, sides: 3 });
  });
}

/** The Stormblade, a lightning rod that has been struck into a sword. It rides bare across the back. */
export function stormblade(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: HILT,
    sheath: { on: 'chest', position: vec(-0.2, 0.36, -0.25), rotation: [0.14, 0, 0.42] },
  });
  figure.on(bones.weapon, () => {
    steel(figure);
    hilt(figure);
    figure.detail(() => scar(figure));
  });
}
