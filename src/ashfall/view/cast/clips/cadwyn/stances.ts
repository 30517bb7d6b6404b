import type { Clips } from '../../motion/clip.ts';
import { EFFIGY, STOOP, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const CADWYN_STANCES: Clips = {
  // A long breath drawn against the weight, and let go all at once.
  idle: {
    seconds: 2.8,
    loop: true,
    blend: 16,
    calm: 'vigil',
    keys: {
      0: stance(),
      0.55: { hip: [-0.07, -0.08], chest: [10, 29], head: [0, 10], hand: [-92, 0.9, 0.14], blade: [-25, 8], off: [-102, 0.9, -0.18] },
      0.78: { hip: [-0.01, -0.16], chest: [24, 21], head: [13, 6], blade: [-30, 8], off: [-90, 0.95, -0.12] },
    },
  },
  vigil: {
    seconds: 6,
    loop: true,
    blend: 45,
    keys: {
      0: EFFIGY,
      0.5: { head: [38, 0] },
    },
  },
  // He falls on to the rusted left leg, and heaves it after him on its toe.
  walk: {
    seconds: 1.1,
    loop: true,
    still: 'idle',
    backing: 'retreat',
    blend: 16,
    gait: {
      stride: 2.3,
      pace: 2,
      step: [[0, 0.98, 0, -12], [0.1, 0.75, 0, 0], [0.42, 0.014, 0, 4], [0.6, -0.4, 0, 40], [0.72, -0.25, 0.16, 45], [0.88, 0.74, 0.17, 0], [1, 0.98, 0, -12]],
      lame: [[0, 0.74, 0, 0], [0.3, 0.05, 0, 0], [0.54, -0.502, 0, 44], [0.68, -0.62, 0.012, 68], [0.88, 0.26, 0.02, 46], [1, 0.74, 0, 0]],
    },
    keys: {
      0: { ...STOOP, hip: [0.04, -0.11], pelvis: [8, 20], chest: [20, 16], hand: [-84, 0.9, 0.14], blade: [-24, 10] },
      0.17: { hip: [0.1, -0.27], pelvis: [16, 12], chest: [38, 10], head: [16, 2], hand: [-78, 0.9, 0.14], off: [-76, 0.98, -0.14] },
      0.3: { head: [22, 4], blade: [-26, 10] },
      0.5: { hip: [0.04, -0.2], pelvis: [12, -10], chest: [28, 24], hand: [-100, 0.9, 0.16], off: [-70, 0.92, -0.14] },
      0.78: { hip: [-0.02, -0.05], pelvis: [2, -2], chest: [8, 32], head: [0, 10], blade: [-29, 10], off: [-108, 0.94, -0.2] },
    },
  },
  // It plays from its end, since the ground goes the other way. The point scrapes after him.
  retreat: {
    seconds: 1.5,
    loop: true,
    blend: 16,
    gait: {
      stride: 1.4,
      pace: 0.9,
      step: [[0, 0.42, 0, 0], [0.45, -0.21, 0, 4], [0.62, -0.448, 0, 30], [0.8, -0.05, 0.12, 22], [1, 0.42, 0, 0]],
      lame: [[0, 0.86, 0, 0], [0.6, 0.02, 0, 6], [0.8, 0.44, 0.015, 12], [1, 0.86, 0, 0]],
    },
    keys: {
      0: { ...STOOP, hip: [-0.08, -0.16], chest: [18, 30], hand: [-74, 0.97, 0.12], blade: [-44, 8] },
      0.3: { hip: [0.02, -0.2], chest: [30, 20], head: [14, 6], off: [-84, 0.96, -0.14] },
      0.75: { hip: [-0.12, -0.08], chest: [12, 32], head: [2, 10], hand: [-70, 0.98, 0.12], off: [-100, 0.9, -0.18] },
    },
  },
  fall: {
    seconds: 0.8,
    loop: true,
    keys: {
      0: { ...STOOP, hip: [0, 0], chest: [12, 30], head: [24, 8], hand: [-20, 0.9, 0.3], blade: [40, 20], off: [-170, 0.9, -0.3], footL: [0.6, 0.4, 20], footR: [-0.2, 0.08, 50] },
      0.5: { off: [-190, 0.95, -0.3], blade: [50, 20], footL: [0.52, 0.3, 30], footR: [-0.14, 0.16, 56] },
    },
  },
};
