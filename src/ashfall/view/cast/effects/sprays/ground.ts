// What feet and blows raise from the ground.
import { SHAPE } from '../paint/shapes.ts';
import type { Spray } from '../paint/spray.ts';

export const DUST: Spray = {
  shape: SHAPE.dust,
  color: [0.3, 0.25, 0.2],
  life: [0.45, 0.85],
  speed: [0.8, 3.2],
  size: [0.45, 1.2],
  opacity: 0.5,
  swell: 0.1,
  spread: 0.25,
  drag: 4,
  gravity: -0.5,
};

export const STEP_DUST: Spray = { ...DUST, life: [0.35, 0.6], speed: [0.3, 0.9], size: [0.25, 0.7], opacity: 0.35 };

/** Thrown straight up by a heavy blow. */
export const PLUME: Spray = {
  ...DUST,
  color: [0.24, 0.17, 0.11],
  life: [0.6, 1.2],
  speed: [1, 6],
  opacity: 0.7,
  swell: 0.04,
};

export const RUBBLE: Spray = {
  shape: SHAPE.shard,
  color: [0.035, 0.03, 0.026],
  life: [0.9, 1.8],
  speed: [2.5, 7],
  size: [0.17, 0.12],
  spread: 0.8,
  drag: 0.8,
  gravity: 20,
  spin: 14,
  course: 'settles',
};

/** Its size is a share of the blow's width. */
export const SHOCK: Spray = {
  shape: SHAPE.shock,
  color: [4, 3.4, 2.4],
  life: [0.5, 0.5],
  size: [0.9, 1],
  form: 'flat',
  dimmest: 0.6,
};

export const ENEMY_SHOCK: Spray = { ...SHOCK, color: [3.5, 0.3, 0.04] };

export const SCAR: Spray = {
  shape: SHAPE.scar,
  color: [6, 0.9, 0.1],
  life: [2.6, 2.6],
  size: [1.6, 1.7],
  form: 'flat',
};

export const CRAG: Spray = {
  shape: SHAPE.crag,
  color: [3, 0.7, 0.08],
  life: [0.45, 0.7],
  size: [1, 1],
  spread: 0.2,
  form: 'upright',
};
