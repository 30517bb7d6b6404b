import type { Clip, Key } from '../../motion/clip.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.62;
export const BACK = -0.2;

/** It has a ton of bronze to bring round. */
export const LUMBERING = { turnTicks: 28 } satisfies Partial<Clip>;

/** Bent under the yoke, with the clapper dragging behind. */
export const STOOP: Key = {
  hip: [-0.17, -0.18],
  pelvis: [16, 12],
  chest: [44, 14],
  head: [10, 8],
  hand: [-104, 0.95, 0.1],
  blade: [-146, 10],
  off: [-76, 0.9, -0.06],
  grip: [0],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...STOOP,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
