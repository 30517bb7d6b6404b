import type { Key } from '../../motion/clip.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.72;
export const BACK = -0.22;

/** Bowed under the rust, with the point hanging just off the ground ahead. */
export const STOOP: Key = {
  hip: [-0.04, -0.13],
  pelvis: [6, 18],
  chest: [20, 24],
  head: [8, 8],
  hand: [-88, 0.92, 0.12],
  blade: [-28, 8],
  off: [-96, 0.93, -0.14],
  grip: [0],
  bury: [0],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...STOOP,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});

/** On one knee behind his planted sword, like the figure on a tomb. */
export const EFFIGY: Key = {
  hip: [-0.08, -0.63],
  pelvis: [2, 6],
  chest: [14, 4],
  head: [34, 0],
  hand: [0, 0.7, -0.24],
  blade: [-90, 0],
  off: [0, 0.7, 0.2],
  grip: [1],
  bury: [0.5],
  footL: [FRONT, 0, 0],
  footR: [-0.72, 0, 70],
};

/** Hung over a sword that has bitten into the ground ahead. */
export const STUCK: Key = {
  hip: [0.02, -0.56],
  pelvis: [30, 0],
  chest: [58, -4],
  head: [56, 0],
  hand: [-46, 0.8, -0.2],
  blade: [-27, 0],
  grip: [1],
  bury: [0.2],
};

/** Heaving it out again. */
export const WRENCH: Key = {
  hip: [-0.26, -0.34],
  pelvis: [10, 14],
  chest: [16, 22],
  head: [10, 8],
  hand: [-52, 0.96, -0.14],
  blade: [-38, 0],
  grip: [1],
  bury: [0.1],
};
