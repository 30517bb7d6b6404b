import { material } from '../../../../kit/material.ts';

/** Waxed linen, paler than the feathers so that the two do not merge. */
export const ROBE = material(0x8e8468, { roughness: 0.8, layer: 'cloth', tile: 0.45, thin: 0.12 });
export const HOOD = material(0x1c1822, { roughness: 0.9, layer: 'cloth', tile: 0.4, thin: 0.1 });
export const LEATHER = material(0x3a281c, { roughness: 0.55, layer: 'plaster', tile: 0.3 });
export const BRASS = material(0xa8863e, { roughness: 0.36, layer: 'metal', tile: 0.3, metal: 1 });
/** It glows a little, so that it is white in any shadow. */
export const BONE = material(0xeee4c8, { roughness: 0.45, layer: 'plaster', tile: 0.35, glow: 0.22 });
export const ROT = material(0x74cc14, { roughness: 0.12, layer: 'plaster', tile: 0.2, glow: 1.7 });
