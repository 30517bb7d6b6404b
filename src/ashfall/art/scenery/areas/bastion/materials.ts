import { material } from '../../../kit/material.ts';

export const ASHLAR = material(0x74767c, { roughness: 0.7, layer: 'stone', tile: 1.7 });
export const DARK_ASHLAR = material(0x56585f, { roughness: 0.75, layer: 'stone', tile: 2 });
/** Paler than any wall: it marks the edges that can be stood on. */
export const DRESSED = material(0x96989c, { roughness: 0.65, layer: 'stone', tile: 1.3, glow: 0.04 });
export const FLAGSTONE = material(0x55585e, { roughness: 0.6, layer: 'stone', tile: 1.4 });
export const GRIT = material(0x34363a, { roughness: 0.9, layer: 'dirt', tile: 2 });
export const MARBLE = material(0xa8aab0, { roughness: 0.55, layer: 'plaster', tile: 2.2 });
export const LEAD = material(0x3c4050, { roughness: 0.4, layer: 'metal', tile: 1.6, metal: 0.3 });

/** The Pale King's colours: a black crown on bone white, with a border of violet. */
export const PALE_CLOTH = material(0xc8c4b8, { roughness: 0.9, layer: 'cloth', tile: 1, thin: 0.7 });
export const VIOLET_CLOTH = material(0x4a2c78, { roughness: 0.9, layer: 'cloth', tile: 1, thin: 0.7 });
export const SABLE_CLOTH = material(0x16141c, { roughness: 0.9, layer: 'cloth', tile: 1, thin: 0.7 });
export const WEEDS = material(0x565e50, { roughness: 0.8, layer: 'leaves', tile: 1, thin: 0.8 });

export const BLACK_STONE = material(0x3c3d4a, { roughness: 0.5, layer: 'stone', tile: 1.9 });
export const CRAG = material(0x2c2a36, { roughness: 0.6, layer: 'stone', tile: 3 });
export const RIMED_STONE = material(0x9098b0, { roughness: 0.6, layer: 'stone', tile: 2.2 });
/** The two colours of a hall's floor. It and the frost are dimmer than the white armour of those who fight before them. */
export const CHEQUERS = [0x9098b4, 0x343850].map((hex) => material(hex, { roughness: 0.2, layer: 'plaster', tile: 2 }));
export const FROST = material(0xa8b8dc, { roughness: 0.5, layer: 'plaster', tile: 1.2, glow: 0.14 });
export const ICE = material(0xc0d4f8, { roughness: 0.15, layer: 'plaster', tile: 1, glow: 0.42 });
export const WROUGHT = material(0x484450, { roughness: 0.42, layer: 'metal', tile: 1, metal: 0.45 });
/** Paler than any other iron: it marks what can be stood on or climbed. */
export const BRIGHT_IRON = material(0xa4a8b8, { roughness: 0.45, layer: 'metal', tile: 0.7, metal: 0.2, glow: 0.08 });
export const BRASS = material(0x8c6844, { roughness: 0.45, layer: 'metal', tile: 1.2, metal: 0.3, glow: 0.05 });
export const GILT = material(0xb08c48, { roughness: 0.35, layer: 'metal', tile: 0.8, metal: 0.6, glow: 0.05 });
export const ORE = material(0xff5a14, { roughness: 0.9, layer: 'stone', tile: 0.7, glow: 2.2 });
