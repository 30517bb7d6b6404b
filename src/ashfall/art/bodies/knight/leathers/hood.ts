import { bell, mix, smooth, spline, TAU, vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { loft, type Ring } from '../../../kit/surfaces.ts';
import { tube } from '../../../kit/tubes.ts';
import { addShoulder } from '../../armour/joints.ts';
import { CRIMSON, DARKNESS, LINEN } from '../../armour/materials.ts';
import { edge, keel } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';
import { SIDES, type Skin } from '../../rig.ts';
import { WOOL } from './stuffs.ts';

const { abs, cos, sin } = Math;

const SKIN = material(0xb88a6c, { roughness: 0.7, layer: 'plaster', tile: 3 });

// biome-ignore format: one part to a line
const RINGS: Record<string, Ring[]> = {
  face: [[0.08, 0.078, 0.098], [0.125, 0.078, 0.094], [0.15, 0.08, 0.104], [0.22, 0.06, 0.08]],
  mask: [[0.1, 0.084, 0.104], [0.05, 0.086, 0.11], [-0.01, 0.076, 0.1], [-0.08, 0.085, 0.1]],
  // From the face to the back of the head, so that an offset runs downwards.
  hood: [[0.095, 0.104, 0.118, -0.075], [0.03, 0.122, 0.166, -0.105], [-0.06, 0.12, 0.168, -0.11], [-0.14, 0.08, 0.115, -0.125], [-0.21, 0.026, 0.032, -0.16]],
  mantle: [[0.32, 0.1, 0.1], [0.27, 0.2, 0.135], [0.215, 0.275, 0.155], [0.135, 0.3, 0.168]],
};

/** All that shows of him is his eyes, over a scarf. */
function face(figure: Figure): void {
  loft(figure, RINGS.face, SKIN, {
    swell: (angle, v) => keel(angle, 0.5) * 0.26 * smooth(0.6, 0, v),
    shade: (_, v) => mix(0.9, 0, smooth(0, 0.7, v)),
  });
  loft(figure, RINGS.mask, CRIMSON, {
    rows: 7,
    swell: (angle, v) => keel(angle, 0.9) * 0.28 * (1 - v * 0.6) + abs(sin(v * 9 + cos(angle) * 2)) * 0.08,
    lift: (angle, v) => keel(angle, 1) * 0.014 * (1 - v * 3),
  });
  for (const { x } of SIDES) {
    rock(figure, vec(x * 0.04, 0.128, 0.078), DARKNESS, { size: vec(0.022, 0.008, 0.012), columns: 4, rows: 2 });
  }
}

/** Its peak shades the face, and its sides are cut back so that the profile shows. */
function cowling(figure: Figure): void {
  const fold = (angle: number, v: number) => sin(v * 17 + cos(angle) * 5) * smooth(0.05, 0.4, v) * abs(sin(angle));
  const cloth = loft(figure, RINGS.hood, WOOL, {
    arc: [0, TAU],
    columns: 20,
    rows: 12,
    swell: (angle, v) => keel(angle - Math.PI, 0.6) * 0.08 + fold(angle, v) * 0.085,
    lift: (angle, v) => (bell(angle - Math.PI, 0.8) * 0.075 - abs(sin(angle)) * 0.035) * (1 - v) ** 2,
    shade: (u, v) => 0.7 + noise(u * 8, v * 4, 3) * 0.4 + fold(u * TAU, v) * 0.35,
  });
  edge(figure, (t) => cloth(t, 0), { segments: 20, material: LINEN, radius: 0.008 });
}

const mantleSkin: Skin = ({ x }) => {
  const shoulder = smooth(0.12, 0.3, abs(x)) * 0.8;
  return [
    ['chest', 1 - shoulder],
    [x > 0 ? 'pauldronL' : 'pauldronR', shoulder],
  ];
};

/** The hood's shoulder cape, with a dagged hem. */
function mantle(figure: Figure): void {
  const cloth = loft(figure, RINGS.mantle, WOOL, {
    columns: 48,
    rows: 4,
    swell: (angle, v) => sin(angle * 12 + v) * 0.055 * v,
    lift: (angle, v) => (sin(angle * 12 + 1) * -0.022 * v ** 3 - keel(angle, 0.9) * 0.05) * v,
    shade: (u, v) => 0.8 + sin(u * TAU * 12 + v) * 0.4 * v,
  });
  edge(figure, (t) => cloth(t, 1), { segments: 48, material: LINEN, radius: 0.006 });
}

export function hood(figure: Figure): void {
  figure.on('head', () => {
    figure.detail(() => face(figure));
    figure.at({ rotation: [Math.PI / 2] }, () => cowling(figure));
  });
  figure.rig.add('plume', 'head', vec(0, 0.16, -0.19));
  const tail = spline([vec(0, 0, 0.03), vec(0, -0.01, -0.05), vec(0, -0.07, -0.12), vec(0, -0.17, -0.16)]);
  figure.on('plume', () => tube(figure, tail, WOOL, { radius: [0.042, 0.028, 0.018, 0], segments: 5 }));
  for (const limb of SIDES) addShoulder(figure, limb);
  figure.on('chest', () => figure.detail(() => mantle(figure)), mantleSkin);
}
