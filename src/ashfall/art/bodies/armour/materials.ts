import { material } from '../../kit/material.ts';

export const STEEL = material(0x8a8c90, { roughness: 0.31, layer: 'metal', tile: 0.36, metal: 1 });
export const DARK_STEEL = material(0x6a6c70, { roughness: 0.38, layer: 'metal', tile: 0.4, metal: 1 });
export const BRIGHT_STEEL = material(0xa4a6a8, { roughness: 0.33, layer: 'metal', tile: 0.3, metal: 1 });
export const BRASS = material(0xb08a48, { roughness: 0.36, layer: 'metal', tile: 0.3, metal: 1 });
export const MAIL = material(0x70747a, { roughness: 0.45, layer: 'mail', tile: 0.15, metal: 0.9 });
export const LEATHER = material(0x40291b, { roughness: 0.6, layer: 'plaster', tile: 0.3 });
/** Only the knight wears red, so the eye finds him at once. */
export const CRIMSON = material(0x6e221d, { roughness: 0.95, layer: 'cloth', tile: 0.45, thin: 0.3 });
export const IRON = material(0x4c4a48, { roughness: 0.5, layer: 'metal', tile: 0.5, metal: 0.85 });
export const RUST = material(0x6a4228, { roughness: 0.75, layer: 'metal', tile: 0.25, metal: 0.35 });
export const LINEN = material(0x9a8c70, { roughness: 0.95, layer: 'cloth', tile: 0.3 });
/** What is seen through a helm's sight, or inside a hood. */
export const DARKNESS = material(0x020202, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
/** These two glow a little, so that a weak light still finds them. */
export const GILT = material(0xb88c44, { roughness: 0.34, layer: 'metal', tile: 0.4, metal: 0.95, glow: 0.06 });
export const IVORY = material(0xcfc4a6, { roughness: 0.5, layer: 'plaster', tile: 0.5, glow: 0.06 });
