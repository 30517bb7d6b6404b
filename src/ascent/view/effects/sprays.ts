import { fade, light, mix, WHITE } from '../paint/colour.ts';
import { DIAMOND, DISC, DOT, GLOW, HOOP, SPARKLE, STREAK } from '../paint/stamps.ts';
import { ENTRY_SECONDS } from '../pieces/goal.ts';
import { JET } from '../pieces/marks.ts';
import { AMBER, DANGER, ICE, INK, MINT, PALE_AMBER, STEEL } from '../theme.ts';
import type { Spray } from './particles.ts';

export const DUST = { shape: DOT, colour: fade(mix(ICE, STEEL, 0.25), 0.6), lift: 110, spread: 0.6 } as const;

export const FOOTFALL: Spray = { ...DUST, count: 2, seconds: [0.22, 0.36], radius: [4.2, 1.2], speed: [30, 100] };
export const SCUFF: Spray = { ...DUST, count: 1, seconds: [0.22, 0.4], radius: [4.4, 1.2], speed: [50, 190] };
export const PUFF: Spray = { ...DUST, count: 4, seconds: [0.24, 0.42], radius: [5.5, 1.4], speed: [70, 220] };
export const THUD: Spray = { ...DUST, count: 5, seconds: [0.3, 0.55], radius: [7.5, 1.8], speed: [160, 420] };

export const DASH_RING: Spray = {
  shape: HOOP,
  colour: fade(ICE, 0.9),
  count: 1,
  seconds: [0.24, 0.24],
  radius: [14, 42],
  spread: 0,
  length: 0.36,
};

/** All over within the fifth of a second before the respawn. */
export const DEATH: Spray[] = [
  {
    flash: true,
    shape: GLOW,
    colour: fade(mix(DANGER, INK, 0.25), 0.9),
    count: 1,
    seconds: [0.26, 0.26],
    radius: [80, 150],
  },
  { flash: true, shape: HOOP, colour: ICE, count: 1, seconds: [0.22, 0.22], radius: [16, 104] },
  {
    flash: true,
    shape: STREAK,
    colour: WHITE,
    count: 12,
    seconds: [0.16, 0.24],
    radius: [2.4, 1],
    speed: [600, 1100],
    length: 11,
  },
  {
    shape: DIAMOND,
    colour: ICE,
    count: 14,
    seconds: [0.24, 0.3],
    radius: [4, 2],
    speed: [180, 560],
    length: 1.7,
    lift: -700,
  },
  { shape: DISC, colour: JET, count: 8, seconds: [0.3, 0.3], radius: [11, 4], speed: [600, 640] },
  { flash: true, shape: DISC, colour: WHITE, count: 1, seconds: [0.11, 0.11], radius: [34, 4] },
];

export const RESPAWN: Spray[] = [
  { flash: true, shape: HOOP, colour: fade(MINT, 0.9), count: 1, seconds: [0.24, 0.24], radius: [62, 10] },
  {
    shape: DOT,
    colour: ICE,
    count: 9,
    seconds: [0.2, 0.28],
    radius: [3.6, 1.6],
    speed: [380, 520],
    length: 1.8,
    inward: true,
  },
  { flash: true, shape: GLOW, colour: light(MINT, 0.6), count: 1, seconds: [0.3, 0.3], radius: [80, 40] },
];

export const CHECKPOINT: Spray[] = [
  { shape: HOOP, colour: MINT, count: 1, seconds: [0.5, 0.5], radius: [10, 76] },
  {
    shape: DOT,
    colour: mix(MINT, WHITE, 0.4),
    count: 16,
    seconds: [0.5, 0.95],
    radius: [3.8, 1],
    speed: [200, 520],
    lift: 70,
  },
];

const ON_ENTRY = { delay: ENTRY_SECONDS - 0.04 };

export const FINISH: Spray[] = [
  { shape: HOOP, colour: PALE_AMBER, count: 1, seconds: [0.55, 0.55], radius: [130, 8] },
  {
    shape: SPARKLE,
    colour: PALE_AMBER,
    count: 14,
    seconds: [0.4, 0.58],
    radius: [7, 3],
    speed: [700, 1100],
    inward: true,
  },
  { ...ON_ENTRY, flash: true, shape: HOOP, colour: fade(AMBER, 0.8), count: 1, seconds: [0.7, 0.7], radius: [10, 210] },
  {
    ...ON_ENTRY,
    shape: STREAK,
    colour: PALE_AMBER,
    count: 18,
    seconds: [0.3, 0.5],
    radius: [3, 1],
    speed: [900, 1700],
    length: 12,
  },
  {
    ...ON_ENTRY,
    shape: SPARKLE,
    colour: PALE_AMBER,
    count: 22,
    seconds: [0.9, 1.7],
    radius: [10, 3],
    speed: [300, 1300],
    lift: -60,
  },
  {
    ...ON_ENTRY,
    shape: SPARKLE,
    colour: AMBER,
    count: 22,
    seconds: [0.9, 1.7],
    radius: [9, 3],
    speed: [300, 1500],
    lift: -60,
  },
];
