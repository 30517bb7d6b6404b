// A shroud, hair and trailing bindings give the thin outline its mass.
import { mix, spline, TAU, vec } from '../../../../kit/curves.ts';
import { material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { loft } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { loose, tatter } from '../../../parts/cloth.ts';
import { SIDES, skirtSkin } from '../../../rig.ts';

const { cos, sin } = Math;

const SACKING = material(0x2b2824, { roughness: 0.95, layer: 'cloth', tile: 0.4, thin: 0.25 });
const HAIR = material(0x232120, { roughness: 0.9, layer: 'cloth', tile: 0.4, thin: 0.3 });
const ROPE = material(0x4a3826, { roughness: 0.8, layer: 'wood', tile: 0.6 });

function shroud(figure: Figure): void {
  const { random } = figure;
  loft(
    figure,
    [
      [0.36, 0.06, 0.06, -0.02],
      [0.29, 0.17, 0.12, -0.03],
      [0.12, 0.19, 0.15, -0.04],
    ],
    SACKING,
    {
      arc: [1.7, TAU - 1],
      columns: 14,
      rows: 3,
      swell: (angle, v) => sin(angle * 8) * 0.08 * v,
    },
  );
  for (let i = 0; i < 11; i++) {
    const flow = vec(random.jitter(0.1), -random.range(0.5, 0.95), -random.range(0.1, 0.42));
    tatter(figure, SACKING, { root: vec(mix(-0.16, 0.17, i / 10), 0.24, -0.13), flow, width: 0.11 });
  }
}

function hair(figure: Figure): void {
  const { random } = figure;
  for (let i = 0; i < 12; i++) {
    const angle = random.range(1.7, TAU - 1.7);
    const root = vec(sin(angle) * 0.083, 0.2, 0.06 + cos(angle) * 0.1);
    const length = random.range(0.24, 0.5);
    const strand = [
      vec(),
      vec(root.x * 0.3, -0.06, -0.05),
      vec(random.jitter(0.035), -length * 0.55, random.jitter(0.035) - 0.12),
      vec(random.jitter(0.06), -length * 0.8, random.jitter(0.07) - 0.26),
    ];
    tube(figure, spline(strand.map((point) => point.add(root))), HAIR, {
      radius: [0.012, 0.01, 0],
      segments: 4,
      sides: 3,
    });
  }
}

function kilt(figure: Figure): void {
  loft(
    figure,
    [
      [0.04, 0.128, 0.095],
      [-0.1, 0.175, 0.135],
      [-0.3, 0.2, 0.165],
      [-0.5, 0.21, 0.18],
    ],
    SACKING,
    {
      columns: 27,
      rows: 5,
      swell: (angle, v) => sin(angle * 9 + v * 3) * 0.11 * v,
      lift: (angle, v) => v * (noise(angle * 4, 0, 2) * 0.25 - 0.06) + sin(angle) * 0.025,
      wear: (_, v) => v ** 3 * 0.8,
    },
  );
  const belt = (t: number) => vec(sin(t * TAU) * 0.137, 0.04 + sin(t * TAU) * 0.025, cos(t * TAU) * 0.103);
  figure.detail(() => tube(figure, belt, ROPE, { radius: 0.018, segments: 10, sides: 3 }));
}

function bindings(figure: Figure): void {
  const { random } = figure;
  loft(
    figure,
    [
      [-0.15, 0.05, 0.05],
      [-0.33, 0.032, 0.032],
    ],
    SACKING,
    { columns: 6 },
  );
  for (const y of [-0.25, -0.17]) {
    tatter(figure, SACKING, {
      root: vec(0, y),
      flow: vec(random.jitter(0.1), -random.range(0.2, 0.32), -0.12),
      width: 0.045,
    });
  }
}

export function rags(figure: Figure): void {
  loose(figure, { bone: 'shroud', parent: 'chest', root: vec(0, 0.2, -0.14) }, () => shroud(figure));
  figure.on('hips', () => kilt(figure), skirtSkin({ waist: 1.08, hem: 0.7, follow: 0.6 }));
  figure.detail(() => {
    loose(figure, { bone: 'hair', parent: 'head', root: vec(0, 0.18, -0.035) }, () => hair(figure));
    for (const { side } of SIDES) figure.on(`forearm${side}`, () => bindings(figure));
  });
}
