import type { Key } from '../../motion/clip.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.44;
export const BACK = -0.2;

/** Stooped, with the pick dragging behind. */
export const SLUMP: Key = {
  hip: [-0.04, -0.14],
  pelvis: [14, 16],
  chest: [38, 22],
  head: [8, 16],
  hand: [-98, 0.95, 0.06],
  blade: [-150, 14],
  off: [-82, 0.92, 0],
  grip: [0],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...SLUMP,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
