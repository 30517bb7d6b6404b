import { material } from '../../../../kit/material.ts';

export const BRICK = material(0x6f5142, { roughness: 0.85, layer: 'stone', tile: 1 });
export const SOOTY_BRICK = material(0x4a3d38, { roughness: 0.9, layer: 'stone', tile: 1.2 });
export const CINDER = material(0x38332f, { roughness: 0.95, layer: 'dirt', tile: 2 });
export const SLAG = material(0x2b2a2e, { roughness: 0.5, layer: 'stone', tile: 0.8 });
export const SETT = material(0x554a44, { roughness: 0.7, layer: 'stone', tile: 0.9 });
export const CAST_IRON = material(0x4c4643, { roughness: 0.62, layer: 'metal', tile: 0.9, metal: 0.35 });
export const FLOOR_PLATE = material(0x77706a, { roughness: 0.5, layer: 'metal', tile: 0.9, metal: 0.15 });
/** Paler than any other ironwork: it marks what can be stood on. */
export const TREAD_PLATE = material(0x8d8780, { roughness: 0.5, layer: 'metal', tile: 0.7, metal: 0.3, glow: 0.06 });
export const PIG_IRON = material(0x7a7570, { roughness: 0.42, layer: 'metal', tile: 0.6, metal: 0.6 });
export const HIDE = material(0x4f3626, { roughness: 0.65, layer: 'cloth', tile: 1 });
/** From white heat to the skin that forms as it cools. */
export const WHITE_HOT = material(0xff9428, { roughness: 0.95, layer: 'stone', tile: 1.4, glow: 3.2 });
export const MOLTEN = material(0xff5410, { roughness: 0.95, layer: 'stone', tile: 1.4, glow: 1.9 });
export const RED_HOT = material(0x8c1c06, { roughness: 0.95, layer: 'stone', tile: 1.4, glow: 0.9 });
