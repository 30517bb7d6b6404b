import { Color } from 'three';
import { material } from '../../../../kit/material.ts';

// The cloth and the gold glow a little, so that they keep their colours in a cold, dim light.
export const LINEN = material(0xb0a385, { roughness: 0.85, layer: 'cloth', tile: 0.6, thin: 0.04, glow: 0.04 });
export const CRIMSON = material(0x581618, { roughness: 0.9, layer: 'cloth', tile: 0.6, thin: 0.02, glow: 0.15 });
/** Each singer has a colour of his own, so that they can be told apart in a huddle, and from the knight in his red. */
export const VIOLET = { ...CRIMSON, color: new Color(0x4c2470) };
export const EMERALD = { ...CRIMSON, color: new Color(0x14603a) };
export const AZURE = { ...CRIMSON, color: new Color(0x1c409c) };
export const BRAID = material(0xa87c36, {
  roughness: 0.5,
  layer: 'metal',
  tile: 0.3,
  metal: 0.5,
  thin: 0.01,
  glow: 0.2,
});
export const GOLD = material(0xd09c40, { roughness: 0.36, layer: 'metal', tile: 0.5, metal: 0.75, glow: 0.24 });
export const TARNISH = material(0x2f4438, { roughness: 0.7, layer: 'metal', tile: 0.5, metal: 0.4 });
export const BONE = material(0xb5a784, { roughness: 0.5, layer: 'plaster', tile: 0.35, glow: 0.04 });
export const HOLLOW = material(0x010203, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
export const SONG = material(0x38d8ff, { roughness: 1, layer: 'plaster', tile: 0.6, metal: 1, glow: 3 });
