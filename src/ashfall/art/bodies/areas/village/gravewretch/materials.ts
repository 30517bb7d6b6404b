import { material } from '../../../../kit/material.ts';

/** It is seen against grey cobbles, so it is colder and paler than they are, and everything on it is far darker. */
export const SKIN = material(0xb4cce0, { roughness: 0.42, layer: 'plaster', tile: 1.1, glow: 0.23 });
export const GORE = material(0x4a0c14, { roughness: 0.25, layer: 'plaster', tile: 0.5 });
export const IVORY = material(0xf0e0b8, { roughness: 0.4, layer: 'plaster', tile: 0.3, glow: 0.3 });
export const HORN = material(0x241c1c, { roughness: 0.28, layer: 'wood', tile: 0.3 });
export const LINEN = material(0x2a2622, { roughness: 0.95, layer: 'cloth', tile: 0.4, thin: 0.12 });
