import { mix, smooth, TAU, vec } from '../../../kit/curves.ts';
import { blend, material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { CRIMSON, DARKNESS, LEATHER, MAIL } from '../../armour/materials.ts';
import { edge, keel, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { skirtSkin } from '../../rig.ts';
import { belt, trunkSkin } from '../clothes.ts';
import { scars } from '../wear.ts';
import { BURNISHED, band, boilerplate, COALS } from './boilerplate.ts';

const { abs, sin } = Math;

const OXHIDE = material(0x84562e, { roughness: 0.6, layer: 'plaster', tile: 0.3, thin: 0.01 });

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  boiler: [[1.53, 0.12, 0.11], [1.45, 0.205, 0.168, 0.005], [1.33, 0.222, 0.2, 0.018], [1.2, 0.208, 0.192, 0.02], [1.08, 0.18, 0.155, 0.008]],
  gorget: [[1.47, 0.15, 0.15], [1.53, 0.145, 0.155, 0.008], [1.6, 0.158, 0.172, 0.008]],
  sash: [[1.12, 0.186, 0.165, 0.008], [1.07, 0.2, 0.18, 0.008], [1.01, 0.198, 0.172, 0.008]],
  mail: [[1.03, 0.18, 0.14], [0.85, 0.225, 0.165], [0.64, 0.245, 0.175]],
  apron: [[1.04, 0.19, 0.168], [0.88, 0.225, 0.205], [0.68, 0.24, 0.215], [0.46, 0.245, 0.215]],
};

const VENTS = 3;

function boiler(figure: Figure): void {
  const swell = (angle: number) => keel(angle, 0.6) * 0.05;
  const shell = boilerplate(figure, RINGS.boiler, { columns: 20, rows: 7, hem: 0.1, swell });
  band(figure, shell, { from: 0.36, to: 0.44, columns: 20, rivets: 18 });
  scars(figure, shell, { count: 7, length: 0.06, material: BURNISHED });
  edge(figure, (t) => shell(0.5, t), { segments: 7, material: BURNISHED, radius: 0.012 });
  figure.detail(() => {
    for (const middle of [0.38, 0.62]) {
      for (let i = 0; i < VENTS; i++) {
        const vent = (t: number) => shell(middle + (t - 0.5) * (0.12 - i * 0.02), 0.55 + i * 0.085);
        tube(figure, vent, COALS, { radius: [0.002, 0.0055, 0.0055, 0.002], segments: 3, sides: 3 });
      }
    }
  });
}

/** The cloak's top, gathered into a roll between two clasps. */
function yoke(figure: Figure): void {
  const roll = (t: number) =>
    vec(Math.cos(t * Math.PI) * 0.19, 1.53 - sin(t * Math.PI) * 0.02, -0.08 - sin(t * Math.PI) * 0.13);
  for (const drop of [0, 0.045])
    tube(figure, (t) => roll(t).add(vec(0, -drop * sin(t * Math.PI), -drop / 2)), CRIMSON, {
      radius: [0.02, 0.04, 0.036, 0.02],
      segments: 8,
      sides: 5,
    });
  for (const t of [0.15, 0.85]) rivet(figure, roll(t).add(vec(0, 0, -0.03)), vec(0, 0.4, -1), 0.035);
}

/** Scorched towards its hem. */
function apron(figure: Figure): void {
  const hide = loft(figure, RINGS.apron, OXHIDE, {
    arc: [-1.45, 1.45],
    columns: 18,
    rows: 7,
    swell: (angle, v) => sin(angle * 7 + v * 2) * 0.05 * v,
    lift: (angle, v) => (noise(angle * 4, 0, 2) * 0.05 + angle ** 2 * 0.04) * v,
    stain: (u, v) => blend(OXHIDE, DARKNESS, smooth(0.5, 1.2, noise(u * 7, v * 5, 5) * 0.7 + v ** 3 * 0.6) * 0.85),
  });
  for (const u of [0, 1]) edge(figure, (t) => hide(u, t), { segments: 7, material: LEATHER, radius: 0.009 });
  for (let i = 0; i < 9; i++) {
    const stud = hide((i + 0.5) / 9, 0.9);
    rivet(figure, stud, stud.clone().setY(0).normalize(), 0.011);
  }
  scars(figure, hide, { count: 6, length: 0.12 });
}

export function trunk(figure: Figure): void {
  figure.skinned(trunkSkin, () => {
    boiler(figure);
    figure.detail(() => {
      yoke(figure);
      boilerplate(figure, RINGS.gorget, {
        columns: 16,
        hem: 0.25,
        lift: (angle, v) => -Math.cos(angle) * mix(0, 0.035, v),
      });
      loft(figure, RINGS.sash, CRIMSON, {
        columns: 14,
        rows: 5,
        swell: (angle, v) => abs(sin(v * 8 + sin(angle) * 2)) * 0.05,
      });
      figure.at({ position: vec(0, -0.035, 0.008), scale: vec(1.24, 1, 1.33) }, () => belt(figure));
    });
  });
  figure.skinned(skirtSkin({ waist: 1.02, hem: 0.74, follow: 0.95 }), () => {
    apron(figure);
    loft(figure, RINGS.mail, MAIL, { arc: [1.1, TAU - 1.1], columns: 12, rows: 3 });
  });
}
