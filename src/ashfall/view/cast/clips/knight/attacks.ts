// Each reaches its tell by half the wind-up, drifts, and strikes in the last few ticks. Contact is keyed at time 1,
// the first active tick, because that is the pose that hit-stop freezes.
import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

const CUT_DOWN: Key = {
  hip: [0.1, -0.26],
  pelvis: [24, -4],
  chest: [40, -20],
  head: [20, -4],
  hand: [-50, 0.98, -0.04],
  blade: [-17, -20],
  off: [-155, 0.92, -0.12],
  shield: [70, -38],
};

const CUT_UP: Key = {
  hip: [0.06, -0.1],
  pelvis: [4, 30],
  chest: [-10, 56],
  head: [-4, 14],
  hand: [92, 0.94, 0.1],
  blade: [124, 12],
  off: [-55, 0.75, -0.05],
  shield: [45, -10],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const KNIGHT_ATTACKS: Clips = {
  // A downward cut.
  light1: {
    trail: [0.8, 2.1],
    keys: {
      0: stance(),
      0.22: { hand: [15, 0.55, 0.2], blade: [84, 14], footL: [FRONT, 0, 0] },
      0.5: { hip: [-0.12, -0.15], pelvis: [-2, 44], chest: [-8, 62], head: [6, 14], hand: [112, 0.58, 0.2], blade: [128, 12], off: [-10, 0.95, 0], shield: [45, 4] },
      0.75: { hip: [-0.08, -0.15], chest: [-10, 70], hand: [130, 0.6, 0.22], blade: [146, 24], footL: [0.62, 0.1, -10], footR: [BACK, 0, 4] },
      1: { hip: [0.04, -0.2], pelvis: [14, 12], chest: [24, 8], hand: [14, 0.96, 0.04], blade: [20, 4], footL: [1, 0, -12] },
      1.35: { chest: [34, -12], hand: [-24, 1, 0], blade: [-7, -4], footL: [1, 0, 0] },
      2: { ...CUT_DOWN, footR: [BACK, 0, 42] },
      2.3: { ...CUT_DOWN, hip: [0.11, -0.28], chest: [43, -24], hand: [-60, 0.96, -0.04], blade: [-20, -26], footR: [BACK, 0, 42] },
      2.62: { footR: [0, 0.07, 30], footL: [1, 0, 0] },
      3: { ...stance(0.4), footL: [1, 0, 0] },
    },
  },
  // A rising cut.
  light2: {
    trail: [0.8, 2.1],
    keys: {
      0: stance(),
      0.25: { blade: [-70, 62], footR: [BACK, 0, 10] },
      0.52: { hip: [-0.06, -0.26], pelvis: [20, 36], chest: [34, 60], head: [8, 10], hand: [-138, 0.92, 0.14], blade: [-158, 14], off: [-8, 0.85, 0], shield: [45, -4], footR: [-0.15, 0, 20], footL: [FRONT, 0, 0] },
      0.72: { hip: [0, -0.29], chest: [38, 66], hand: [-148, 0.95, 0.14], blade: [-168, 14], footL: [0.8, 0.1, 0] },
      0.86: { blade: [-100, 78] },
      1: { hip: [0.02, -0.27], pelvis: [20, 8], chest: [26, 8], hand: [-26, 0.94, 0], blade: [6, 4], footL: [1.02, 0, -8] },
      1.4: { chest: [16, -10], hand: [12, 1, -0.02], blade: [36, 0], off: [-120, 0.75, -0.1], footL: [1.02, 0, 0] },
      2: { hip: [0.14, -0.1], pelvis: [10, 4], chest: [-2, 4], head: [-10, 4], hand: [60, 1, 0.05], blade: [82, 6], footR: [-0.15, 0, 50] },
      2.3: { ...CUT_UP, footR: [-0.15, 0, 46] },
      2.65: { hand: [-10, 0.62, 0.2], blade: [62, 12], footR: [0.05, 0.07, 30] },
      3: { ...stance(0.45), footL: [1.02, 0, 0] },
    },
  },
  // A thrust from above the shoulder.
  light3: {
    trail: [0.8, 1.8],
    keys: {
      0: stance(),
      0.22: { hand: [20, 0.6, 0.2], blade: [50, 8] },
      0.5: { hip: [-0.18, -0.27], pelvis: [4, 50], chest: [2, 74], head: [14, 12], hand: [112, 1, 0.16], blade: [12, -4], off: [-24, 0.95, 0], shield: [45, -6], footR: [-0.25, 0, 0], footL: [FRONT, 0, 0] },
      0.76: { hip: [-0.18, -0.3], chest: [4, 80], hand: [122, 1, 0.16], blade: [8, -4], footL: [0.72, 0.1, -10], footR: [-0.25, 0, 6] },
      0.88: { hand: [84, 0.55, 0.2] },
      1: { hip: [0.1, -0.3], pelvis: [24, 0], chest: [30, -16], hand: [12, 0.92, 0.04], footR: [-0.25, 0, 46] },
      1.3: { footL: [1.22, 0, -10], footR: [-0.18, 0.04, 60] },
      1.5: { hip: [0.14, -0.36], pelvis: [34, -18], chest: [42, -46], head: [8, -8], hand: [6, 1, 0], blade: [0, 0], off: [-170, 0.95, -0.08], shield: [70, -50], footL: [1.22, 0, 0] },
      1.9: { footR: [-0.1, 0, 58] },
      2.3: { hip: [0.12, -0.38], pelvis: [32, -16], chest: [40, -42], hand: [0, 0.98, 0], blade: [-3, 0], off: [-160, 0.9, -0.08], footR: [-0.1, 0, 58] },
      2.65: { footR: [0.15, 0.09, 40] },
      3: { ...stance(0.6), footL: [1.22, 0, 0] },
    },
  },
  heavy: {
    trail: [0.86, 2],
    keys: {
      0: stance(),
      0.2: { hip: [-0.1, -0.26], pelvis: [14, 44], chest: [26, 62], hand: [-130, 0.9, 0.16], blade: [-110, 50], off: [-20, 0.8, 0] },
      0.42: { hip: [-0.2, -0.22], hand: [-195, 0.92, 0.14], blade: [-185, 14], footL: [FRONT, 0, 0] },
      0.64: { hip: [-0.12, -0.02], pelvis: [-14, 36], chest: [-30, 48], head: [-4, 12], hand: [-258, 0.96, 0.06], blade: [-170, 6], off: [30, 0.98, 0], shield: [45, 26], footL: [0.45, 0.44, 20], footR: [BACK, 0, 10] },
      0.84: { hip: [0, -0.02], pelvis: [-4, 26], chest: [-32, 40], hand: [-264, 0.92, 0.06], blade: [-138, 4], footL: [0.95, 0.3, -10] },
      1: { hip: [0.06, -0.2], pelvis: [20, 4], chest: [26, -2], hand: [-342, 1, 0], blade: [-336, 0] },
      1.1: { footR: [-0.08, 0.07, 60] },
      1.12: { footL: [1.35, 0, -6] },
      1.5: { hip: [0.1, -0.46], pelvis: [34, -6], chest: [54, -18], head: [40, 0], hand: [-400, 1, 0], blade: [-388, 0], off: [-175, 0.95, -0.1], shield: [70, -50], footL: [1.35, 0, 0], footR: [0.05, 0, 62] },
      1.85: { hip: [0.1, -0.5], chest: [58, -20] },
      2.15: { hip: [0.1, -0.41], chest: [46, -14] },
      2.42: { hip: [0.08, -0.44], pelvis: [31, -4], chest: [49, -12], head: [22, 0], hand: [-408, 0.98, 0], blade: [-388, 0], off: [-150, 0.8, -0.1], shield: [65, -45], footR: [0.05, 0, 62] },
      2.72: { hip: [0.06, -0.22], hand: [-440, 0.9, 0.06], blade: [-376, 8], footR: [0.3, 0.08, 36] },
      3: { ...stance(0.7), hand: [-440, 0.86, 0.08], blade: [-344, 8], footL: [1.35, 0, 0] },
    },
  },
};
