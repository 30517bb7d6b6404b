import { material } from '../../../../kit/material.ts';

/** It is seen against leaves, so it is as red as a boar may be, and what grows on it is pale or orange. */
export const HIDE = material(0x522a18, { roughness: 0.95, layer: 'wood', tile: 0.22, glow: 0.05 });
export const GRIZZLE = material(0x9c6c3c, { roughness: 0.95, layer: 'wood', tile: 0.22, glow: 0.05 });
export const MANE = material(0x1e100c, { roughness: 0.9, layer: 'wood', tile: 0.3, glow: 0.05 });
export const SNOUT = material(0xa8706a, { roughness: 0.35, layer: 'plaster', tile: 0.3, glow: 0.12 });
export const IVORY = material(0xf4e8c8, { roughness: 0.35, layer: 'plaster', tile: 0.6, glow: 0.4 });
export const HORN = material(0x1c1514, { roughness: 0.3, layer: 'wood', tile: 0.3 });
