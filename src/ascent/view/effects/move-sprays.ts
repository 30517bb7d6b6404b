// What the granted moves, the items and the pieces throw up.
import { type Colour, fade, light, mix, WHITE } from '../paint/colour.ts';
import { DIAMOND, DOT, GLOW, HOOP, SPARKLE, STREAK } from '../paint/stamps.ts';
import { STARLIGHT } from '../pieces/collectible.ts';
import { JET, PALE_MINT } from '../pieces/marks.ts';
import { GOO } from '../pieces/surfaces/sticky.ts';
import { ICE, MINT, STEEL } from '../theme.ts';
import type { Spray } from './particles.ts';
import { DUST } from './sprays.ts';

const hoop = (colour: Colour, from: number, to: number, seconds: number): Spray => ({
  shape: HOOP,
  colour,
  count: 1,
  seconds: [seconds, seconds],
  radius: [from, to],
});

/** A hoop seen nearly edge on, across the way that it is aimed. */
const ACROSS = { spread: 0, length: 0.28 };
const SPARKS = { shape: STREAK, seconds: [0.16, 0.3], radius: [1.9, 0.8], length: 6 } as const;
const MOTES = { shape: DOT, colour: PALE_MINT, count: 10, seconds: [0.3, 0.5], radius: [3.4, 1] } as const;
const CHIPS = { shape: DIAMOND, seconds: [0.35, 0.6], radius: [3.6, 1.8], length: 1.5, lift: -900 } as const;

export const SPIN: Spray[] = [{ ...hoop(fade(ICE, 0.8), 12, 38, 0.24), ...ACROSS }];

export const SLIDE: Spray[] = [{ ...DUST, count: 5, seconds: [0.25, 0.45], radius: [6.5, 1.5], speed: [120, 340] }];

/** The air is drawn in as the drop begins. */
export const POUND: Spray[] = [
  { ...SPARKS, colour: ICE, count: 8, seconds: [0.14, 0.14], speed: [300, 340], inward: true },
  { ...hoop(fade(ICE, 0.8), 14, 44, 0.26), ...ACROSS },
];

export const IMPACT: Spray[] = [
  { ...hoop(ICE, 20, 120, 0.32), spread: 0, length: 0.13 },
  { flash: true, shape: GLOW, colour: light(ICE, 0.7), count: 1, seconds: [0.2, 0.2], radius: [70, 110] },
  { ...SPARKS, colour: WHITE, count: 8, speed: [420, 760], spread: 2.7, length: 9 },
  { ...CHIPS, colour: mix(STEEL, ICE, 0.4), count: 8, speed: [280, 620], spread: 2.2 },
];

export const SHATTER: Spray[] = [
  { ...hoop(MINT, 14, 96, 0.28), flash: true },
  { ...DUST, count: 12, seconds: [0.4, 0.75], radius: [11, 3], speed: [160, 520], spread: 5 },
  { ...CHIPS, colour: mix(STEEL, ICE, 0.5), count: 12, speed: [380, 800], spread: 2.6 },
];

export const WALL_RUN: Spray[] = [{ ...hoop(MINT, 10, 42, 0.26), ...ACROSS }];

export const CATCH: Spray[] = [hoop(PALE_MINT, 14, 54, 0.28), { ...SPARKS, colour: MINT, count: 8, speed: [260, 420] }];

export const BOUNCE: Spray[] = [
  { ...hoop(MINT, 18, 62, 0.32), ...ACROSS },
  { ...MOTES, speed: [260, 760], spread: 1.3 },
];

export const SUPER_JUMP: Spray[] = [
  { ...hoop(MINT, 16, 84, 0.36), ...ACROSS },
  { ...hoop(PALE_MINT, 10, 52, 0.36), ...ACROSS, speed: [420, 420] },
  { flash: true, shape: GLOW, colour: light(MINT, 0.7), count: 1, seconds: [0.24, 0.24], radius: [70, 110] },
  { ...SPARKS, colour: PALE_MINT, count: 9, speed: [500, 1100], spread: 1, length: 10 },
];

export const GLIDE: Spray[] = [{ ...MOTES, count: 8, speed: [240, 400], spread: 3 }];

export const PICKUP: Spray[] = [hoop(MINT, 58, 12, 0.26), { ...MOTES, speed: [340, 480], inward: true }];

export const REFILL: Spray[] = [hoop(PALE_MINT, 13, 58, 0.3), { ...MOTES, speed: [220, 460] }];

export const COLLECT: Spray[] = [
  { ...hoop(STARLIGHT, 20, 130, 0.55), flash: true },
  { flash: true, shape: GLOW, colour: light(STARLIGHT, 0.8), count: 1, seconds: [0.45, 0.45], radius: [90, 170] },
  { ...SPARKS, colour: WHITE, count: 10, speed: [620, 900], length: 12 },
  { shape: SPARKLE, colour: STARLIGHT, count: 10, seconds: [0.6, 1.1], radius: [9, 2], speed: [280, 760], lift: -70 },
  { shape: SPARKLE, colour: ICE, count: 10, seconds: [0.6, 1.1], radius: [7, 2], speed: [200, 600], lift: -70 },
];

// These are left tick by tick, for as long as a move lasts.

export const SPEED_LINE: Spray = {
  shape: STREAK,
  colour: fade(ICE, 0.75),
  count: 1,
  seconds: [0.2, 0.28],
  radius: [1.7, 0.6],
  spread: 0,
  length: 22,
};
export const MINT_LINE: Spray = { ...SPEED_LINE, colour: fade(MINT, 0.9) };
export const WALL_SPARKS: Spray = { ...SPARKS, colour: PALE_MINT, count: 1, speed: [120, 340], spread: 1.6 };
export const FROST: Spray = {
  ...CHIPS,
  colour: WHITE,
  count: 1,
  radius: [2.6, 1],
  speed: [90, 260],
  spread: 1,
  lift: -260,
};
export const SPLAT: Spray = { ...CHIPS, shape: DOT, colour: GOO, count: 3, speed: [90, 260], spread: 1.8, lift: -420 };
export const THRUST: Spray = {
  ...DUST,
  colour: fade(JET, 0.8),
  lift: 0,
  count: 1,
  seconds: [0.3, 0.45],
  radius: [4.5, 1],
  speed: [120, 240],
};
