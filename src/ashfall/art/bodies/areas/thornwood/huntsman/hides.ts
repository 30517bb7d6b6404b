// In the frame of the whole body: a cloak of deerskins, and a wolf's pelt over the shoulders.
import { bell, mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend, vary } from '../../../../kit/material.ts';
import { hash, noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import type { Figure } from '../../../figure.ts';
import { addCloakBones } from '../../../parts/cloak-bones.ts';
import { BONE, DEERSKIN, FUR } from './materials.ts';

const { abs, cos, sin } = Math;

/** As a multiple of the knight's. */
const SIZE = 1.28;
const NAPE = 1.97;

/** Each skin's middle and half its width, as shares of the cloak's; metres down to its top and its hem; and its layer. */
const SKINS = [
  { across: -0.55, half: 0.5, top: 0.55, hem: 1.75, layer: 0 },
  { across: 0.55, half: 0.5, top: 0.55, hem: 1.62, layer: 0 },
  { across: 0, half: 0.45, top: 0.6, hem: 1.88, layer: 1 },
  { across: -0.5, half: 0.58, top: 0, hem: 1.02, layer: 2 },
  { across: 0.5, half: 0.58, top: 0, hem: 1.14, layer: 3 },
];

const RUFF: Ring[] = [
  [2.08, 0.11, 0.12, -0.02],
  [2.01, 0.25, 0.2, -0.03],
  [1.9, 0.35, 0.24, -0.035],
  [1.76, 0.34, 0.235, -0.04],
];

/** It ends in its two legs and its tail, and is dappled, dark down the spine and pale at the belly. */
function deerskin(figure: Figure, { across, half, top, hem, layer }: (typeof SKINS)[number], seed: number): void {
  const surface: Surface = (u, v) => {
    const shanks = 0.72 + bell(abs(u - 0.5) - 0.42, 0.1) * 0.28 + bell(u - 0.5, 0.1) * 0.14;
    const down = top + v * (hem - top) * shanks;
    const side = across + (u * 2 - 1) * half;
    const fold = sin(u * 9 + seed * 2 + down * 2) * (0.012 + down * 0.02);
    const z = -0.2 - layer * 0.022 - fold + side * side * 0.12 - smooth(0, 0.25, down) * 0.06;
    return vec(side * mix(0.26, 0.5, (down / 1.9) ** 0.6), NAPE - down, z);
  };
  const coat = vary(DEERSKIN, figure.random, 0.35);
  const pale = (u: number, v: number) =>
    Math.max(smooth(0.8, 1, v), smooth(0.4, 0.5, abs(u - 0.5))) * 0.14 +
    (hash(u * 120, v * 120, seed) > 0.9 ? 0.16 : 0);
  grid(figure, surface, coat, {
    columns: 12,
    rows: 10,
    stain: (u, v) => blend(coat, BONE, pale(u, v)),
    shade: (u, v) => (1 - bell(u - 0.5, 0.1) * 0.6) * (top > 0 ? mix(0.25, 1, smooth(0.1, 0.55, v)) : 1),
    wear: (_, v) => v ** 6 * 0.45,
  });
}

function pelt(figure: Figure): void {
  const { random } = figure;
  const ruff = loft(figure, RUFF, FUR, { columns: 14, lift: (angle, v) => cos(angle) * 0.07 * v, shade: () => 0.4 });
  figure.detail(() => {
    for (const [row, count] of [16, 24, 28, 28].entries()) {
      for (let i = 0; i < count; i++) {
        const u = (i + random.range(0.2, 0.8)) / count;
        const root = ruff(u, 0.12 + row * 0.26);
        const out = vec(-sin(u * TAU), 0, -cos(u * TAU));
        const length = random.range(0.16, 0.26) * (1 - out.z * 0.3);
        const flow = out
          .clone()
          .setY(-mix(0.1, 2.6, row / 3))
          .add(random.offset(0.2))
          .setLength(length);
        const sideways = vec(out.z, 0, -out.x);
        const lock: Surface = (across, v) =>
          root
            .clone()
            .addScaledVector(flow, v)
            .addScaledVector(sideways, (across - 0.5) * 0.13 * (1 - v * v))
            .addScaledVector(out, sin(across * Math.PI) * 0.025);
        const grizzle = 0.9 + noise(u * 9, row) * 1.6;
        grid(figure, lock, FUR, { columns: 2, rows: 2, flip: true, shade: (_, v) => mix(0.3, grizzle, v) });
      }
    }
  });
}

export function hides(figure: Figure): void {
  figure.skinned(addCloakBones(figure.rig, { links: 5, behind: 0.2 }, SIZE), () => {
    for (const [i, skin] of SKINS.entries()) deerskin(figure, skin, i);
  });
  figure.rigid('chest', () => pelt(figure));
}
