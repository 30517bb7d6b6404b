import type { Clip, Key } from '../../motion/clip.ts';
import { createPose } from '../../motion/pose.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.62;
export const BACK = -0.2;

/** It has a ton of bronze to bring round. */
// biome-ignore format: one key to a line, like an exposure sheet
export const LUMBERING = {
  turnTicks: 28,
  pivot: {
    seconds: 0.85,
    keys: {
      0: createPose(),
      0.24: { hip: [-0.04, 0.04], chest: [-12, 0], head: [-10, 0], off: [24, -0.1, -0.2] },
      0.58: { hip: [0.06, -0.16], pelvis: [6, 0], chest: [12, 0], head: [16, 0], off: [-8, 0, 0] },
      1: createPose(),
    },
  },
} satisfies Partial<Clip>;

/** Bent under the yoke, with the clapper dragging behind. */
export const STOOP: Key = {
  hip: [-0.17, -0.18],
  pelvis: [16, 12],
  chest: [44, 14],
  head: [10, 8],
  hand: [-104, 0.96, 0.04],
  blade: [-146, -6],
  off: [-76, 0.9, -0.06],
  grip: [0],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...STOOP,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
