import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, LUMBERING, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const BEARER_ATTACKS: Clips = {
  // The tell is wide: the clapper straight out behind, and the free arm straight out ahead.
  swing: {
    ...LUMBERING,
    trail: [0.87, 2.05],
    thuds: [2.24],
    keys: {
      0: stance(),
      0.18: { hip: [0, -0.22], chest: [44, 20], hand: [-122, 1, 0.14], blade: [-152, 10], off: [-56, 0.8, 0], footR: [-0.36, 0.08, 16] },
      0.3: { footR: [-0.52, 0, 6] },
      0.5: { hip: [-0.24, -0.38], pelvis: [14, 32], chest: [26, 42], head: [0, 6], hand: [-128, 1, 0.26], blade: [-168, 10], off: [-8, 0.98, 0.1], footL: [FRONT, 0, -8] },
      0.84: { hip: [-0.3, -0.26], pelvis: [-2, 42], chest: [2, 56], hand: [-122, 1, 0.24], blade: [-168, 2], off: [14, 0.96, 0.14], footL: [0.74, 0.3, -12], footR: [-0.52, 0, 20] },
      0.905: { blade: [-158, 54] },
      0.935: { hand: [-96, 0.5, 0.76], blade: [-90, 70] },
      0.962: { blade: [-24, 54] },
      1: { hip: [-0.18, -0.36], pelvis: [20, 6], chest: [40, -8], head: [8, 2], hand: [-52, 0.56, 0.16], blade: [-4, 18], off: [-110, 0.8, -0.36], footR: [-0.52, 0, 44] },
      1.1: { footL: [FRONT + 0.6, 0, -6] },
      1.5: { hand: [-48, 0.6, -0.26], blade: [2, -14], footL: [FRONT + 0.6, 0, 0], footR: [-0.3, 0.05, 50] },
      2: { hip: [-0.02, -0.38], pelvis: [24, -20], chest: [48, -42], head: [12, -26], hand: [-56, 0.56, -0.5], blade: [6, -38], off: [-160, 0.95, -0.2], footR: [0.06, 0, 48] },
      2.24: { hip: [0.02, -0.44], pelvis: [26, -16], chest: [58, -38], head: [40, -14], hand: [-70, 0.72, -0.56], blade: [-36, -36], off: [-140, 0.9, -0.2] },
      2.46: { hip: [0, -0.35], chest: [50, -30], head: [46, 0], hand: [-72, 0.8, -0.36], blade: [-42, -30], footR: [0.06, 0, 44] },
      2.66: { hip: [-0.16, -0.22], pelvis: [12, 8], chest: [32, 8], head: [10, 6], hand: [-92, 0.9, 0.14], blade: [-52, 26], off: [-84, 0.9, -0.1], footR: [0.24, 0.08, 26] },
      2.84: { blade: [-100, 36], footR: [BACK + 0.6, 0, 0] },
      3: stance(0.6),
    },
  },
  // The tell is tall: it rears upright, and hangs the clapper from both fists above its head.
  knell: {
    ...LUMBERING,
    trail: [0.93, 1.3],
    quake: true,
    keys: {
      0: stance(),
      0.14: { hip: [-0.16, -0.32], pelvis: [20, 14], chest: [50, 18], head: [20, 8], hand: [-84, 0.92, 0.16], blade: [-128, 30], grip: [0] },
      0.3: { hip: [-0.16, -0.22], chest: [26, 4], hand: [-10, 0.74, -0.2], blade: [-84, 14], off: [-10, 0.7, 0.2], grip: [0.6], slide: [0] },
      0.5: { hip: [-0.1, -0.06], pelvis: [-2, 4], chest: [-4, 0], head: [-22, 0], hand: [50, 0.86, -0.4], blade: [-74, 0], grip: [1], footL: [FRONT, 0, 0], footR: [BACK, 0, 0] },
      0.88: { hip: [-0.04, 0.02], pelvis: [-6, 4], chest: [-12, 0], head: [-30, 0], hand: [60, 0.92, -0.4], blade: [-70, 0], footL: [FRONT, 0, 14], footR: [BACK, 0, 26] },
      1: { hip: [-0.22, -0.42], pelvis: [22, 4], chest: [34, 0], head: [18, 0], hand: [-12, 0.68, -0.4], blade: [-86, 0], footL: [FRONT, 0, 0], footR: [BACK, 0, 20] },
      1.7: { hip: [-0.24, -0.54], pelvis: [28, 4], chest: [46, 0], head: [48, 0], hand: [4, 0.58, -0.4] },
      2.14: { hip: [-0.22, -0.46], chest: [40, 0], hand: [-4, 0.62, -0.4] },
      2.32: { hip: [-0.22, -0.5], chest: [45, 0], head: [54, 8], hand: [1, 0.57, -0.4] },
      2.5: { hip: [-0.22, -0.46], pelvis: [24, 4], chest: [40, 0], head: [36, 0], hand: [-4, 0.62, -0.4], blade: [-86, 0], off: [-20, 0.7, 0.2], grip: [1], footR: [BACK, 0, 20] },
      2.68: { hip: [-0.22, -0.2], pelvis: [8, 12], chest: [20, 14], head: [0, 6], hand: [-48, 0.72, 0.1], blade: [-70, 20], grip: [0] },
      2.84: { hand: [-90, 0.88, 0.2], blade: [-104, 42] },
      3: stance(),
    },
  },
};
