import { hoop } from '../../../kit/chain.ts';
import { bell, mix, smooth, vec } from '../../../kit/curves.ts';
import { beam } from '../../../kit/hewn.ts';
import { blend, material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, type Surface } from '../../../kit/surfaces.ts';
import { BRASS, CRIMSON, DARK_STEEL, IRON, LINEN, RUST } from '../../armour/materials.ts';
import { edge, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { blade } from '../../parts/blade.ts';
import { ribbon } from '../../parts/ribbon.ts';
import { arm, HONED, wrap } from './fittings.ts';

/** Like an edge, it glows faintly, or so broad a flat would go black whenever it faced the ground. */
const SLAB = material(0x6e7074, { roughness: 0.5, layer: 'metal', tile: 0.5, metal: 0.55, glow: 0.07 });

const LENGTH = 1.6;
const HILT = 0.36;
const SHOULDER = 0.1;
/** The end is cut on a slant: the back is this much shorter than the edge. */
const SLANT = 0.17;
const BACK = -0.095;
/** The share of the way across at which the bevel begins. */
const BEVEL = 0.76;
const EDGE_ROWS = 36;
/** By row of the edge, as a share of the bevel. */
const NOTCHES: Record<number, number> = { 8: 0.5, 15: 0.95, 16: 0.35, 23: 0.45, 27: 1, 28: 0.7, 33: 0.4 };
/** The hole that it once hung by, as the rows and share across that it takes out. */
const EYE = { row: 12, rows: 14, from: 0.26, to: 0.5 };

const slab: Surface = (u, v) =>
  vec(
    mix(BACK, mix(0.12, 0.225, v) + bell(v - 0.75, 0.35) * 0.015, u),
    -mix(SHOULDER, LENGTH - SLANT * Math.abs(1 - u) ** 1.4, v),
  );

const notched: Surface = (u, v) => slab(u > BEVEL ? mix(u, BEVEL, NOTCHES[Math.round(v * EDGE_ROWS)] ?? 0) : u, v);

function iron(figure: Figure): void {
  const rusted = (from: number, to: number) => (u: number, v: number) =>
    blend(SLAB, RUST, smooth(0.45, 1, noise(mix(from, to, u) * 4, v * 9, 4) + (0.4 - mix(from, to, u)) * 0.5));
  const flat = (from: number, to: number) =>
    ({ from: [from, 0.02], to: [to, 0.02], material: SLAB, rows: EYE.rows, stain: rusted(from, to) }) as const;
  blade(figure, notched, [
    flat(0, EYE.from),
    { ...flat(EYE.from, EYE.to), hole: (_, v) => Math.floor(v * EYE.rows) === EYE.row },
    flat(EYE.to, BEVEL),
    { from: [BEVEL, 0.02], to: [1, 0], material: HONED, rows: EDGE_ROWS, wear: (u) => u },
  ]);
  figure.detail(() => {
    const eye = slab((EYE.from + EYE.to) / 2, (EYE.row + 0.5) / EYE.rows);
    hoop(figure, eye, DARK_STEEL, { spokes: [vec(0.046), vec(0, 0.056)], radius: 0.017, sides: 4, wear: 0.6 });
    edge(figure, (t) => slab(t, 1), { segments: 4, material: HONED, radius: 0.009 });
  });
}

/** A length of mine rail stiffens the back, and fishplates bind the slab to it. */
function rail(figure: Figure): void {
  beam(figure, slab(0, 0), slab(0, 0.8), IRON, { width: 0.05, depth: 0.062, segments: 3 });
  figure.detail(() => {
    for (const z of [-1, 1]) {
      for (const along of [0.06, 0.34, 0.62]) {
        const strap: Surface = (u, v) =>
          slab(u * 0.62, along + (v - 0.5) * mix(0.06, 0.035, u)).setZ(z * mix(0.036, 0.022, u));
        grid(figure, strap, RUST, { columns: 1, rows: 1, flip: z > 0 });
        for (const u of [0.1, 0.8]) rivet(figure, strap(u, 0.5), vec(0, 0, z), 0.015);
      }
    }
  });
}

function hilt(figure: Figure): void {
  beam(figure, vec(-0.15, -0.085), vec(0.17, -0.085), IRON, { width: 0.05, depth: 0.075, segments: 1 });
  wrap(figure, LINEN, { from: -0.06, to: HILT - 0.1, radius: 0.02, turns: 6 });
  hoop(figure, vec(0, HILT - 0.055), BRASS, { spokes: [vec(0.042), vec(0, 0.042)], radius: 0.013, sides: 4 });
}

/** The Pit-Cleaver, a slab of mine iron. It rides bare across the back, with its hilt over the right shoulder. */
export function cleaver(figure: Figure): void {
  const bones = arm(figure, 'R', {
    tip: LENGTH,
    butt: HILT,
    sheath: { on: 'chest', position: vec(-0.2, 0.36, -0.25), rotation: [0.14, 0, 0.42] },
  });
  figure.on(bones.weapon, () => {
    iron(figure);
    rail(figure);
    hilt(figure);
  });
  ribbon(figure, CRIMSON, {
    name: 'pennant',
    from: bones.weapon,
    position: vec(0, HILT - 0.02),
    length: 0.4,
    widths: [0.03, 0.07, 0.08],
  });
}
