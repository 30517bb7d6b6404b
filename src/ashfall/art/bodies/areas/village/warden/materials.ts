import { material } from '../../../../kit/material.ts';

export const BLACK_IRON = material(0x525256, { roughness: 0.4, layer: 'metal', tile: 0.45, metal: 1 });
/** Where hands and blows have rubbed the blacking off. It draws the outline of every plate. */
export const RUBBED_IRON = material(0x8c8a86, { roughness: 0.36, layer: 'metal', tile: 0.3, metal: 1 });
export const OCHRE = material(0xaa7c46, { roughness: 0.9, layer: 'cloth', tile: 0.5, thin: 0.06 });
export const HIDE = material(0x2c1f16, { roughness: 0.6, layer: 'plaster', tile: 0.3 });
export const OAK = material(0xa88a68, { roughness: 0.75, layer: 'wood', tile: 0.9 });
export const DARKNESS = material(0x020202, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
