import { mix, vec } from '../../../kit/curves.ts';
import { material } from '../../../kit/material.ts';
import { noise } from '../../../kit/noise.ts';
import { type LoftOptions, loft, type Ring, type Surface } from '../../../kit/surfaces.ts';
import { LEATHER } from '../../armour/materials.ts';
import { edge, plate, rivet } from '../../armour/plate.ts';
import type { Figure } from '../../figure.ts';

export const WOOL = material(0x474e58, { roughness: 0.95, layer: 'cloth', tile: 0.35, thin: 0.04 });
export const TAN = material(0x6c4426, { roughness: 0.5, layer: 'plaster', tile: 0.22 });
const CANVAS = material(0xac8454, { roughness: 0.9, layer: 'cloth', tile: 0.3 });
const SEAM = material(0x96744a, { roughness: 0.6, layer: 'plaster', tile: 0.2 });

/** Quads across one padded channel. With fewer, its normals would not round it. */
const CHANNEL = 3;

interface QuiltOptions extends LoftOptions {
  /** How many channels, and whether they run round it instead of down. */
  channels: number;
  hooped?: boolean;
}

/** Padded canvas, stitched into channels. */
export function quilt(figure: Figure, rings: readonly Ring[], options: QuiltOptions): Surface {
  const { channels, hooped, arc = [-Math.PI, Math.PI] } = options;
  const puff = (u: number, v: number) => Math.abs(Math.sin((hooped ? v : u) * channels * Math.PI));
  return loft(figure, rings, CANVAS, {
    ...(hooped ? { rows: channels * CHANNEL } : { columns: channels * CHANNEL }),
    swell: (angle, v) => puff((angle - arc[0]) / (arc[1] - arc[0]), v) * (hooped ? 0.12 : 0.05),
    shade: (u, v) => mix(0.35, 1.1, puff(u, v)) * (0.7 + noise(u * 6, v * 3, 9) * 0.5),
    ...options,
  });
}

/** A piece of boiled leather. Its last ring is the free edge, which is bound in a paler hide. */
export function boiled(figure: Figure, rings: readonly Ring[], options: Parameters<typeof plate>[2] = {}): Surface {
  const shade = (u: number, v: number) => 0.65 + noise(u * 7, v * 3, 4) * 0.7;
  const surface = plate(figure, rings, { material: TAN, shade, wear: (_, v) => v * v * 0.3, ...options });
  edge(figure, (t) => surface(t, 1), { segments: options.columns ?? 12, material: SEAM });
  return surface;
}

/** A strap round a limb, buckled on the side `x`. */
export function strap(figure: Figure, [y, radiusX, radiusZ, z = 0]: Ring, x: number): void {
  const rings = [0.011, -0.011].map((rise): Ring => [y + rise, radiusX, radiusZ, z]);
  figure.detail(() => loft(figure, rings, LEATHER, { columns: 8 }));
  rivet(figure, vec(x * radiusX, y, z), vec(x), 0.014);
}
