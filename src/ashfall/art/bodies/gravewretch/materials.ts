import { material } from '../../kit/material.ts';

/** Cold and wet, so that it stands out from the Village's warm dusk. */
export const SKIN = material(0xb9c0bc, { roughness: 0.42, layer: 'plaster', tile: 0.5 });
export const GORE = material(0x5a1418, { roughness: 0.25, layer: 'plaster', tile: 0.5 });
export const IVORY = material(0xf0e0b8, { roughness: 0.4, layer: 'plaster', tile: 0.3, glow: 0.06 });
export const HORN = material(0x6e6250, { roughness: 0.28, layer: 'wood', tile: 0.3 });
export const LINEN = material(0x6a6250, { roughness: 0.95, layer: 'cloth', tile: 0.4, thin: 0.12 });
