// Litter that many styles strew, each of its own stuff.
import { bell, vec } from '../../kit/curves.ts';
import { rock } from '../../kit/hewn.ts';
import type { Material } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { tuft } from '../parts/plants.ts';
import type { Litter } from './style.ts';

/** In patches, and off the line that is walked. */
export const grass = (density: number, material: Material): Litter => ({
  density,
  strew(builder, { foot, headroom, bare }) {
    const grows = bare && noise(foot.x, foot.z, 4) > 0.5 + bell(foot.z, 1.3) * 0.5;
    const height = Math.min(builder.random.range(0.18, foot.z > 2.4 ? 0.7 : 0.5), headroom);
    if (grows && height > 0.12) tuft(builder, foot, height, material);
  },
});

export const pebbles = (density: number, material: Material): Litter => ({
  density,
  strew(builder, { foot }) {
    const radius = builder.random.range(0.04, 0.16);
    const size = vec(radius * 1.4, radius, radius);
    if (foot.z < -1.2) rock(builder, vec(0, radius * 0.2).add(foot), material, { size, columns: 5, rows: 3 });
  },
});
