import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, STUCK, stance, WRENCH } from './poses.ts';

/** The attacks of one hit. */
// biome-ignore format: one key to a line, like an exposure sheet
export const CADWYN_BLOWS: Clips = {
  // The tell is a spire: feet together, and the sword straight up.
  cleave: {
    trail: [0.88, 1.7],
    quake: true,
    keys: {
      0: stance(),
      0.16: { hip: [-0.1, -0.28], chest: [32, 14], head: [14, 4], hand: [-56, 0.7, -0.1], blade: [-8, 4], off: [-60, 0.7, 0.1], grip: [0.7], footL: [FRONT, 0, 0] },
      0.33: { hand: [20, 0.66, -0.2], blade: [66, 0], grip: [1], footL: [0.56, 0.08, 6] },
      0.5: { hip: [-0.14, -0.02], pelvis: [-2, 8], chest: [-4, 6], head: [2, 2], hand: [78, 0.97, -0.24], blade: [90, 0], footL: [0.4, 0, 0] },
      0.68: { footL: [0.4, 0, 0], footR: [BACK, 0, 4] },
      0.86: { hip: [-0.1, -0.02], pelvis: [-8, 8], chest: [-16, 6], head: [-2, 2], hand: [94, 0.97, -0.24], blade: [104, 0], footL: [0.86, 0.3, 0], footR: [BACK, 0, 24] },
      0.94: { hand: [50, 0.95, -0.22], blade: [76, 0], bury: [0] },
      1: { hip: [0, -0.42], pelvis: [20, 0], chest: [38, -4], head: [16, 0], hand: [-24, 0.9, -0.2], blade: [-20, 0], footL: [1.42, 0, -4] },
      1.5: { ...STUCK, hip: [0.06, -0.62], chest: [64, -4], footL: [1.42, 0, 0], footR: [BACK, 0, 56] },
      2.12: { hip: [0.02, -0.52], chest: [54, -4], hand: [-47, 0.86, -0.2] },
      2.48: { ...STUCK, head: [66, 6], footR: [BACK, 0, 56] },
      2.7: { ...WRENCH, footR: [0.16, 0.08, 40] },
      2.84: { hand: [-78, 0.76, 0.04], blade: [-16, 6], grip: [0.2], footR: [BACK + 0.7, 0, 0] },
      3: stance(0.7),
    },
  },
  // The tell is an arrow: a deep crouch, with the point on the knight.
  thrust: {
    trail: [0.9, 2],
    thuds: [2.1],
    keys: {
      0: stance(),
      0.2: { hip: [-0.06, -0.2], chest: [14, 50], hand: [-130, 0.6, 0.2], blade: [-8, 4], off: [-50, 0.8, -0.06], footR: [-0.46, 0.1, 14] },
      0.48: { hip: [-0.24, -0.58], pelvis: [18, 44], chest: [26, 72], head: [4, 10], hand: [-168, 0.52, 0.24], blade: [1, -3], off: [-10, 0.94, 0], footL: [FRONT, 0, 0], footR: [-0.72, 0, 24] },
      0.84: { hip: [-0.36, -0.66], pelvis: [22, 48], chest: [32, 82], hand: [-174, 0.68, 0.24], blade: [3, -3], off: [-6, 0.98, 0], footL: [FRONT, 0, 0], footR: [-0.72, 0, 34] },
      0.93: { hand: [-96, 0.3, 0.24], footL: [1.05, 0.14, 0] },
      1: { hip: [-0.06, -0.44], pelvis: [24, -6], chest: [32, -24], head: [6, -4], hand: [-8, 0.88, 0], blade: [-1, 0], off: [-160, 0.96, -0.2], footL: [1.3, 0.2, 10], footR: [-0.6, 0.05, 64] },
      1.5: { hip: [0.04, -0.34], chest: [42, -34], hand: [-2, 1, 0], footL: [2.4, 0.22, -6], footR: [0.5, 0.22, 76] },
      2: { hip: [0.06, -0.52], pelvis: [30, -8], chest: [46, -34], hand: [-4, 1, 0], blade: [-3, 0], off: [-176, 0.98, -0.2], footL: [3.72, 0, -10], footR: [1.8, 0.03, 66], bury: [0] },
      2.2: { hip: [0.16, -0.66], pelvis: [38, 0], chest: [66, -16], head: [46, 0], hand: [-38, 0.98, 0.06], blade: [-24, 4], off: [-120, 0.9, -0.2], footL: [3.72, 0, 0], footR: [2.26, 0, 62], bury: [0.1] },
      2.52: { hip: [0.1, -0.62], chest: [60, -8], head: [64, 6], hand: [-46, 0.96, 0.08], blade: [-26, 4], off: [-84, 0.98, -0.14], footR: [2.26, 0, 62] },
      2.78: { hip: [0, -0.3], chest: [32, 18], head: [16, 8], hand: [-74, 0.96, 0.12], blade: [-38, 8], footR: [2.56, 0.08, 36] },
      3: stance(3),
    },
  },
  // The tell is a stork: one knee at his chest, and both arms flung wide.
  kick: {
    tell: 'footR',
    strikesWith: 'footR',
    thuds: [2.2],
    keys: {
      0: stance(),
      0.2: { hip: [0.2, -0.22], chest: [24, 30], hand: [-110, 0.92, 0.3], blade: [-60, 56], footL: [FRONT, 0, 0], footR: [BACK, 0, 40] },
      0.5: { hip: [0.2, -0.05], pelvis: [-12, 0], chest: [-10, 40], head: [10, 8], hand: [-205, 0.98, 0.24], blade: [-228, 16], off: [24, 0.9, -0.3], footR: [0.98, 0.98, 16] },
      0.86: { hip: [0.04, -0.08], pelvis: [-16, -4], chest: [-4, 44], hand: [-212, 0.98, 0.24], blade: [-236, 16], off: [30, 0.8, -0.3], footR: [0.94, 1.16, -10] },
      1: { hip: [0.24, -0.12], pelvis: [-34, -24], chest: [-30, 20], head: [4, 4], hand: [-170, 1, 0.3], blade: [-200, 20], off: [-60, 0.9, -0.4], footR: [1.76, 1.3, -72] },
      2: { hip: [0.14, -0.14], pelvis: [-32, -24], chest: [-32, 16], footR: [2, 1.2, -66] },
      2.2: { hip: [0.34, -0.46], pelvis: [22, -14], chest: [44, 6], head: [34, 4], hand: [-130, 0.98, 0.2], blade: [-156, 16], off: [-70, 0.96, -0.16], footL: [FRONT, 0, 30], footR: [1.7, 0, 0] },
      2.5: { hip: [0.28, -0.5], chest: [54, 10], head: [56, 6], hand: [-120, 0.98, 0.2], blade: [-152, 18], off: [-86, 0.98, -0.14], footL: [FRONT, 0, 20], footR: [1.7, 0, 0] },
      2.66: { footL: [1, 0.08, 10] },
      2.76: { hip: [0.2, -0.2], chest: [28, 20], head: [14, 8], blade: [-84, 58], footL: [FRONT + 0.5, 0, 0], footR: [1.2, 0.1, 10] },
      3: stance(0.5),
    },
  },
  // The tell is a toad: coiled with one hand on the ground, and the sword across his back.
  leap: {
    trail: [0.9, 1.6],
    quake: true,
    thuds: [0.5],
    keys: {
      0: stance(),
      0.13: { hip: [-0.04, -0.1], chest: [8, 36], hand: [0, 0.6, 0.24], blade: [70, 14] },
      0.32: { hip: [-0.2, -0.78], pelvis: [42, 14], chest: [68, 24], head: [12, 6], hand: [70, 0.42, 0.22], blade: [146, 8], off: [-72, 1, -0.1], footR: [BACK, 0, 30] },
      0.47: { hip: [-0.2, -0.86], pelvis: [46, 14], chest: [74, 26], hand: [76, 0.42, 0.22], blade: [152, 8], off: [-76, 0.9, -0.1], grip: [0], footL: [FRONT, 0, 0], footR: [BACK, 0, 36] },
      0.56: { hip: [0.1, 0.1], pelvis: [26, 8], chest: [26, 14], head: [0, 4], off: [-10, 0.9, -0.1], footL: [0.8, 0.16, 56], footR: [0.1, 0.24, 74] },
      0.66: { hip: [0.06, 0.86], hand: [96, 0.8, -0.1], blade: [176, 2], grip: [0.7], footL: [1.86, 1.3, 30], footR: [0.7, 1.04, 84] },
      0.78: { hip: [0, 1.16], pelvis: [-4, 6], chest: [-22, 6], head: [6, 2], hand: [112, 0.9, -0.22], blade: [200, 0], grip: [1], footL: [3.1, 1.86, 16], footR: [1.7, 1.66, 96] },
      0.9: { hip: [0, 0.72], pelvis: [0, 4], chest: [-8, 4], hand: [100, 0.9, -0.22], blade: [166, 0], footL: [4.16, 1.06, 0], footR: [2.8, 1.1, 80] },
      0.96: { hand: [44, 0.92, -0.22], blade: [70, 0], bury: [0] },
      1: { hip: [-0.14, -0.44], pelvis: [22, 0], chest: [40, -4], head: [20, 0], hand: [-32, 0.88, -0.2], blade: [-26, 0], footL: [5.02, 0, 0], footR: [3.6, 0, 50] },
      1.7: { ...STUCK, hip: [-0.1, -0.76], pelvis: [38, 0], chest: [70, -4], hand: [-36, 0.7, -0.2], blade: [-22, 0], footR: [3.6, 0, 68] },
      2.16: { hip: [-0.12, -0.64], chest: [56, -4], hand: [-42, 0.82, -0.2] },
      2.54: { ...STUCK, hip: [-0.1, -0.66], head: [70, 6], footR: [3.6, 0, 68] },
      2.75: { ...WRENCH, footR: [3.82, 0.08, 40] },
      2.87: { hand: [-78, 0.76, 0.04], blade: [-16, 6], grip: [0.2], footR: [BACK + 4.3, 0, 0] },
      3: stance(4.3),
    },
  },
  // The tell is a scythe laid down: on one knee, with the blade along the ground behind. He spins on that knee.
  reap: {
    trail: [0.88, 2.1],
    thuds: [0.42],
    skids: true,
    keys: {
      0: { ...stance(), whirl: [0] },
      0.2: { hip: [-0.06, -0.3], chest: [18, 44], hand: [-112, 0.96, 0.3], blade: [-80, 62], off: [-60, 0.8, -0.1], footR: [-0.5, 0.06, 40] },
      0.44: { hip: [-0.12, -0.7], pelvis: [6, 34], chest: [8, 66], head: [6, 10], hand: [-118, 1, 0.16], blade: [-166, 8], off: [-24, 0.72, 0.1], footL: [FRONT, 0, 0], footR: [-0.72, 0, 70] },
      0.86: { hip: [-0.18, -0.74], pelvis: [10, 42], chest: [16, 86], hand: [-126, 1, 0.12], blade: [-170, 2], off: [-30, 0.66, 0.24] },
      0.94: { hand: [-90, 0.9, 0.5], blade: [-90, 76], whirl: [0] },
      1: { hip: [-0.24, -0.76], pelvis: [26, 4], chest: [46, 0], head: [16, 0], hand: [-50, 1, 0.1], blade: [-8, 6], off: [-150, 0.9, -0.3], whirl: [8], footL: [0.6, 0, 0], footR: [-0.72, 0, 70] },
      1.5: { hip: [-0.3, -0.76], whirl: [180], footL: [0.4, 0.02, 0], footR: [-0.6, 0.02, 70] },
      2: { hand: [-50, 1, 0.1], blade: [-9, 6], off: [-160, 0.96, -0.3], whirl: [328] },
      2.18: { hip: [-0.08, -0.74], pelvis: [34, -14], chest: [66, -36], head: [50, -6], hand: [-56, 1, -0.2], blade: [-16, -34], whirl: [360], footL: [FRONT, 0, 0], footR: [-0.72, 0, 70] },
      2.55: { hip: [-0.1, -0.7], chest: [60, -18], head: [70, 0], hand: [-60, 0.98, -0.1], blade: [-18, -26], off: [-84, 0.98, -0.14], footR: [-0.72, 0, 70] },
      2.8: { hip: [0.04, -0.34], pelvis: [18, 10], chest: [38, 14], head: [18, 6], blade: [-34, 0], footR: [-0.46, 0.06, 40] },
      3: stance(),
    },
  },
  // The tell is a gallows: both fists aloft, and the sword hanging point down before him.
  rustSlam: {
    trail: [0.9, 1.5],
    quake: true,
    keys: {
      0: stance(),
      0.15: { hip: [-0.1, -0.3], chest: [36, 10], head: [24, 4], hand: [-44, 0.7, -0.14], blade: [-46, 0], off: [-50, 0.7, 0.1], grip: [0.8] },
      0.46: { hip: [-0.14, -0.04], pelvis: [-6, 6], chest: [-14, 2], head: [-16, 0], hand: [46, 0.97, -0.24], blade: [-86, 0], grip: [1], footL: [FRONT, 0, 0], footR: [BACK, 0, 6] },
      0.72: { footL: [FRONT, 0, 10] },
      0.88: { hip: [-0.04, 0], pelvis: [-10, 6], chest: [-26, 2], head: [-26, 0], hand: [62, 0.99, -0.24], blade: [-76, 0], footL: [0.98, 0.26, 14], footR: [BACK, 0, 34], bury: [0] },
      1: { hip: [0.26, -0.5], pelvis: [24, 0], chest: [44, 0], head: [26, 0], hand: [-8, 0.9, -0.24], blade: [-54, 0], footL: [1.36, 0, 0], bury: [0.3] },
      1.6: { hip: [0.26, -0.7], pelvis: [34, 0], chest: [58, 0], head: [58, 0], hand: [-6, 0.72, -0.24], blade: [-56, 0], footR: [BACK, 0, 68], bury: [0.7] },
      2.14: { hip: [0.22, -0.64], chest: [50, 0], hand: [-14, 0.8, -0.24] },
      2.52: { hip: [0.24, -0.68], pelvis: [34, 0], chest: [58, 0], head: [76, 6], hand: [-8, 0.72, -0.24], blade: [-56, 0], footR: [BACK, 0, 68] },
      2.66: { hip: [0.1, -0.5], pelvis: [16, 6], chest: [30, 8], head: [20, 4], hand: [-28, 1, -0.22], blade: [-52, 0], bury: [0.6], footL: [1.36, 0, 0], footR: [BACK, 0, 40] },
      2.8: { ...WRENCH, hip: [-0.16, -0.16], chest: [0, 26], hand: [-40, 0.7, -0.1], blade: [-44, 0], footL: [1.26, 0.08, -8], footR: [0, 0.08, 20] },
      3: stance(0.4),
    },
  },
};
