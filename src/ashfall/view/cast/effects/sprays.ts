// Each outcome of a blow has its own colour and shape: gold for a wound dealt, red for one taken, pale sparks off a
// shield, and a ring for a parry.
import type { Spray } from './particles.ts';
import { SHAPE } from './shapes.ts';

export const SPARK: Spray = {
  shape: SHAPE.glow,
  color: [11, 3, 0.4],
  life: [0.2, 0.55],
  speed: [3, 12],
  size: [0.06, 0.03],
  spread: 0.85,
  drag: 4,
  gravity: 11,
  streak: 0.045,
};

export const STEEL_SPARK: Spray = { ...SPARK, color: [11, 9, 6], life: [0.14, 0.4], spread: 1.1 };

export const BLOOD: Spray = {
  ...SPARK,
  shape: SHAPE.drop,
  color: [0.3, 0.004, 0.003],
  streak: 0.025,
  life: [0.3, 0.6],
  speed: [2, 9],
  size: [0.05, 0.028],
};

export const STRIKE: Spray = { shape: SHAPE.glint, color: [7, 4.4, 2], life: [0.13, 0.13], size: [1, 1.7], dimmest: 0 };

export const WOUND: Spray = { ...STRIKE, color: [6, 0.35, 0.15], life: [0.18, 0.18] };

export const CLANG: Spray = { ...STRIKE, color: [4, 4.6, 5.4], size: [0.7, 1.1] };

export const PARRY_FLARE: Spray = { ...CLANG, color: [5, 7, 10], life: [0.18, 0.18], size: [1.3, 2.2] };

export const PARRY_RING: Spray = {
  shape: SHAPE.ring,
  color: [2.4, 3.8, 6],
  life: [0.42, 0.42],
  size: [0.5, 2.5],
  dimmest: 0.15,
};

/** Broken poise, a broken guard, or a riposte. */
export const BREAK_RING: Spray = { ...PARRY_RING, color: [5, 2, 0.35], life: [0.34, 0.34], size: [0.4, 2.2] };

export const EMBER: Spray = {
  shape: SHAPE.glow,
  color: [7, 1.1, 0.1],
  life: [0.7, 1.6],
  speed: [0.2, 1.5],
  size: [0.075, 0.025],
  spread: 1.3,
  drag: 1.6,
  gravity: -2.2,
  streak: 0.04,
};

export const ASH: Spray = {
  shape: SHAPE.dust,
  color: [0.03, 0.028, 0.026],
  life: [0.5, 0.9],
  speed: [0.6, 3],
  size: [0.4, 1.2],
  opacity: 0.6,
  spread: 0.8,
  drag: 4,
  gravity: -0.6,
};

export const DUST: Spray = {
  shape: SHAPE.dust,
  color: [0.3, 0.25, 0.2],
  life: [0.45, 0.85],
  speed: [0.8, 3.2],
  size: [0.45, 1.2],
  opacity: 0.5,
  spread: 0.25,
  drag: 4,
  gravity: -0.5,
};

export const STEP_DUST: Spray = { ...DUST, life: [0.35, 0.6], speed: [0.3, 0.9], size: [0.25, 0.7], opacity: 0.35 };
