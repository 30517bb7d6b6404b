import { Color } from 'three';
import { material } from '../../../kit/material.ts';

/** What walls are packed with: duller than the bones that are set out on them. */
export const OLD_BONE = material(0x9c9682, { roughness: 0.7, layer: 'stone', tile: 0.9 });
export const GIANT_BONE = material(0xa8a898, { roughness: 0.75, layer: 'stone', tile: 4.5 });
/** The flank of a bone that collides, and its top, which is paler than any other. */
export const SOUND_BONE = material(0x9c947e, { roughness: 0.65, layer: 'stone', tile: 3.6, glow: 0.025 });
export const TRODDEN_BONE = material(0xd0cab4, { roughness: 0.6, layer: 'stone', tile: 3.6, glow: 0.08 });
export const BONE_MEAL = material(0x55564e, { roughness: 0.9, layer: 'dirt', tile: 1.1 });
export const BASALT = material(0x394246, { roughness: 0.6, layer: 'stone', tile: 1.9 });
export const SERPENTINE = material(0x24383a, { roughness: 0.4, layer: 'stone', tile: 1.6 });
export const MARBLE = material(0x727a78, { roughness: 0.4, layer: 'stone', tile: 1.6 });
export const BOG_OAK = material(0x3c342e, { roughness: 0.55, layer: 'wood', tile: 1.1 });

export const GILT = material(0xb4945a, { roughness: 0.42, layer: 'metal', tile: 0.7, metal: 0.55, glow: 0.05 });
/** Redder than gold, which would look green where no flame lights it. */
export const TARNISH = { ...GILT, color: new Color(0xa88468) };
export const DEAD_WAX = material(0xbcc2b8, { roughness: 0.45, layer: 'plaster', tile: 2.5, glow: 0.09 });
export const SHROUD = material(0x8a9290, { roughness: 0.95, layer: 'cloth', tile: 0.8 });
export const SACKCLOTH = material(0x4a4c48, { roughness: 0.95, layer: 'cloth', tile: 0.8 });
/** None is red, which is the knight's. */
export const VELVETS = [0x10485a, 0x1c2860, 0x124a3c].map((hex) =>
  material(hex, { roughness: 0.9, layer: 'cloth', tile: 0.8, glow: 0.22 }),
);
export const JEWELS = [0x30e0c0, 0x4080ff, 0xd0f8ff].map((hex) =>
  material(hex, { roughness: 0.25, layer: 'plaster', tile: 1, glow: 1.6 }),
);
export const GLINT = material(0x9fe6ee, { roughness: 0.3, layer: 'plaster', tile: 1, glow: 0.3 });
export const CORPSE_LIGHT = material(0x70f0ff, { roughness: 0.9, layer: 'plaster', tile: 3, glow: 3.5 });
export const COLD_GLASS = [0xc8f8ff, 0x40c0e0, 0x2070c0, 0x70e8d8].map((hex) =>
  material(hex, { roughness: 0.9, layer: 'plaster', tile: 1.5, glow: 2.4 }),
);
