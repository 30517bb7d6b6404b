import { material } from '../../../../kit/material.ts';

/** The wood is dark green, so she is bone white, violet and gold. The glows under 0.6 only keep a colour in the shade. */
export const BIRCH = material(0xbcc8c4, { roughness: 0.7, layer: 'wood', tile: 1.5, glow: 0.1 });
export const MASK = material(0xccd8d8, { roughness: 0.6, layer: 'plaster', tile: 1.1, glow: 0.2 });
export const ROOT = material(0x6c6a5c, { roughness: 0.8, layer: 'wood', tile: 0.9, glow: 0.12 });
export const HOLLOW = material(0x1e141e, { roughness: 0.95, layer: 'wood', tile: 0.9 });
export const THORN = material(0x5c2870, { roughness: 0.35, layer: 'wood', tile: 1.5, glow: 0.35 });
export const MOSS = material(0x465830, { roughness: 1, layer: 'dirt', tile: 0.7, glow: 0.1 });
export const BEARD_MOSS = material(0x66784e, { roughness: 1, layer: 'cloth', tile: 0.5, thin: 0.2, glow: 0.14 });
export const LICHEN = material(0x6c7068, { roughness: 1, layer: 'cloth', tile: 0.5, thin: 0.2 });
export const LEAF = material(0x386454, { roughness: 0.55, layer: 'plaster', tile: 0.9, thin: 0.15, glow: 0.16 });
export const SPINE = material(0xd0cc9c, { roughness: 0.4, layer: 'plaster', tile: 0.9, thin: 0.15, glow: 0.4 });
export const FLORET = material(0x7428d8, { roughness: 0.7, layer: 'plaster', tile: 0.9, thin: 0.3, glow: 0.95 });
export const DRIED = material(0x84589c, { roughness: 1, layer: 'plaster', tile: 0.9, thin: 0.2, glow: 0.3 });
export const DOWN = material(0xf2eee4, { roughness: 1, layer: 'plaster', tile: 0.9, thin: 0.4, glow: 0.9 });
export const ROT = material(0xe8a010, { roughness: 0.25, layer: 'plaster', tile: 0.5, glow: 2.6 });
export const LINEN = material(0x949ca4, { roughness: 1, layer: 'cloth', tile: 0.7, thin: 0.1, glow: 0.14 });
export const STITCH = material(0x4c2668, { roughness: 1, layer: 'cloth', tile: 0.7, thin: 0.1, glow: 0.3 });
export const IRON = material(0x2c2a2e, { roughness: 0.35, layer: 'metal', tile: 0.4, metal: 0.8 });
