import type { Key } from '../../motion/clip.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.4;
export const BACK = -0.06;

/** Stooped, with the sickle low and ready, and the other hand by the flasks. */
export const STOOP: Key = {
  hip: [-0.14, -0.05],
  pelvis: [8, 12],
  chest: [40, 20],
  head: [8, 8],
  cock: [0],
  bristle: [0],
  hand: [-84, 0.84, 0.12],
  blade: [-28, 10],
  off: [-50, 0.6, 0],
  flask: [0, 0],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...STOOP,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
