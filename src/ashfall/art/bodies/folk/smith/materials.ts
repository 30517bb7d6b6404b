import { material } from '../../../kit/material.ts';

export const SKIN = material(0xa87a5e, { roughness: 0.55, layer: 'plaster', tile: 0.7 });
export const SCAR = material(0x8a3a30, { roughness: 0.3, layer: 'plaster', tile: 0.7 });
export const SOOT = material(0x3a302a, { roughness: 0.8, layer: 'plaster', tile: 0.7 });
export const SHIRT = material(0x5c6a6c, { roughness: 0.95, layer: 'plaster', tile: 0.7 });
export const HAIR = material(0xd9d4c8, { roughness: 0.85, layer: 'wood', tile: 0.25 });
export const APRON = material(0x7a4826, { roughness: 0.55, layer: 'plaster', tile: 0.6, thin: 0.01 });
export const STRAP = material(0x33231a, { roughness: 0.6, layer: 'plaster', tile: 0.4 });
export const WOOL = material(0x3b3833, { roughness: 0.95, layer: 'cloth', tile: 0.4 });
export const ASHWOOD = material(0x8a6a44, { roughness: 0.6, layer: 'wood', tile: 0.5 });
export const IRON = material(0x6a6866, { roughness: 0.4, layer: 'metal', tile: 0.5, metal: 0.9 });
export const HOT_IRON = material(0xff5a14, { roughness: 0.8, layer: 'metal', tile: 0.5, glow: 3.5 });
