import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, SLUMP, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const HUSK_CLIPS: Clips = {
  idle: {
    seconds: 1.7,
    loop: true,
    blend: 14,
    calm: 'dormant',
    keys: {
      0: stance(),
      0.45: { hip: [0.01, -0.19], chest: [45, 16], off: [-66, 0.86, 0] },
      0.6: { head: [16, 26] },
    },
  },
  // Until it notices the knight, it sways with its head hung, and twitches.
  dormant: {
    seconds: 5,
    loop: true,
    blend: 30,
    keys: {
      0: { ...stance(), hip: [-0.06, -0.08], pelvis: [6, 16], chest: [36, 20], head: [62, 14], off: [-88, 0.98, 0] },
      0.42: { hip: [0.03, -0.11], pelvis: [10, 12], chest: [46, 14], head: [74, 8], off: [-82, 0.98, 0] },
      0.6: { chest: [43, 18], head: [70, 12] },
      0.63: { chest: [36, 26], head: [36, 40] },
      0.74: { head: [44, 34] },
    },
  },
  walk: {
    seconds: 1.1,
    loop: true,
    still: 'idle',
    blend: 14,
    gait: {
      stride: 1.4,
      pace: 1.2,
      step: [[0, 0.56, 0, -6], [0.1, 0.42, 0, 0], [0.4, 0, 0, 2], [0.62, -0.308, 0, 42], [0.74, -0.2, 0.05, 56], [0.9, 0.42, 0.08, 10], [1, 0.56, 0, -6]],
    },
    keys: {
      0: { ...SLUMP, hip: [0.06, -0.13], pelvis: [14, 24], chest: [38, 14], off: [-70, 0.85, 0] },
      0.14: { hip: [0.1, -0.23], chest: [54, 6], head: [20, 10], hand: [-104, 0.96, 0.06] },
      0.26: { head: [36, 26], off: [-62, 0.98, 0] },
      0.42: { hip: [-0.06, -0.07], pelvis: [6, 0], chest: [28, 36], hand: [-122, 0.98, 0.06] },
      0.6: { hip: [-0.04, -0.13], chest: [36, 38], head: [-8, 10], off: [-108, 0.94, 0] },
      0.84: { hip: [-0.02, -0.06], chest: [26, 24], head: [4, 18] },
    },
  },
  fall: {
    seconds: 0.6,
    loop: true,
    keys: {
      0: { ...SLUMP, hip: [0, 0], chest: [14, 24], hand: [-170, 0.9, 0.2], blade: [-220, 20], off: [50, 0.9, -0.1], footL: [0.42, 0.3, 20], footR: [-0.2, 0.06, 50] },
      0.5: { off: [85, 0.95, -0.1], footL: [0.26, 0.08, 30], footR: [-0.05, 0.3, 60] },
    },
  },
  // It starts, rears up and shrieks.
  alert: {
    blend: 5,
    keys: {
      0: stance(),
      0.18: { hip: [-0.06, -0.24], chest: [50, 20], head: [-6, 16], off: [-70, 0.6, 0] },
      0.46: { hip: [0.04, -0.04], pelvis: [0, 18], chest: [-16, 34], head: [-44, 24], hand: [-128, 1, 0.2], off: [-8, 0.98, -0.24] },
      0.74: { hip: [0.08, -0.07], chest: [-6, 30], head: [-32, 18], hand: [-122, 1, 0.2], off: [2, 0.95, -0.2] },
      1: { ...stance(), off: [-56, 0.86, 0] },
    },
  },
  // The tell is tall: both arms and the pick straight above the head.
  overhead: {
    trail: [0.88, 2],
    keys: {
      0: stance(),
      0.16: { hip: [-0.08, -0.26], chest: [54, 36], head: [4, 10], hand: [-135, 0.92, 0.1], blade: [-168, 12], grip: [0] },
      0.36: { hand: [-210, 0.8, 0.1], blade: [-200, 6], off: [20, 0.85, 0], grip: [0.1], footL: [FRONT, 0, 0] },
      0.56: { hip: [-0.1, -0.04], pelvis: [-6, 18], chest: [-18, 20], head: [2, 12], hand: [-256, 0.9, -0.12], blade: [-222, 0], grip: [1] },
      0.84: { hip: [-0.04, -0.01], pelvis: [-10, 14], chest: [-34, 16], head: [-4, 12], hand: [-250, 0.86, -0.14], blade: [-200, 0], footL: [0.62, 0.22, 10], footR: [BACK, 0, 24] },
      1: { hip: [-0.08, -0.2], pelvis: [14, 6], chest: [24, 2], hand: [-356, 0.76, -0.14], blade: [-338, 0] },
      1.15: { footL: [1.05, 0, -4] },
      1.6: { hip: [-0.08, -0.32], pelvis: [34, 4], chest: [64, 0], head: [56, 6], hand: [-408, 0.86, -0.14], blade: [-380, 0], footL: [1.05, 0, 0], footR: [BACK, 0, 50] },
      2.12: { hip: [-0.05, -0.26], chest: [56, 0] },
      2.4: { hip: [-0.08, -0.33], pelvis: [33, 6], chest: [62, 4], head: [62, 14], hand: [-410, 0.86, -0.14], blade: [-380, 0], grip: [1], footR: [BACK, 0, 46] },
      2.62: { hip: [-0.14, -0.26], chest: [44, 24], head: [10, 14], hand: [-418, 1, -0.05], blade: [-392, 8], grip: [0.6], footR: [0.05, 0.07, 40] },
      2.84: { blade: [-430, 62] },
      3: { ...stance(0.5), hand: [-458, 0.95, 0.06], blade: [-490, 46], footL: [1.05, 0, 0] },
    },
  },
  // The tell is low and wide: a deep crouch, the pick drawn level behind, and the free hand pointing.
  swipe: {
    trail: [0.8, 2.1],
    keys: {
      0: stance(),
      0.2: { hip: [0.02, -0.16], chest: [30, 30], hand: [-124, 0.9, 0.12], blade: [-166, 12], off: [-40, 0.8, 0], footR: [-0.32, 0.06, 20] },
      0.5: { hip: [-0.2, -0.46], pelvis: [30, 44], chest: [52, 74], head: [2, 12], hand: [-186, 0.98, 0.12], blade: [-196, 8], off: [-6, 1, 0], footL: [FRONT, 0, 0], footR: [-0.46, 0, 26] },
      0.76: { hip: [-0.2, -0.5], chest: [56, 82], hand: [-196, 1, 0.12], blade: [-208, 8], off: [-2, 1, 0], footL: [0.8, 0.16, 0], footR: [-0.46, 0, 44] },
      0.9: { hand: [-110, 0.8, 0.36], blade: [-110, 72] },
      1: { hip: [-0.02, -0.36], pelvis: [22, 8], chest: [28, 0], head: [8, 6], hand: [-48, 0.86, 0.02], blade: [2, 6], off: [-120, 0.9, -0.1], footL: [1.36, 0, -8], footR: [-0.1, 0.08, 60] },
      1.5: { hand: [-4, 0.82, -0.02], blade: [38, 0], footR: [0.3, 0, 50] },
      2: { hip: [0.02, -0.14], pelvis: [6, -8], chest: [-6, -22], head: [-14, 0], hand: [52, 0.95, 0], blade: [84, 0], off: [-140, 0.95, -0.1], footL: [1.36, 0, 0] },
      2.25: { hip: [0.08, -0.1], chest: [-16, -14], head: [-24, 6], hand: [74, 0.92, 0.04], blade: [112, 6], footR: [0.3, 0, 56] },
      2.56: { hip: [0.04, -0.24], pelvis: [20, 8], chest: [44, 8], head: [44, 12], hand: [-40, 0.8, 0.14], blade: [10, 34], off: [-90, 0.95, 0], footR: [0.52, 0.07, 36] },
      2.78: { hand: [-84, 0.95, 0.14], blade: [-70, 62] },
      3: { ...stance(0.9), blade: [-136, 38] },
    },
  },
};
