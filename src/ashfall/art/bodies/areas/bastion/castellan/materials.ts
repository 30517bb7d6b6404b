import { material } from '../../../../kit/material.ts';

export const COPPER = material(0xb4683a, { roughness: 0.36, layer: 'metal', tile: 0.6, metal: 0.7, glow: 0.02 });
/** Edges and windings, which the lightning keeps scoured. */
export const BRIGHT_COPPER = material(0xe8975a, { roughness: 0.3, layer: 'metal', tile: 0.3, metal: 0.75, glow: 0.1 });
export const SOOT = material(0x2a2220, { roughness: 0.6, layer: 'metal', tile: 0.6, metal: 0.5 });
export const VERDIGRIS = material(0x4c9c86, { roughness: 0.8, layer: 'metal', tile: 0.6, metal: 0.1 });
export const FULGURITE = material(0x8cd0ff, { roughness: 0.2, layer: 'metal', tile: 0.3, glow: 1.1 });
export const SEA_GLASS = material(0x5cc8b8, { roughness: 0.15, layer: 'metal', tile: 0.3, glow: 0.3 });
export const OILSKIN = material(0x23302e, { roughness: 0.55, layer: 'cloth', tile: 0.6, thin: 0.05 });
