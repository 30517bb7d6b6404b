import { material } from '../../../../kit/material.ts';

/** On the rust layer, a vertex's wear is how much of the steel has been eaten. */
export const PLATE = material(0x88888a, { roughness: 0.33, layer: 'rust', tile: 0.7, metal: 1 });
export const CRUST = material(0x968c7e, { roughness: 0.8, layer: 'rust', tile: 0.6 });
export const GILT = material(0xb08c4c, { roughness: 0.42, layer: 'metal', tile: 0.3, metal: 0.8 });
export const IRON = material(0x666260, { roughness: 0.42, layer: 'metal', tile: 0.3, metal: 1 });
export const OLD_MAIL = material(0x54443a, { roughness: 0.55, layer: 'mail', tile: 0.2, metal: 0.7 });
export const HIDE = material(0x2c1f18, { roughness: 0.7, layer: 'plaster', tile: 0.3 });
/** The Village is all amber and black, so his colours stand clear of it. */
export const WHITE = material(0xbcb6a6, { roughness: 1, layer: 'cloth', tile: 0.6, thin: 0.1 });
export const BLUE = material(0x223f68, { roughness: 1, layer: 'cloth', tile: 0.6, thin: 0.12 });
