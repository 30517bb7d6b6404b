import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, GUARD, stance } from './poses.ts';

const APEX: Key = {
  hip: [0, 0],
  pelvis: [8, 14],
  chest: [24, 18],
  head: [10, 6],
  hand: [-100, 0.7, 0.2],
  blade: [-4, 14],
  off: [-12, 0.7, 0],
  shield: [45, 10],
  footL: [0.4, 0.48, 25],
  footR: [-0.1, 0.36, 65],
};

/** On one knee, with the sword planted. */
const KNEELING: Key = {
  hip: [-0.08, -0.46],
  pelvis: [2, 14],
  chest: [12, 16],
  head: [22, 4],
  hand: [22, 0.86, -0.04],
  blade: [-86, 0],
  off: [-62, 0.8, -0.06],
  shield: [58, -4],
  footL: [0.56, 0, 0],
  footR: [-0.46, 0, 78],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const KNIGHT_MOVEMENT: Clips = {
  idle: {
    seconds: 2.2,
    loop: true,
    blend: 16,
    calm: 'atEase',
    keys: {
      0: stance(),
      0.4: { hip: [0.03, -0.07], chest: [4, 35], hand: [-85, 0.84, 0.1], off: [-28, 0.74, 0.04] },
      0.54: { head: [-2, 14], blade: [22, 8], pelvis: [3, 29], shield: [46, 4] },
    },
  },
  // With no enemy near he straightens, lowers his sword, and now and then looks about.
  atEase: {
    seconds: 8,
    loop: true,
    blend: 22,
    keys: {
      0: { hip: [0.01, -0.04], pelvis: [1, 24], chest: [3, 30], head: [2, 12], hand: [-88, 0.95, 0.1], blade: [-32, 10], off: [-58, 0.8, 0], shield: [50, -2], footL: [0.4, 0, 0], footR: [-0.12, 0, 0] },
      0.2: { hip: [0.02, -0.025], chest: [-3, 33], head: [-3, 14], off: [-53, 0.8, 0], blade: [-29, 10] },
      0.46: { hip: [0, -0.045], pelvis: [1, 26], chest: [4, 32], head: [3, 14], off: [-59, 0.8, 0], blade: [-33, 10] },
      0.56: { head: [-8, 52] },
      0.7: { hip: [-0.02, -0.03], pelvis: [0, 30], chest: [-3, 38], off: [-54, 0.8, 0], shield: [54, 1], blade: [-30, 12] },
      0.78: { head: [-4, 58] },
      0.88: { head: [3, 12] },
    },
  },
  walk: {
    seconds: 0.66,
    loop: true,
    still: 'idle',
    blend: 9,
    gait: {
      stride: 2.1,
      pace: 3.2,
      step: [[0, 0.54, 0, -12], [0.08, 0.372, 0, 0], [0.2, 0.12, 0, 4], [0.38, -0.258, 0, 48], [0.5, -0.5, 0.14, 78], [0.68, 0, 0.2, 52], [0.86, 0.58, 0.15, 4], [1, 0.54, 0, -12]],
    },
    keys: {
      0: { pelvis: [12, 18], chest: [19, 2], hand: [-74, 0.82, 0.1], blade: [4, 8], off: [-72, 0.66, 0], shield: [48, -8] },
      0.16: { hip: [0.05, -0.1], head: [7, 6] },
      0.42: { hip: [0.06, 0], head: [2, 6] },
      0.5: { pelvis: [12, -10], chest: [17, 32], hand: [-120, 0.86, 0.1], blade: [-20, 8], off: [-42, 0.7, 0.03], shield: [40, 2] },
      0.66: { hip: [0.05, -0.1], head: [7, 8] },
      0.92: { hip: [0.06, 0], head: [2, 8] },
    },
  },
  sprint: {
    seconds: 0.53,
    loop: true,
    still: 'idle',
    blend: 12,
    gait: {
      stride: 3.2,
      pace: 6,
      step: [[0, 0.58, 0, 0], [0.1, 0.26, 0, 8], [0.26, -0.252, 0, 52], [0.42, -0.6, 0.26, 100], [0.6, -0.16, 0.3, 84], [0.78, 0.54, 0.3, 26], [0.91, 0.72, 0.12, -4], [1, 0.58, 0, 0]],
    },
    keys: {
      0.12: { hip: [0.1, -0.15], head: [14, 4] },
      0.38: { hip: [0.12, -0.04], head: [8, 4], pelvis: [24, -12], chest: [32, 36], hand: [-158, 0.9, 0.12], blade: [-186, 12], off: [-18, 0.72, 0.03], shield: [42, -6] },
      0.62: { hip: [0.1, -0.15], head: [14, 6] },
      0.88: { hip: [0.12, -0.04], head: [8, 6], pelvis: [24, 16], chest: [34, 2], hand: [-112, 0.74, 0.14], blade: [-166, 14], off: [-80, 0.6, 0], shield: [50, -28] },
    },
  },
  jump: {
    seconds: 0.45,
    blend: 6,
    burst: true,
    keys: {
      0: { ...GUARD, hip: [0, -0.22], chest: [24, 20], hand: [-95, 0.85, 0.1], blade: [0, 14], footL: [0.25, 0, 30], footR: [-0.1, 0, 40] },
      0.22: { hip: [0, 0.12], pelvis: [2, 14], chest: [-4, 30], head: [-14, 6], hand: [-112, 0.98, 0.14], blade: [-58, 14], off: [25, 0.75, 0], footL: [0.36, 0.42, 40], footR: [-0.26, 0, 72] },
      0.55: { hip: [0, 0.1], footR: [-0.34, 0.08, 78] },
      1: APEX,
    },
  },
  fall: {
    seconds: 1,
    keys: {
      0: APEX,
      0.3: { hip: [0, 0], pelvis: [2, 18], chest: [8, 26], head: [22, 8], hand: [-140, 0.85, 0.3], blade: [8, 20], off: [8, 0.88, -0.05], shield: [45, 24], footL: [0.42, 0.03, 14], footR: [-0.14, 0.05, 40] },
      0.8: { chest: [16, 24], head: [34, 6], hand: [-195, 0.9, 0.3], blade: [36, 30], off: [36, 0.92, -0.1], shield: [45, 40], footL: [0.4, 0.22, 10], footR: [-0.05, 0.08, 40] },
    },
  },
  // He can walk on through a soft landing.
  land: {
    blend: 4,
    burst: true,
    skids: true,
    keys: {
      0: { ...stance(), hip: [0, -0.18], hand: [-130, 0.85, 0.25], blade: [12, 18] },
      0.8: { hip: [-0.02, -0.3], pelvis: [24, 22], chest: [36, 26], head: [24, 8], hand: [-100, 0.9, 0.2], blade: [-8, 14], off: [-52, 0.85, 0], footR: [BACK, 0, 30] },
    },
  },
  hardLand: {
    blend: 5,
    burst: true,
    keys: {
      0: { ...stance(), hip: [0, -0.3], chest: [30, 24], hand: [-150, 0.85, 0.25], blade: [20, 24] },
      0.25: { hip: [0, -0.6], pelvis: [36, 20], chest: [66, 20], head: [66, 4], hand: [-84, 0.98, 0.16], blade: [-4, 22], off: [-140, 0.9, -0.1], shield: [64, -40], footR: [-0.36, 0, 70] },
      0.6: { hip: [-0.02, -0.55], chest: [58, 22], head: [58, 6] },
      1: { hip: [-0.02, -0.46], pelvis: [28, 22], chest: [44, 26], head: [14, 8], off: [-90, 0.8, -0.05], shield: [55, -20], footR: [-0.34, 0, 56] },
    },
  },
  slide: {
    seconds: 0.5,
    loop: true,
    blend: 7,
    skids: true,
    keys: {
      0: { hip: [0.1, -0.24], pelvis: [-16, 40], chest: [-2, 52], head: [22, 10], hand: [-150, 0.95, 0.2], blade: [-200, 24], off: [6, 0.95, -0.04], shield: [48, 14], footL: [0.9, 0, -8], footR: [0.05, 0, 10] },
      0.5: { hip: [0.12, -0.27], chest: [3, 48], off: [16, 0.95, -0.04] },
    },
  },
  roll: {
    blend: 6,
    burst: true,
    keys: {
      0: { ...stance(), hip: [0.05, -0.22], pelvis: [22, 14], chest: [40, 14], blade: [10, 20], spin: [0, 0] },
      0.14: { hip: [0.1, -0.4], pelvis: [28, 4], chest: [50, 0], head: [50, 0], hand: [-70, 0.7, 0.22], blade: [-30, 66], off: [15, 0.85, 0], spin: [42, 0], footL: [FRONT - 0.12, 0.14, 85], footR: [-0.1, 0.42, 110] },
      0.3: { hip: [0, -0.42], pelvis: [20, 0], chest: [88, 0], head: [128, 0], hand: [-95, 0.55, 0.2], blade: [-62, 24], off: [-70, 0.5, -0.1], shield: [80, -70], spin: [112, 0.8], footL: [1, 0.9, 110], footR: [0.9, 1, 110] },
      0.48: { hip: [0, -0.56], spin: [218, 1] },
      0.64: { hip: [-0.05, -0.55], pelvis: [20, 0], chest: [82, 0], head: [110, 0], hand: [-90, 0.6, 0.22], blade: [14, 14], off: [-60, 0.55, -0.1], shield: [75, -60], spin: [305, 0.9], footL: [3.3, 0.2, -10], footR: [3.1, 0.2, 0] },
      0.77: { hip: [-0.08, -0.44], pelvis: [28, 10], chest: [62, 14], head: [46, 4], spin: [356, 0], footR: [3.3, 0, 8], footL: [3.55, 0.1, 10] },
      0.9: { footL: [3.4 + FRONT, 0, 0] },
      1: { ...stance(3.4), hip: [0.02, -0.27], pelvis: [16, 22], chest: [28, 26], head: [8, 8], blade: [10, 12], spin: [360, 0], footR: [3.3, 0, 10] },
    },
  },
  backstep: {
    blend: 4,
    burst: true,
    keys: {
      0: { ...stance(), hip: [0, -0.2], chest: [22, 30] },
      0.14: { hip: [-0.04, -0.08], pelvis: [10, 28], chest: [24, 36], off: [0, 0.85, 0.05], shield: [46, 8], hand: [-60, 0.8, 0.14], blade: [28, 10], footL: [0.24, 0.04, 46], footR: [-0.5, 0.14, 24] },
      0.36: { hip: [0, 0.04], pelvis: [18, 28], chest: [30, 38], head: [10, 10], footL: [-0.22, 0.2, 44], footR: [-1.1, 0.2, 30] },
      0.58: { hip: [0, -0.16], footL: [-0.8, 0.1, 20], footR: [-1.7, 0, 34] },
      0.76: { hip: [-0.06, -0.3], pelvis: [16, 30], chest: [28, 36], head: [16, 10], off: [-22, 0.78, 0.05], footL: [FRONT - 1.5, 0, 0], footR: [BACK - 1.5, 0, 12] },
      1: { ...stance(-1.5), hip: [-0.02, -0.16] },
    },
  },
  rest: {
    blend: 12,
    keys: {
      0: stance(),
      0.13: { hip: [-0.04, -0.16], hand: [8, 0.8, 0.06], blade: [-48, 12], footL: [0.52, 0, 0], footR: [-0.36, 0.07, 40] },
      0.3: KNEELING,
      0.44: { hip: [-0.09, -0.48], chest: [24, 14], head: [52, 2] },
      0.68: { ...KNEELING, chest: [20, 14], head: [46, 2] },
      0.78: { hip: [0, -0.4], chest: [24, 20], head: [2, 8], footR: [-0.46, 0, 66] },
      0.9: { hand: [-40, 0.85, 0.08], blade: [-44, 10], footL: [0.56, 0, 0], footR: [-0.3, 0.06, 30] },
      1: { ...stance(), blade: [-26, 10], footL: [0.5, 0, 0] },
    },
  },
};
