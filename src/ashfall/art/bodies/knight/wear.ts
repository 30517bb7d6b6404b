// The marks of use.
import { Color, type Vector3 } from 'three';
import { mix, type Path, saturate, smooth, vec } from '../../kit/curves.ts';
import { type Material, material } from '../../kit/material.ts';
import type { MeshData } from '../../kit/mesh-data.ts';
import { noise } from '../../kit/noise.ts';
import type { Surface } from '../../kit/surfaces.ts';
import { tube } from '../../kit/tubes.ts';
import type { Figure } from '../figure.ts';

const GOUGE = material(0x1c1612, { roughness: 0.9, layer: 'metal', tile: 0.3, metal: 0.5 });

/** Each coat's colour, and how much of the metal's shine it takes. */
const RUST = { color: new Color(0x58331c), dulls: 0.7 };
const SOOT = { color: new Color(0x1e1b19), dulls: 0.3 };
const ASH = { color: new Color(0x7c766e), dulls: 0.8 };
/** How far a dent turns the normal. */
const DENT = 0.45;

interface ScarOptions {
  count: number;
  /** The longest, as a share of the surface. */
  length: number;
  material?: Material;
}

/** Cuts that blades have left in a surface. */
export function scars(figure: Figure, surface: Surface, { count, length, material = GOUGE }: ScarOptions): void {
  const { random } = figure;
  for (let i = 0; i < count; i++) {
    const [u, v] = [random.range(0.15, 0.85), random.range(0.3, 0.75)];
    const [across, down] = [random.range(0.4, 1) * length, random.jitter(length * 2)];
    const cut: Path = (t) => surface(u + across * (t - 0.5), saturate(v + down * (t - 0.5)));
    figure.detail(() => tube(figure, cut, material, { radius: [0, 0.004, 0], segments: 2, sides: 3 }));
  }
}

/** Blotches about `size` metres across, from 0 to 1. */
const blotch = ({ x, y, z }: Vector3, size: number, seed: number): number =>
  noise((x + z * 0.8) / size, (y + z * 0.6) / size, seed);

/** Dents bare metal, rusts it where it is sheltered, streaks it with soot, and lets ash settle on top. */
export function weather({ position, normal, tint, surface, extra }: MeshData): void {
  const color = new Color();
  for (let i = 0; i < position.length / 3; i++) {
    const [metal, openness, glow] = [surface[i * 4 + 1], extra[i * 3], extra[i * 3 + 1]];
    if (metal < 0.5 || glow > 0) continue;
    const point = vec().fromArray(position, i * 3);
    const facing = vec().fromArray(normal, i * 3);
    const coat = ({ color: laid, dulls }: typeof RUST, share: number) => {
      color.lerp(laid, share);
      surface[i * 4] = mix(surface[i * 4], 0.85, share * dulls);
      surface[i * 4 + 1] *= 1 - share * dulls;
    };
    color.fromArray(tint, i * 3);
    coat(SOOT, smooth(0.45, 0.9, blotch(point.clone().setY(point.y / 4), 0.045, 1)) * 0.65);
    coat(RUST, smooth(0.6, 1.05, blotch(point, 0.08, 2) + (1 - openness) * 0.3) * 0.8);
    coat(ASH, smooth(0.5, 1, facing.y) * blotch(point, 0.06, 3) * 0.4);
    color.toArray(tint, i * 3);
    const dent = vec(...[4, 5, 6].map((seed) => blotch(point, 0.05, seed) - 0.5));
    facing
      .addScaledVector(dent, DENT)
      .normalize()
      .toArray(normal, i * 3);
  }
}
