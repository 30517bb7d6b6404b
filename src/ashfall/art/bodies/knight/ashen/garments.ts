import { mix, smooth, TAU, vec } from '../../../kit/curves.ts';
import { material, vary } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { grid, loft, type Surface } from '../../../kit/surfaces.ts';
import { CRIMSON } from '../../armour/materials.ts';
import type { Figure } from '../../figure.ts';
import { cloak } from '../cloak.ts';
import { cowl } from '../clothes.ts';

const { cos, sin } = Math;

/** Cloth frays along its threads, so at this scale its hem is hair. */
const FUR = material(0x665c54, { roughness: 0.95, layer: 'cloth', tile: 0.07, thin: 0.12 });
const FUR_LAYERS = 4;

function tabard(figure: Figure): void {
  const surface: Surface = (u, v) =>
    vec(
      (u - 0.5) * mix(0.19, 0.25, v),
      -v * (0.33 + noise(u * 12, 0, 3) * 0.17),
      0.02 + v * 0.04 + sin(u * 15 + v * 2) * 0.02 * v + sin(v * 7) * 0.012,
    );
  grid(
    figure,
    surface,
    { ...CRIMSON, thin: 0.2 },
    {
      columns: 12,
      rows: 5,
      shade: (_, v) => 1 - v * v * 0.6,
      wear: (_, v) => v ** 4 * 0.85,
    },
  );
}

/** Fur across the shoulders breaks up the hard outline. It lies in layers, dark at the root and grizzled at the tip. */
function pelt(figure: Figure): void {
  for (let layer = 0; layer < FUR_LAYERS; layer++) {
    const y = 0.355 - layer * 0.032;
    const radius = 0.1 + layer * 0.024;
    const lock = (angle: number) => noise(angle * 4.5, layer * 3, 7);
    loft(
      figure,
      [
        [y - 0.01, radius, radius, -0.012],
        [y + 0.012, radius + 0.045, radius + 0.042, -0.018],
        [y - 0.02, radius + 0.08, radius + 0.072, -0.024],
        [y - 0.075, radius + 0.092, radius + 0.082, -0.028],
      ],
      vary(FUR, figure.random, 0.15),
      {
        arc: [0.95, TAU - 0.95],
        columns: 22,
        swell: (angle, v) => (lock(angle) - 0.5) * 0.24 * v,
        lift: (angle, v) => (lock(angle + 5) - 0.5) * 0.05 * v - smooth(0, 0.6, cos(angle)) * 0.05,
        shade: (u, v) => mix(0.35, 1.5, v) * (0.6 + lock(u * 9) * 0.8),
        wear: (_, v) => smooth(0.35, 1, v) * 0.8,
      },
    );
  }
}

export function garments(figure: Figure): void {
  cloak(figure, { links: 5, behind: 0.15 });
  figure.rig.add('tabard', 'hips', vec(0, -0.02, 0.15));
  figure.detail(() => {
    figure.on('tabard', () => tabard(figure));
    figure.on('chest', () => {
      cowl(figure);
      pelt(figure);
    });
  });
}
