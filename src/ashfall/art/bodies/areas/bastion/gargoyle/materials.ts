import { material } from '../../../../kit/material.ts';

// The stone and the lead glow a little, so that they keep their colours against a storm.
export const STONE = material(0xb0b4b4, { roughness: 0.85, layer: 'stone', tile: 0.8, glow: 0.12 });
export const LICHEN = material(0x5c7a64, { roughness: 0.9, layer: 'stone', tile: 0.8 });
export const LEAD = material(0x30383a, { roughness: 0.45, layer: 'metal', tile: 0.5, metal: 0.5, glow: 0.08 });
export const VERDIGRIS = material(0x54887e, { roughness: 0.6, layer: 'metal', tile: 0.7, metal: 0.15, glow: 0.14 });
export const ORE = material(0xff5a14, { roughness: 1, layer: 'plaster', tile: 0.5, glow: 3.2 });
