import { material } from '../../../../kit/material.ts';

// All of it glows a little, so that it stands out from walls that are made of bones too.
export const BONE = material(0xeee6d0, { roughness: 0.5, layer: 'plaster', tile: 0.3, glow: 0.2 });
export const VERDIGRIS = material(0x3f8575, { roughness: 0.55, layer: 'metal', tile: 0.3, metal: 0.3, glow: 0.2 });
export const BRONZE = material(0xd09a50, { roughness: 0.35, layer: 'metal', tile: 0.3, metal: 0.8, glow: 0.22 });
export const WHETTED = material(0xf0d8a0, { roughness: 0.3, layer: 'metal', tile: 0.3, metal: 0.4, glow: 0.4 });
export const HORSEHAIR = material(0x7c2a22, { roughness: 0.85, layer: 'wood', tile: 0.15, thin: 0.15, glow: 0.26 });
export const SHROUD = material(0x5c6672, { roughness: 0.9, layer: 'cloth', tile: 0.4, thin: 0.15, glow: 0.14 });
export const COLD_FIRE = material(0x40e0ff, { roughness: 1, layer: 'plaster', tile: 1, glow: 5 });
