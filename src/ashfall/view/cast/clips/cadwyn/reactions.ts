import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

/** Down on one knee with his head hung and the sword fallen behind: open to a riposte. */
const FELLED: Key = {
  hip: [-0.08, -0.66],
  pelvis: [18, 16],
  chest: [46, 20],
  head: [66, 8],
  hand: [-100, 0.96, 0.24],
  blade: [-160, 22],
  off: [-70, 0.9, -0.1],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const CADWYN_REACTIONS: Clips = {
  stagger: {
    blend: 7,
    jolt: -34,
    burst: true,
    thuds: [0.46],
    keys: {
      0: stance(),
      0.1: { hip: [0, -0.1], pelvis: [-10, 26], chest: [-26, 46], head: [-36, 24], hand: [-110, 0.96, 0.36], blade: [-50, 46], off: [-10, 0.95, -0.2], footL: [FRONT, 0, -18], footR: [-0.5, 0.12, 20] },
      0.26: { hip: [-0.16, -0.24], chest: [-18, 50], head: [-30, 20], hand: [-130, 0.98, 0.3], blade: [-130, 40], off: [14, 0.9, -0.2], footL: [0.4, 0.12, -8], footR: [-1, 0.04, 36] },
      0.46: { ...FELLED, hip: [-0.08, -0.72], chest: [56, 18], footL: [FRONT - 0.55, 0, 0], footR: [-1.25, 0, 70] },
      0.58: FELLED,
      0.7: { ...FELLED, chest: [42, 24], head: [56, 16], footR: [-1.25, 0, 70] },
      0.86: { hip: [0, -0.34], chest: [40, 22], blade: [-86, 58], footR: [-1, 0.08, 36] },
      1: stance(-0.55),
    },
  },
  // The sword flies back over his shoulder, and its weight takes him down.
  parried: {
    blend: 9,
    jolt: -16,
    burst: true,
    thuds: [0.44],
    keys: {
      0: { ...stance(), chest: [14, 6], hand: [0, 0.85, 0], blade: [24, 0] },
      0.1: { hip: [-0.06, -0.06], pelvis: [-14, 26], chest: [-30, 46], head: [-32, 22], hand: [100, 1, 0.2], blade: [116, 10], off: [10, 1, -0.26], footL: [0.66, 0.18, -10], footR: [BACK, 0, 0] },
      0.26: { hip: [-0.2, -0.22], pelvis: [-16, 32], chest: [-36, 62], head: [-40, 26], hand: [176, 1, 0.22], blade: [190, 14], off: [26, 0.95, -0.2], footL: [FRONT - 0.25, 0, -12], footR: [-0.66, 0.1, 30] },
      0.44: { ...FELLED, hip: [-0.1, -0.72], chest: [24, 36], head: [20, 16], hand: [240, 0.98, 0.24], blade: [200, 20], footL: [FRONT - 0.25, 0, 0], footR: [-0.95, 0, 70] },
      0.58: { ...FELLED, hand: [260, 0.96, 0.24], blade: [200, 22] },
      0.75: { hip: [-0.06, -0.64], chest: [42, 24], head: [58, 16], blade: [202, 24], footR: [-0.95, 0, 70] },
      0.89: { hip: [0, -0.34], chest: [38, 22], blade: [274, 58], footR: [-0.7, 0.08, 36] },
      1: { ...stance(-0.25), hand: [272, 0.92, 0.12], blade: [332, 8] },
    },
  },
  // Folded round the knight's blade, then thrown off it.
  reel: {
    blend: 5,
    jolt: 14,
    burst: true,
    thuds: [0.4],
    keys: {
      0: { ...stance(), hip: [-0.16, -0.5], chest: [50, 16], blade: [-130, 36] },
      0.15: { hip: [-0.26, -0.36], pelvis: [28, 14], chest: [62, 12], head: [70, 8], hand: [-70, 0.98, 0.3], off: [-40, 0.9, -0.1], footL: [0.56, 0.1, 10], footR: [-0.7, 0.1, 40] },
      0.4: { hip: [-0.2, -0.16], pelvis: [-10, 26], chest: [-24, 44], head: [-34, 22], hand: [-116, 0.98, 0.34], blade: [-90, 56], off: [16, 0.95, -0.2], footL: [0.16, 0.14, -10], footR: [BACK - 0.8, 0, 6] },
      0.7: { hip: [-0.1, -0.32], pelvis: [16, 20], chest: [40, 24], head: [34, 10], blade: [-40, 24], off: [-70, 0.7, 0], footL: [FRONT - 0.8, 0, 0] },
      1: stance(-0.8),
    },
  },
};
