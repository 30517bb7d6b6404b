import { Color } from 'three';
import type { LAYER } from '../layers.ts';
import { mix } from './curves.ts';
import type { Random } from './random.ts';

/** A material is only vertex data, so any mix of them is one draw. */
export interface Material {
  color: Color;
  roughness: number;
  layer: keyof typeof LAYER;
  /** Metres for each repeat of the texture. */
  tile: number;
  metal: number;
  /** Light given off, as a multiple of the colour. */
  glow: number;
  /** The share of light that passes through. Anything thin is seen, and open to the sky, from both sides. */
  thin: number;
}

type Recipe = Pick<Material, 'roughness' | 'layer' | 'tile'> & Partial<Omit<Material, 'color'>>;

export const material = (hex: number, recipe: Recipe): Material => ({
  color: new Color(hex),
  metal: 0,
  glow: 0,
  thin: 0,
  ...recipe,
});

/** The same stuff from another batch: brightness differs by up to `amount`, warmth and roughness by less. */
export function vary(base: Material, random: Random, amount = 0.3): Material {
  const brightness = 1 + random.jitter(amount);
  const warmth = random.jitter(amount * 0.3);
  const color = base.color.clone().multiplyScalar(brightness);
  color.r *= 1 + warmth;
  color.b *= 1 - warmth;
  return { ...base, color, roughness: base.roughness + random.jitter(amount * 0.3) };
}

/** `base` with a share of another's colour and sheen. Its texture stays its own. */
export const blend = (base: Material, other: Material, share: number): Material => ({
  ...base,
  color: base.color.clone().lerp(other.color, share),
  roughness: mix(base.roughness, other.roughness, share),
  metal: mix(base.metal, other.metal, share),
});

/** `base`, with its colour multiplied by `brightness`. */
export const shaded = (base: Material, brightness: number): Material => ({
  ...base,
  color: base.color.clone().multiplyScalar(brightness),
});
