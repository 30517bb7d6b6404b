import { chain, hoop } from '../../../../kit/chain.ts';
import { smooth, spline, vec } from '../../../../kit/curves.ts';
import { rock } from '../../../../kit/hewn.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { loose, tatter } from '../../../parts/cloth.ts';
import { alongChain, SIDES, skirtSkin } from '../../../rig.ts';
import { IRON, LEATHER, PARCHMENT, ROPE } from './materials.ts';

const FUSTIAN = material(0x30363c, { roughness: 0.95, layer: 'cloth', tile: 0.55, thin: 0.1 });
const WRAPPING = material(0x9a8c70, { roughness: 0.95, layer: 'cloth', tile: 0.4 });

const WAIST = 1.42;

function kilt(figure: Figure): void {
  const fold = (angle: number) => Math.sin(angle * 8 + Math.sin(angle * 3));
  loft(
    figure,
    [
      [WAIST, 0.32, 0.3, 0.02],
      [1.2, 0.39, 0.37, 0.02],
      [0.95, 0.42, 0.41, 0.04],
      [0.66, 0.42, 0.43, 0.05],
    ],
    FUSTIAN,
    {
      columns: 26,
      rows: 4,
      swell: (angle, v) => fold(angle) * 0.09 * v,
      lift: (angle, v) => v * v * (noise(angle * 3, 0, 6) * 0.3 - 0.04),
      shade: (u, v) => 0.7 + noise(u * 12, v * 3, 8) * 0.7,
      wear: (_, v) => v ** 3 * 0.75,
    },
  );
}

/** A porter's girdle, and the chain that is wound over it. */
function girdle(figure: Figure): void {
  const band = loft(
    figure,
    [
      [1.52, 0.335, 0.335, 0.05],
      [1.42, 0.35, 0.34, 0.035],
      [1.31, 0.365, 0.34, 0.015],
    ],
    LEATHER,
    {
      lift: (angle) => -Math.cos(angle) * 0.04,
    },
  );
  chain(figure, (t) => band(t, 0.55 + Math.sin(t * Math.PI * 2) * 0.3).multiply(vec(1.06, 1, 1.06)), IRON, 14);
}

function prayers(figure: Figure): void {
  const { random } = figure;
  for (const { x } of SIDES) {
    for (const z of [0.02, 0.16]) {
      const flow = vec(x * 0.07, -random.range(0.45, 0.7), random.jitter(0.06));
      tatter(figure, PARCHMENT, { root: vec(x * (0.41 - z * 0.2), 0.1, z), flow, width: 0.07, rows: 3 });
    }
  }
}

function breeches(figure: Figure): void {
  loft(
    figure,
    [
      [0, 0.15, 0.16],
      [-0.3, 0.17, 0.18],
      [-0.54, 0.15, 0.165],
      [-0.68, 0.08, 0.09],
    ],
    FUSTIAN,
    { columns: 8 },
  );
}

/** Bound in rags from the knee down. */
function shank(figure: Figure): void {
  const turns = (angle: number, v: number) => Math.sin(v * 22 + angle);
  loft(
    figure,
    [
      [0.06, 0.11, 0.12],
      [-0.16, 0.15, 0.17, -0.03],
      [-0.4, 0.11, 0.12, -0.01],
      [-0.6, 0.1, 0.115],
    ],
    WRAPPING,
    {
      columns: 7,
      rows: 8,
      swell: (angle, v) => turns(angle, v) * 0.06,
      shade: (u, v) => 0.8 + turns(u * Math.PI * 2 - Math.PI, v) * 0.35,
    },
  );
  figure.detail(() =>
    hoop(figure, vec(0, -0.3, -0.02), ROPE, { spokes: [vec(0.135), vec(0, 0.04, 0.155)], radius: 0.018, segments: 6 }),
  );
}

function clog(figure: Figure): void {
  rock(figure, vec(0, -0.01, 0.02), WRAPPING, { size: vec(0.115, 0.1, 0.15), round: 0.6, rows: 3 });
  rock(figure, vec(0, -0.02, 0.17), LEATHER, { size: vec(0.13, 0.095, 0.19), round: 0.6 });
  rock(figure, vec(0, -0.09, 0.115), IRON, { size: vec(0.12, 0.03, 0.215), round: 0.3, rows: 3 });
}

function shackle(figure: Figure): void {
  loft(
    figure,
    [
      [-0.34, 0.09, 0.095],
      [-0.35, 0.118, 0.122],
      [-0.45, 0.108, 0.112],
      [-0.46, 0.07, 0.075],
    ],
    IRON,
    {
      columns: 7,
      wear: (_, v) => smooth(0.2, 0.5, Math.abs(v - 0.5)),
    },
  );
}

export function clothes(figure: Figure): void {
  figure.skinned(skirtSkin({ waist: WAIST, hem: 1, follow: 0.85 }), () => kilt(figure));
  figure.skinned(
    ({ y }) => alongChain(['hips', 'spine'], (y - 1.34) / 0.3),
    () => figure.detail(() => girdle(figure)),
  );
  for (const { side } of SIDES) {
    figure.on(`thigh${side}`, () => breeches(figure));
    figure.on(`shin${side}`, () => shank(figure));
    figure.on(`foot${side}`, () => clog(figure));
    figure.on(`forearm${side}`, () => figure.detail(() => shackle(figure)));
  }
  figure.rig.add('fetter', 'forearmL', vec(0, -0.42, -0.11));
  figure.detail(() => {
    loose(figure, { bone: 'charms', parent: 'hips', root: vec(0, 0.1, 0.1) }, () => prayers(figure));
    figure.on('fetter', () => chain(figure, spline([vec(), vec(0, -0.5)]), IRON, 4));
  });
}
