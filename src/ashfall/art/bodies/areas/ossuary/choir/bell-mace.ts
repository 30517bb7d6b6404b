import { mix, smooth, vec } from '../../../../kit/curves.ts';
import { blend, material } from '../../../../kit/material.ts';
import { noise } from '../../../../kit/noise.ts';
import { grid, loft, type Ring } from '../../../../kit/surfaces.ts';
import { rod, tube } from '../../../../kit/tubes.ts';
import type { Figure } from '../../../figure.ts';
import { addGrip, band } from './instruments.ts';
import { BONE, GOLD, HOLLOW, TARNISH } from './materials.ts';
import { cross, over } from './vestments.ts';

const BRONZE = material(0x9c7436, { roughness: 0.4, layer: 'metal', tile: 0.7, metal: 0.8, glow: 0.16 });

const BELL: Ring[] = [
  [-0.86, 0.03, 0.03],
  [-0.89, 0.21, 0.21],
  [-1.02, 0.28, 0.28],
  [-1.32, 0.3, 0.3],
  [-1.56, 0.38, 0.38],
  [-1.7, 0.52, 0.52],
];

export function bellMace(figure: Figure): void {
  addGrip(figure, 1.6);
  figure.on('weapon', () => {
    tube(figure, (t) => vec(0, mix(0.34, -0.9, t)), BONE, { radius: [0.09, 0.05, 0.05, 0.06, 0.1], sides: 6 });
    const stain = (u: number, v: number) => blend(BRONZE, TARNISH, smooth(0.3, 0.7, noise(u * 9, v * 2, 5, 9)) * 0.8);
    const waist = loft(figure, BELL, BRONZE, { columns: 16, rows: 8, stain });
    figure.detail(() => {
      grid(figure, (u, v) => waist(u, 0.98).lerp(vec(0, -1.55), mix(0.08, 1, v)), HOLLOW, { columns: 12, rows: 1 });
      rod(figure, vec(0, -1.4), vec(0, -1.84), GOLD, { radius: [0.03, 0.04, 0.11, 0.02], segments: 3, sides: 5 });
      band(figure, -1.04, 0.285, 0.022);
      band(figure, -1.54, 0.375, 0.02);
      band(figure, -1.7, 0.52, 0.04);
      const relief = over(waist, 0.02);
      for (let i = 0; i < 6; i++) cross(figure, (u, v) => relief(i / 6 + u * 0.055, 0.55 + v * 0.12));
    });
  });
}
