import type { Key } from '../../motion/clip.ts';

/** Where the balls of the feet stand when on guard. */
export const FRONT = 0.46;
export const BACK = -0.2;

export const GUARD: Key = {
  hip: [0, -0.1],
  pelvis: [5, 26],
  chest: [10, 30],
  head: [3, 10],
  hand: [-80, 0.86, 0.08],
  blade: [16, 8],
  off: [-34, 0.72, 0.04],
  shield: [42, 0],
};

export const SHIELD_UP: Key = {
  hip: [0, -0.22],
  pelvis: [14, 36],
  chest: [24, 50],
  head: [14, 8],
  hand: [-70, 0.5, 0.12],
  blade: [74, 6],
  off: [22, 0.95, 0.14],
  shield: [48, 12],
};

/** On guard, `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...GUARD,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
