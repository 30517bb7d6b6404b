import { material } from '../../../../kit/material.ts';

// Most of it glows a little, so that its bulk shows beyond the lantern's reach.
export const BONE = material(0xe6d4ac, { roughness: 0.55, layer: 'plaster', tile: 0.4, glow: 0.18 });
export const ASHLAR = material(0x767a7c, { roughness: 0.85, layer: 'stone', tile: 0.9, glow: 0.13 });
export const MORTAR = material(0x24211e, { roughness: 1, layer: 'plaster', tile: 0.6, glow: 0.05 });
export const DRESSING = material(0xa8a69c, { roughness: 0.8, layer: 'stone', tile: 0.7, glow: 0.16 });
export const TILE = material(0x66382c, { roughness: 0.7, layer: 'stone', tile: 0.6, glow: 0.16 });
export const IRON = material(0x8c7c70, { roughness: 0.45, layer: 'metal', tile: 0.4, metal: 0.6, glow: 0.16 });
export const BAR = material(0x0c0a09, { roughness: 0.7, layer: 'metal', tile: 0.4 });
export const SACKCLOTH = material(0x5e4a34, { roughness: 0.95, layer: 'cloth', tile: 0.5, thin: 0.1, glow: 0.14 });
export const WAX = material(0xf4e2b4, { roughness: 0.4, layer: 'plaster', tile: 0.4, glow: 0.6 });
export const CANDLELIGHT = material(0xff8a28, { roughness: 1, layer: 'plaster', tile: 0.5, glow: 1.7 });
export const FLAME = material(0xffc860, { roughness: 1, layer: 'plaster', tile: 1, glow: 7 });
