import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, STUCK, stance, WRENCH } from './poses.ts';

// Each hit of a string ends in the pose from which the next begins.

/** The forehand has carried the blade round to his left. */
// biome-ignore format: one pose to a line
const WRAPPED: Key = { hip: [0.04, -0.36], pelvis: [16, -22], chest: [36, -58], head: [14, -10], hand: [-30, 0.7, -0.42], blade: [20, -66], off: [-140, 0.9, -0.2] };
/** The backhand has thrown it up over his right. */
// biome-ignore format: one pose to a line
const FLUNG: Key = { hip: [0.04, -0.18], pelvis: [0, 30], chest: [-6, 50], head: [-4, 12], hand: [52, 0.96, 0.3], blade: [70, 18], off: [-110, 0.9, -0.2] };
/** The rising cut has lifted him on to his toes. */
// biome-ignore format: one pose to a line
const RISEN: Key = { hip: [0.06, -0.06], pelvis: [-4, -6], chest: [-14, -16], head: [-16, 0], hand: [80, 0.98, 0.04], blade: [104, 0], off: [-140, 0.95, -0.2], grip: [0] };

// biome-ignore format: one key to a line, like an exposure sheet
export const CADWYN_STRINGS: Clips = {
  // The tell is a signpost: upright, with the blade level and far behind his shoulder.
  sweep1: {
    trail: [0.86, 2.4],
    keys: {
      0: stance(),
      0.22: { hip: [-0.08, -0.24], chest: [22, 46], hand: [-120, 0.92, 0.36], blade: [-80, 62], off: [-60, 0.8, -0.06] },
      0.5: { hip: [-0.2, -0.18], pelvis: [0, 42], chest: [0, 76], head: [4, 10], hand: [-180, 0.98, 0.14], blade: [-180, 8], off: [-24, 0.72, 0.1], footR: [BACK, 0, 0] },
      0.84: { hip: [-0.14, -0.24], pelvis: [4, 40], chest: [-4, 90], hand: [-186, 1, 0.08], blade: [-186, -2], off: [-14, 0.8, 0.1], footR: [0.1, 0.12, 40] },
      0.93: { hand: [-280, 0.5, 0.66], blade: [-250, 58] },
      1: { hip: [-0.08, -0.32], pelvis: [12, -4], chest: [20, -10], head: [8, 0], hand: [-380, 0.86, 0.1], blade: [-360, 8], off: [-120, 0.85, -0.24], footL: [FRONT, 0, 10], footR: [1.1, 0.1, 0] },
      1.5: { footR: [1.42, 0, 0] },
      2: { hip: [0.06, -0.42], chest: [40, -48], hand: [-402, 0.9, -0.3], blade: [-378, -34] },
      3: { ...WRAPPED, hand: [-390, 0.7, -0.42], blade: [-340, -66], footL: [FRONT, 0, 30], footR: [1.42, 0, 0] },
    },
  },
  // The tell is a woodcutter: wound the other way, with the blade slanting up behind his left ear. It wheels under and rises.
  sweep2: {
    trail: [0.85, 2.6],
    blend: 5,
    keys: {
      0: { ...WRAPPED, footL: [0.02, 0, 30], footR: [FRONT, 0, 0] },
      0.42: { hip: [-0.06, -0.26], pelvis: [6, -30], chest: [8, -72], head: [6, -12], hand: [34, 0.56, -0.36], blade: [128, -18], off: [-130, 0.95, -0.14], footL: [0.02, 0, 14] },
      0.83: { hip: [-0.14, -0.24], pelvis: [2, -30], chest: [0, -84], hand: [48, 0.56, -0.38], blade: [142, -16], footL: [0.46, 0.14, 30] },
      0.92: { hip: [-0.12, -0.44], chest: [26, -66], hand: [-56, 0.72, -0.46], blade: [250, -56] },
      1: { hip: [-0.1, -0.4], pelvis: [12, 0], chest: [22, -14], head: [8, 0], hand: [-26, 0.88, 0], blade: [356, -4], off: [-100, 0.9, -0.24], footL: [1.2, 0.08, 0], footR: [FRONT, 0, 10] },
      1.5: { footL: [1.42, 0, 0] },
      2: { hip: [0.04, -0.26], chest: [4, 30], hand: [26, 0.96, 0.2], blade: [404, 12] },
      3: { ...FLUNG, blade: [430, 18], footL: [1.42, 0, 0], footR: [FRONT, 0, 30] },
    },
  },
  // The tell is his back: he has turned right away, and the blade slants up over the knight.
  sweep3: {
    trail: [0.84, 2.1],
    blend: 5,
    thuds: [2.14],
    keys: {
      0: { ...FLUNG, whirl: [0], footL: [FRONT, 0, 0], footR: [0.02, 0, 30], bury: [0] },
      0.22: { hip: [0.1, -0.2], footL: [0.4, 0.02, 20], footR: [0.1, 0.16, 40] },
      0.46: { hip: [0.16, -0.34], pelvis: [16, 24], chest: [30, 46], head: [6, 70], hand: [148, 0.96, 0.16], blade: [132, 6], off: [-40, 0.9, -0.1], whirl: [172], footL: [0.8, 0, 0], footR: [-0.14, 0, 20] },
      0.8: { hip: [0.3, -0.44], pelvis: [20, 28], chest: [36, 56], head: [6, 76], hand: [142, 0.98, 0.16], blade: [126, 6], whirl: [186], footL: [1, 0.06, 20], footR: [0.42, 0, 20] },
      0.93: { hip: [0, -0.28], chest: [10, 50], hand: [130, 0.6, 0.6], blade: [140, 62], whirl: [296], footL: [0.9, 0.16, 10], footR: [0.5, 0.03, 30] },
      1: { hip: [-0.18, -0.42], pelvis: [16, 0], chest: [28, -8], head: [10, 0], hand: [-20, 0.9, 0.06], blade: [-6, 4], off: [-150, 0.96, -0.24], whirl: [360], footL: [1.6, 0.06, 0], footR: [0.2, 0, 40] },
      1.5: { footL: [1.82, 0, 0], footR: [0.2, 0, 56] },
      2: { hip: [-0.04, -0.58], pelvis: [30, -18], chest: [56, -50], head: [34, -8], hand: [-52, 0.98, -0.3], blade: [-24, -20], footR: [0.36, 0.02, 66] },
      2.14: { hip: [0.12, -0.68], pelvis: [36, -20], chest: [70, -54], head: [60, -8], hand: [-68, 0.96, -0.34], blade: [-32, -22], off: [-170, 0.9, -0.2], footR: [0.42, 0, 68], bury: [0.1] },
      2.34: { hip: [0.06, -0.6], chest: [58, -36], off: [-96, 0.96, -0.16] },
      2.58: { hip: [0.08, -0.64], pelvis: [32, -12], chest: [64, -32], head: [72, 0], hand: [-68, 0.98, -0.26], blade: [-32, -18], off: [-84, 0.98, -0.14], footR: [0.42, 0, 68] },
      2.82: { hip: [0, -0.28], chest: [30, 10], head: [16, 6], blade: [-38, -6], footR: [0.68, 0.08, 36] },
      3: stance(1.1),
    },
  },
  // The tell is a plough: bent double and running, with the point dragging behind.
  upcut: {
    trail: [0.86, 2.5],
    keys: {
      0: stance(),
      0.2: { hip: [-0.1, -0.24], chest: [36, 36], hand: [-110, 0.96, 0.3], blade: [-84, 56], footR: [-0.4, 0.08, 30] },
      0.46: { hip: [0.1, -0.3], pelvis: [46, 20], chest: [76, 40], head: [30, 8], hand: [-150, 1, 0.16], blade: [-140, 8], off: [-50, 0.6, 0], footL: [FRONT, 0, 0], footR: [-0.56, 0, 44] },
      0.58: { hip: [0.18, -0.36], footR: [-0.56, 0, 56] },
      0.7: { hip: [0.14, -0.26], footL: [FRONT, 0, 10], footR: [0.4, 0.26, 50] },
      0.8: { footL: [FRONT, 0, 44], footR: [1.24, 0, 0] },
      0.87: { hip: [0.06, -0.44], pelvis: [44, 18], chest: [74, 46], hand: [-146, 1, 0.18], blade: [-146, 10], off: [-30, 0.7, 0] },
      0.94: { hand: [-92, 0.92, 0.34], blade: [-80, 54], footL: [1.3, 0.2, 30] },
      1: { hip: [0, -0.38], pelvis: [20, 0], chest: [32, -10], head: [8, 0], hand: [-42, 0.96, 0.08], blade: [-12, 6], off: [-120, 0.9, -0.2], footL: [1.9, 0.12, 0], footR: [1.24, 0, 10] },
      1.6: { footL: [2.32, 0, 0] },
      2: { hip: [0.06, -0.14], chest: [-4, -22], hand: [48, 0.98, 0.04], blade: [66, 0] },
      3: { ...RISEN, footL: [2.32, 0, 0], footR: [1.24, 0, 40] },
    },
  },
  // The tell is a drawn bow: arched backwards, with the sword hanging down behind him.
  downcut: {
    trail: [0.86, 1.7],
    quake: true,
    blend: 5,
    keys: {
      0: { ...RISEN, footL: [FRONT, 0, 0], footR: [-0.36, 0, 40] },
      0.2: { hand: [104, 0.9, -0.1], blade: [160, 0], off: [-250, 0.8, 0], grip: [0.4] },
      0.45: { hip: [0.06, -0.2], pelvis: [-14, 8], chest: [-32, 8], head: [-6, 2], hand: [122, 0.84, -0.22], blade: [218, 0], grip: [1], footL: [FRONT, 0, 0], footR: [-0.36, 0, 10] },
      0.6: { footL: [FRONT, 0, 0] },
      0.84: { hip: [0, -0.14], pelvis: [-18, 8], chest: [-42, 8], head: [-10, 2], hand: [130, 0.86, -0.22], blade: [232, 0], footL: [1.06, 0.3, 0], footR: [-0.36, 0, 36] },
      0.94: { hand: [66, 0.95, -0.22], blade: [104, 0], bury: [0] },
      1: { hip: [0, -0.44], pelvis: [20, 0], chest: [38, -4], head: [16, 0], hand: [-24, 0.9, -0.2], blade: [-20, 0], footL: [1.52, 0, -4], footR: [-0.3, 0.02, 56] },
      1.5: { ...STUCK, hip: [0.06, -0.72], chest: [70, -4], hand: [-38, 0.74, -0.2], footL: [1.52, 0, 0], footR: [0.06, 0, 68] },
      2.14: { hip: [0.02, -0.62], chest: [56, -4], hand: [-44, 0.84, -0.2] },
      2.54: { ...STUCK, hip: [0.02, -0.66], head: [70, 6], footR: [0.06, 0, 68] },
      2.75: { ...WRENCH, footR: [0.3, 0.08, 40] },
      2.87: { hand: [-78, 0.76, 0.04], blade: [-16, 6], grip: [0.2], footR: [BACK + 0.8, 0, 0] },
      3: { ...stance(0.8), off: [-456, 0.93, -0.14] },
    },
  },
};
