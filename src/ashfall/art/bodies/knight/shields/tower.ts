import type { Vector3 } from 'three';
import { mix, type Path, saturate, smooth, vec } from '../../../kit/curves.ts';
import { blend, material, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, type Surface } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { BRASS, DARK_STEEL, IRON, STEEL } from '../../armour/materials.ts';
import { edge, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { scars } from '../wear.ts';
import { mount } from './mount.ts';

const OAK = material(0x4a3624, { roughness: 0.85, layer: 'wood', tile: 0.6 });
/** It glows faintly, so that the device shows on the side away from the sun. */
const LIMEWASH = material(0x9c9480, { roughness: 0.8, layer: 'plaster', tile: 0.7, glow: 0.05 });

const HALF_WIDTH = 0.27;
const TOP = 0.4;
const FOOT = -0.72;
const PLANKS = 5;
/** Each iron band's share of the way down. */
const BANDS = [0.1, 0.68, 0.9];
/** The device, in metres: where the bars end, and where the arch springs. */
const GATE = { halfWidth: 0.14, foot: -0.28, spring: 0.04, rise: 0.18, bars: 5 };

/** A point on the curved face, or `height` above it. */
const onFace = (x: number, y: number, height = 0): Vector3 => vec(x, y, 0.06 - x * x * 1.3 + height);

/** It rises to a point at the top, and is drawn in a little at the foot. */
function face(u: number, v: number, height = 0): Vector3 {
  const across = u * 2 - 1;
  const peak = saturate(1 - Math.abs(across)) ** 1.6 * 0.1 * smooth(0.12, 0, v);
  return onFace(across * HALF_WIDTH * mix(1, 0.88, v * v), mix(TOP, FOOT, v) + peak, height);
}

function planks(figure: Figure): void {
  for (let i = 0; i < PLANKS; i++) {
    const across = (u: number) => (i + mix(0.045, 0.955, u)) / PLANKS;
    const paint = vary(LIMEWASH, figure.random, 0.2);
    const stain = (u: number, v: number) =>
      blend(paint, OAK, smooth(0.6, 0.9, noise(across(u) * 9, v * 8, 2) * 0.75 + v * v * 0.5));
    grid(figure, (u, v) => face(across(u), v), OAK, { columns: 2, rows: 10, flip: true, stain });
  }
  figure.detail(() => grid(figure, (u, v) => face(u, v, -0.022), OAK, { columns: 4, rows: 3 }));
}

function irons(figure: Figure): void {
  for (const down of BANDS) {
    const band: Surface = (u, v) => face(u, down + (v - 0.5) * 0.06, 0.008);
    grid(figure, band, DARK_STEEL, { columns: 6, rows: 1, flip: true, wear: () => 0.4 });
    for (let i = 0; i < PLANKS; i++) rivet(figure, band((i + 0.5) / PLANKS, 0.5), vec(0, 0, 1), 0.014);
  }
  for (const border of [0, 1]) {
    edge(figure, (t) => face(border, t, -0.006), { segments: 4, material: STEEL, radius: 0.021 });
    edge(figure, (t) => face(t, border, -0.006), { segments: 6, material: STEEL, radius: 0.021 });
  }
}

/** The gatewardens' device: a portcullis under an arch. One of its bars has been struck off short. */
function portcullis(figure: Figure): void {
  const { halfWidth, foot, spring, rise, bars } = GATE;
  const archAt = (across: number) => spring + rise * Math.sqrt(1 - Math.abs(across) ** 1.4);
  const arch: Path = (t) => {
    const across = -Math.cos(t * Math.PI);
    return onFace(across * (halfWidth + 0.02), archAt(across) + 0.01);
  };
  tube(figure, arch, BRASS, { radius: 0.018, segments: 8, sides: 4, wear: 0.4 });
  for (let i = 0; i < bars; i++) {
    const across = mix(-0.9, 0.9, i / (bars - 1));
    const end = i === 3 ? foot / 3 : foot;
    const bar: Path = (t) => onFace(across * halfWidth, mix(archAt(across), end, Math.sqrt(t)));
    tube(figure, bar, IRON, { radius: [0.017, 0.017, 0.019, 0], segments: 3, sides: 4 });
  }
  for (const y of [spring, spring - 0.1, spring - 0.2])
    tube(figure, (t) => onFace((t * 2 - 1) * (halfWidth + 0.02), y), IRON, { radius: 0.013, segments: 3, sides: 4 });
}

/** The Gatewarden's Tower. */
export function tower(figure: Figure): void {
  const corners = [face(0, 0), face(0.5, 0), face(1, 0), face(1, 1), face(0, 1)];
  mount(
    figure,
    corners.map(({ x, y }) => [x, y]),
    () => {
      planks(figure);
      scars(figure, face, { count: 7, length: 0.2 });
      figure.detail(() => {
        irons(figure);
        portcullis(figure);
      });
    },
  );
}
