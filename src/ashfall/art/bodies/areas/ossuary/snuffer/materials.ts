import { material } from '../../../../kit/material.ts';

export const GAUZE = material(0x9a9ca8, { roughness: 1, layer: 'cloth', tile: 0.4, thin: 0.25, glow: 0.1 });
export const SOOT = material(0x2c2a30, { roughness: 1, layer: 'cloth', tile: 0.4, thin: 0.1 });
/** The glows under 0.6 only keep a thing pale in a weak light. */
export const WAX = material(0xeadcb4, { roughness: 0.35, layer: 'plaster', tile: 1.2, glow: 0.3 });
export const SKIN = material(0x9ea2a8, { roughness: 0.6, layer: 'plaster', tile: 0.4, glow: 0.2 });
export const RIB = material(0xb09c80, { roughness: 0.6, layer: 'plaster', tile: 0.4, glow: 0.15 });
export const BRASS = material(0xd0a04c, { roughness: 0.34, layer: 'metal', tile: 0.4, metal: 0.8, glow: 0.22 });
export const FLAME = material(0xff6a14, { roughness: 1, layer: 'plaster', tile: 2, glow: 3.4 });
