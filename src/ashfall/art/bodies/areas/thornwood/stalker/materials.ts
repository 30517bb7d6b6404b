import { material } from '../../../../kit/material.ts';

/** It glows a little, so that it is pale under any canopy. */
export const BARK = material(0xd4cec0, { roughness: 0.75, layer: 'wood', tile: 0.5, glow: 0.16 });
export const DEADWOOD = material(0x9a8c7a, { roughness: 0.8, layer: 'wood', tile: 0.4, glow: 0.1 });
/** Red, since it must be seen against leaves. */
export const BRAMBLE = material(0x5e2422, { roughness: 0.45, layer: 'wood', tile: 0.3, glow: 0.25 });
export const THORN = material(0xf0b890, { roughness: 0.4, layer: 'plaster', tile: 0.3, glow: 0.35 });
export const LEAF = material(0xa85c22, { roughness: 0.8, layer: 'plaster', tile: 0.3, thin: 0.5, glow: 0.25 });
export const JERKIN = material(0x54402e, { roughness: 0.9, layer: 'cloth', tile: 0.4, thin: 0.15, glow: 0.1 });
export const LEATHER = material(0x30221a, { roughness: 0.6, layer: 'plaster', tile: 0.3 });
export const IRON = material(0x8a8078, { roughness: 0.5, layer: 'rust', tile: 0.3, metal: 0.6 });
