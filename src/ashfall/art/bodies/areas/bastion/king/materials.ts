import { material } from '../../../../kit/material.ts';

// Most of him glows a little, so that he stays pale between a violet storm and an orange fire.
export const ENAMEL = material(0xb8cce0, { roughness: 0.3, layer: 'metal', tile: 1.2, metal: 0.05, glow: 0.26 });
export const SILVER = material(0x9fb0bc, { roughness: 0.3, layer: 'metal', tile: 0.5, metal: 0.75, glow: 0.14 });
export const TARNISH = material(0x39434c, { roughness: 0.42, layer: 'metal', tile: 0.3, metal: 0.8, glow: 0.05 });
export const BLACK_MAIL = material(0x1c2228, { roughness: 0.55, layer: 'mail', tile: 0.2, metal: 0.6 });
export const ICE = material(0xa4d8f0, { roughness: 0.18, layer: 'metal', tile: 0.8, metal: 0.4, glow: 0.55 });
export const SKIN = material(0x7890a8, { roughness: 0.6, layer: 'plaster', tile: 0.4, glow: 0.26 });
export const HAIR = material(0xd4dee8, { roughness: 0.7, layer: 'plaster', tile: 0.5, glow: 0.55 });
export const ERMINE = material(0xc8c2b4, { roughness: 1, layer: 'cloth', tile: 0.35, thin: 0.03, glow: 0.18 });
export const SABLE = material(0x050506, { roughness: 1, layer: 'cloth', tile: 0.35, thin: 0.01 });
export const VELVET = material(0x0b4048, { roughness: 0.9, layer: 'cloth', tile: 0.7, thin: 0.03, glow: 0.14 });
export const MADDER = material(0x501820, { roughness: 1, layer: 'cloth', tile: 0.5, thin: 0.03, glow: 0.12 });
export const OCHRE = material(0x8c8068, { roughness: 1, layer: 'cloth', tile: 0.5, thin: 0.03, glow: 0.1 });
export const SOOT = material(0x060403, { roughness: 1, layer: 'metal', tile: 1, metal: 1 });
export const ORE = material(0xff5a10, { roughness: 1, layer: 'plaster', tile: 0.2, metal: 1, glow: 5 });
export const SPARK = material(0xb8ccff, { roughness: 1, layer: 'plaster', tile: 1, metal: 1, glow: 6 });
