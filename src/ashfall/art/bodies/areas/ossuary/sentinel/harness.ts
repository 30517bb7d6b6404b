// What is left of its bronze, and of the shroud that it was laid in.
import { mix, smooth, TAU, vec } from '../../../../kit/curves.ts';
import { blend } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { type LoftOptions, loft, type Ring } from '../../../../kit/surfaces.ts';
import { tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { loose, tatter } from '../../../parts/cloth.ts';
import { ribbon } from '../../../parts/ribbon.ts';
import { BRONZE, SHROUD, VERDIGRIS } from './materials.ts';

const { cos, sin } = Math;

// biome-ignore format: one part to a line
const RINGS = {
  collar: [[0.27, 0.075, 0.08, -0.03], [0.22, 0.15, 0.125], [0.15, 0.17, 0.15, 0.01]],
  shoulder: [[0.085, 0.01, 0.01], [0.055, 0.075, 0.085], [-0.03, 0.092, 0.1], [-0.11, 0.088, 0.098]],
  bracer: [[-0.14, 0.052, 0.066], [-0.22, 0.043, 0.055], [-0.31, 0.04, 0.048]],
  greave: [[0.07, 0.03, 0.04, 0.03], [0, 0.062, 0.072, 0.01], [-0.16, 0.06, 0.074], [-0.38, 0.044, 0.054]],
  belt: [[0.1, 0.15, 0.115], [0.03, 0.16, 0.125]],
} satisfies Record<string, Ring[]>;

/** Green all over, but for a rim that has been rubbed bright. */
function plate(figure: Figure, rings: Ring[], options: LoftOptions = {}): void {
  const seed = figure.random.below(99);
  const stain = (u: number, v: number) => blend(VERDIGRIS, BRONZE, smooth(0.6, 0.9, noise(u * 5, v * 3, seed)) * 0.7);
  const surface = loft(figure, rings, VERDIGRIS, { columns: 8, stain, ...options });
  figure.detail(() => tube(figure, (t) => surface(t, 1), BRONZE, { radius: 0.01, segments: 8, sides: 3 }));
}

function kilt(figure: Figure): void {
  loose(figure, { bone: 'kilt', parent: 'hips', root: vec(0, 0.04) }, () => {
    for (let i = 0; i < 7; i++) {
      const angle = ((i + 0.5) / 7) * TAU;
      const root = vec(sin(angle) * 0.14, 0.05, cos(angle) * 0.11);
      const flow = vec(root.x * 0.3, -figure.random.range(0.24, 0.36) + root.z * 1.2, root.z * 0.5);
      tatter(figure, SHROUD, { root, flow, width: 0.1, rows: 3 });
    }
  });
}

function shroud(figure: Figure): void {
  loose(figure, { bone: 'shroud', parent: 'chest', root: vec(0, 0.2, -0.16) }, () => {
    for (const [i, length] of [0.62, 0.95, 0.78, 0.5].entries()) {
      const root = vec(mix(-0.13, 0.15, i / 3), 0.22, -0.14);
      tatter(figure, SHROUD, { root, flow: vec(root.x * 0.3, -length, -0.1 - i * 0.04), width: 0.15 });
    }
  });
  const position = vec(0, 0.25, -0.13);
  ribbon(figure, SHROUD, { name: 'winding', from: 'chest', position, length: 0.85, widths: [0.1, 0.17, 0.12] });
}

export function harness(figure: Figure): void {
  figure.on('chest', () => plate(figure, RINGS.collar, { columns: 12 }));
  figure.on('hips', () => plate(figure, RINGS.belt, { columns: 10 }));
  figure.on('upperArmL', () => plate(figure, RINGS.shoulder));
  figure.on('forearmR', () => plate(figure, RINGS.bracer));
  figure.on('shinL', () => plate(figure, RINGS.greave));
  kilt(figure);
  shroud(figure);
}
