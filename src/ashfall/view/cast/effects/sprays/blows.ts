// Each outcome of a blow has its own colour and shape: a gold cut for a wound dealt, a red one for a wound taken, pale
// sparks thrown back by a shield, and a ring for a parry.
import { SHAPE } from '../paint/shapes.ts';
import type { Spray } from '../paint/spray.ts';

export const SPARK: Spray = {
  shape: SHAPE.glow,
  color: [9, 1.7, 0.15],
  life: [0.25, 0.7],
  speed: [2, 15],
  size: [0.05, 0.025],
  scatter: 0.06,
  delay: 0.04,
  spread: 0.85,
  drag: 4,
  gravity: 11,
  streak: 0.04,
  course: 'settles',
};

export const STEEL_SPARK: Spray = { ...SPARK, color: [6, 6.5, 7.5], life: [0.14, 0.45], spread: 1.1 };

export const BLOOD: Spray = {
  ...SPARK,
  shape: SHAPE.drop,
  color: [0.22, 0.003, 0.003],
  life: [0.6, 1.5],
  speed: [1.5, 8],
  size: [0.06, 0.035],
  spread: 0.6,
  drag: 2.2,
  gravity: 14,
  streak: 0.022,
};

/** What the dead have for blood. */
export const GORE: Spray = { ...BLOOD, color: [0.035, 0.002, 0.002], size: [0.085, 0.04], speed: [2, 10] };

export const RED_MIST: Spray = {
  shape: SHAPE.dust,
  color: [0.25, 0.003, 0.003],
  life: [0.25, 0.5],
  speed: [1, 4],
  size: [0.4, 1.1],
  opacity: 0.8,
  spread: 0.5,
  drag: 5,
};

export const CUT: Spray = {
  shape: SHAPE.cut,
  color: [9, 3.4, 0.9],
  life: [0.25, 0.25],
  size: [1.7, 2.5],
  form: 'sliver',
  dimmest: 0.5,
};

export const WOUND_CUT: Spray = { ...CUT, color: [4, 0.08, 0.04], life: [0.26, 0.26] };

export const STRIKE: Spray = {
  shape: SHAPE.glint,
  color: [8, 2.6, 0.5],
  life: [0.12, 0.12],
  size: [0.8, 1.4],
  dimmest: 0,
};

export const WOUND: Spray = { ...STRIKE, color: [4, 0.12, 0.06], life: [0.16, 0.16] };

export const CLANG: Spray = { ...STRIKE, color: [3, 3.8, 5], size: [0.7, 1.1] };

/** The face of the shield that stopped a blow. */
export const GUARD: Spray = { ...CUT, color: [1.2, 2.2, 4], life: [0.28, 0.28], size: [1.3, 1.6] };

export const PARRY_FLARE: Spray = { ...CLANG, color: [1.2, 3.5, 9], life: [0.16, 0.16], size: [1.4, 2.1] };

export const PARRY_RING: Spray = {
  shape: SHAPE.ring,
  color: [0.9, 2.8, 7],
  life: [0.45, 0.45],
  size: [0.5, 2.8],
  dimmest: 0.3,
};

/** Broken poise, a broken guard, or a riposte. */
export const BREAK_RING: Spray = { ...PARRY_RING, color: [7, 1.7, 0.15], life: [0.36, 0.36], size: [0.4, 2.3] };

/** What is left of poise or a guard. */
export const SPLINTER: Spray = {
  shape: SHAPE.shard,
  color: [3, 1.2, 0.2],
  life: [0.35, 0.7],
  speed: [2.5, 6],
  size: [0.2, 0.08],
  spread: Math.PI,
  drag: 3.5,
  gravity: 5,
  spin: 14,
};
