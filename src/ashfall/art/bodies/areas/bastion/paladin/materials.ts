import { material } from '../../../../kit/material.ts';

/** Enamel, and not bare steel, which would only mirror a dark sky. */
export const WHITE_PLATE = material(0xc9d2dc, { roughness: 0.34, layer: 'metal', tile: 0.5, metal: 0.3, glow: 0.03 });
export const RIME = material(0xe8f4ff, { roughness: 0.85, layer: 'metal', tile: 0.5, glow: 0.08 });
export const ICE = material(0x9cccf0, { roughness: 0.15, layer: 'metal', tile: 0.3, glow: 0.35 });
/** It edges every plate and fills every joint, and so draws the figure against a white wall. */
export const BLUED_STEEL = material(0x1c2438, { roughness: 0.4, layer: 'metal', tile: 0.4, metal: 0.7 });
export const DARK_MAIL = material(0x262c3c, { roughness: 0.5, layer: 'mail', tile: 0.15, metal: 0.7 });
export const ROYAL_BLUE = material(0x1c3a94, { roughness: 0.9, layer: 'cloth', tile: 0.45, thin: 0.25, glow: 0.04 });
export const FROSTED_CLOTH = material(0xb8cce8, { roughness: 0.95, layer: 'cloth', tile: 0.45, thin: 0.25 });
