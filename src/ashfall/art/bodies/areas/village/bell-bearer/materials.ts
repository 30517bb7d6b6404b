import { material } from '../../../../kit/material.ts';

export const IRON = material(0x56524f, { roughness: 0.42, layer: 'metal', tile: 0.5, metal: 0.9 });
export const ROPE = material(0x8a7248, { roughness: 0.85, layer: 'wood', tile: 0.3 });
export const LEATHER = material(0x33231a, { roughness: 0.6, layer: 'plaster', tile: 0.4, thin: 0.01 });
export const PARCHMENT = material(0xc9bb98, { roughness: 0.9, layer: 'cloth', tile: 0.5, thin: 0.4 });
export const DARKNESS = material(0x020202, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
