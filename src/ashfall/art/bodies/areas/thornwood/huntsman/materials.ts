import { material } from '../../../../kit/material.ts';

// Nothing on him is green, and most of it glows a little, so that he stands out from the wood in any shadow.
export const BONE = material(0xf0e6cc, { roughness: 0.5, layer: 'plaster', tile: 0.35, glow: 0.24 });
export const ANTLER = material(0xe2cfa6, { roughness: 0.55, layer: 'wood', tile: 0.3, glow: 0.22 });
export const DEERSKIN = material(0x70401f, { roughness: 0.9, layer: 'cloth', tile: 0.5, thin: 0.1, glow: 0.14 });
export const FUR = material(0x6e6258, { roughness: 0.95, layer: 'wood', tile: 0.2, thin: 0.1, glow: 0.12 });
export const COAT = material(0x5a181c, { roughness: 0.8, layer: 'cloth', tile: 0.4, thin: 0.08, glow: 0.14 });
export const LEATHER = material(0x3e2a1e, { roughness: 0.55, layer: 'plaster', tile: 0.3, glow: 0.08 });
export const BUFF = material(0xa08660, { roughness: 0.75, layer: 'cloth', tile: 0.35, glow: 0.08 });
export const BRASS = material(0xc89e48, { roughness: 0.34, layer: 'metal', tile: 0.3, metal: 1, glow: 0.1 });
export const YEW = material(0xd89a52, { roughness: 0.4, layer: 'wood', tile: 0.5, glow: 0.25 });
export const FLETCHING = material(0xb0241a, { roughness: 0.7, layer: 'plaster', tile: 0.3, thin: 0.2, glow: 0.3 });
