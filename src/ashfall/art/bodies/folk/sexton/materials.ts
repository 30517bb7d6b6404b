import { material } from '../../../kit/material.ts';

export const SKIN = material(0xc09c82, { roughness: 0.6, layer: 'plaster', tile: 0.7 });
export const RAW = material(0xb0604e, { roughness: 0.45, layer: 'plaster', tile: 0.7 });
export const HAIR = material(0xcfcabd, { roughness: 0.85, layer: 'wood', tile: 0.25 });
export const COAT = material(0x4f5a48, { roughness: 0.95, layer: 'cloth', tile: 0.45, thin: 0.05 });
export const CLAY = material(0x7a6546, { roughness: 1, layer: 'cloth', tile: 0.45 });
export const CAPE = material(0x3a3d3c, { roughness: 0.9, layer: 'cloth', tile: 0.45, thin: 0.05 });
export const MUFFLER = material(0xb08a34, { roughness: 0.95, layer: 'cloth', tile: 0.2 });
export const FELT = material(0x3c332c, { roughness: 0.9, layer: 'plaster', tile: 0.6 });
export const ASH = material(0x9a968e, { roughness: 1, layer: 'plaster', tile: 0.6 });
export const LEATHER = material(0x2e2219, { roughness: 0.6, layer: 'plaster', tile: 0.4 });
export const HAFT = material(0x9a7a50, { roughness: 0.55, layer: 'wood', tile: 0.5 });
export const IRON = material(0x8a8884, { roughness: 0.35, layer: 'metal', tile: 0.5, metal: 0.9 });
