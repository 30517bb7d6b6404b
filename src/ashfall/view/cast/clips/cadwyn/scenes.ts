import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, EFFIGY, FRONT, stance } from './poses.ts';

/** Doubled over, and clawing at the rust with his head in its shadow. */
const BUCKLED: Key = {
  hip: [-0.14, -0.62],
  pelvis: [30, 6],
  chest: [66, -10],
  head: [74, -10],
  hand: [-76, 0.9, 0.2],
  blade: [-24, 16],
  off: [-10, 0.34, 0.16],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const CADWYN_SCENES: Clips = {
  // The head lifts. He climbs his sword, tears it out of the road, and salutes as he once did.
  entrance: {
    thuds: [1.66, 2.12, 2.9],
    keys: {
      0: EFFIGY,
      0.2: { head: [36, 0], chest: [14, 4] },
      0.25: { head: [24, 12], chest: [12, 8] },
      0.42: { head: [28, 8], chest: [14, 4] },
      0.78: { ...EFFIGY, chest: [8, 4], head: [-6, 0], hand: [-1, 0.77, -0.24] },
      1.05: { hip: [-0.1, -0.62], pelvis: [14, 6], chest: [30, 4], head: [10, 0], hand: [6, 0.54, -0.24], footR: [-0.72, 0, 70] },
      1.35: { hip: [-0.08, -0.42], pelvis: [22, 6], chest: [38, 4], head: [26, 0], hand: [-12, 0.44, -0.24], footR: [-0.7, 0, 50] },
      1.5: { footR: [-0.48, 0.05, 44] },
      1.66: { hip: [-0.06, -0.16], pelvis: [8, 8], chest: [18, 6], head: [8, 0], hand: [-38, 0.74, -0.24], footR: [BACK, 0, 0] },
      1.95: { hip: [-0.08, -0.26], pelvis: [14, 8], chest: [28, 6], head: [16, 0], hand: [-30, 0.58, -0.24], blade: [-90, 0], off: [-30, 0.6, 0.2], grip: [1], bury: [0.5] },
      2.12: { hip: [-0.1, -0.04], pelvis: [-4, 14], chest: [-12, 20], head: [-10, 6], hand: [22, 0.8, -0.06], blade: [-70, 6], grip: [0.2], bury: [0] },
      2.4: { hip: [-0.06, -0.05], pelvis: [0, 14], chest: [-2, 14], head: [0, 4], hand: [-14, 0.5, -0.14], blade: [92, 0], off: [-104, 0.95, -0.2], grip: [0] },
      2.7: { hip: [-0.06, -0.04], chest: [-5, 14], hand: [-8, 0.5, -0.14], blade: [95, 0] },
      2.88: { hip: [0, -0.24], chest: [28, 26], head: [12, 8], hand: [-84, 0.96, 0.2], blade: [-34, 14] },
      3: stance(),
    },
  },
  // He has been woken before, and comes up in one heave.
  alert: {
    blend: 5,
    thuds: [0.7],
    keys: {
      0: EFFIGY,
      0.25: { hip: [-0.08, -0.54], pelvis: [18, 6], chest: [32, 4], head: [0, 0], hand: [0, 0.5, -0.24], blade: [-90, 0], grip: [1], bury: [0.5], footR: [-0.72, 0, 60] },
      0.5: { footR: [-0.46, 0.08, 36] },
      0.68: { hip: [-0.08, -0.08], pelvis: [0, 16], chest: [2, 26], hand: [-24, 0.66, 0], blade: [-56, 6], grip: [0.1], bury: [0], footR: [BACK, 0, 0] },
      1: stance(),
    },
  },
  // The rust doubles him up, shakes him, and bursts out.
  rage: {
    blend: 8,
    jolt: -20,
    thuds: [0.4],
    keys: {
      0: stance(),
      0.14: { hip: [-0.14, -0.12], pelvis: [-6, 20], chest: [-14, 36], head: [-24, 14], off: [-40, 0.7, -0.2], footR: [-0.4, 0.08, 20] },
      0.4: { ...BUCKLED, footR: [-0.6, 0, 56] },
      0.52: { chest: [60, 4], head: [62, 14] },
      0.62: { chest: [70, -16], head: [80, -18] },
      0.71: { chest: [63, 4], head: [66, 14] },
      0.79: { chest: [73, -18], head: [84, -18] },
      0.86: { chest: [68, 0], head: [74, 10] },
      0.94: { ...BUCKLED, hip: [-0.16, -0.72], chest: [78, -10], head: [90, -6], footR: [-0.6, 0, 60] },
      1.4: { hip: [0.08, -0.12], pelvis: [-16, 14], chest: [-42, 30], head: [-56, 10], hand: [-160, 1, 0.4], blade: [-130, 40], off: [44, 1, -0.4], footR: [-0.6, 0, 24] },
      2.1: { hip: [0.04, -0.18], chest: [-34, 34], head: [-48, 18], hand: [-168, 1, 0.36], blade: [-160, 24], off: [54, 0.94, -0.4] },
      2.42: { hip: [0.06, -0.15], pelvis: [-14, 16], chest: [-38, 28], head: [-54, 4], hand: [-172, 1, 0.36], blade: [-166, 22], off: [58, 0.9, -0.4], footR: [-0.6, 0, 24] },
      2.62: { blade: [-90, 60], footR: [-0.4, 0.08, 20] },
      2.78: { hip: [0, -0.28], pelvis: [12, 18], chest: [32, 20], head: [4, 6], hand: [-76, 0.9, 0.16], blade: [-22, 12], off: [-84, 0.9, -0.2], footR: [BACK, 0, 0] },
      3: stance(),
    },
  },
  // He reels, tries to raise the sword once more, and goes back to his vigil.
  death: {
    blend: 6,
    jolt: -38,
    burst: true,
    room: -0.9,
    thuds: [0.42, 1.26, 1.7],
    keys: {
      0: stance(),
      0.14: { hip: [-0.14, -0.08], pelvis: [-14, 24], chest: [-38, 42], head: [-54, 22], hand: [-116, 1, 0.34], blade: [-46, 34], off: [24, 1, -0.3], footL: [FRONT, 0, -20], footR: [-0.4, 0.1, 16] },
      0.42: { hip: [-0.5, -0.22], pelvis: [-8, 24], chest: [-22, 40], head: [-40, 18], hand: [-96, 0.98, 0.24], blade: [-44, 18], off: [0, 0.8, -0.2], footL: [0.5, 0.1, -8], footR: [-0.86, 0, 6] },
      0.68: { hip: [-0.5, -0.34], pelvis: [18, 12], chest: [44, 10], head: [46, 4], hand: [-64, 0.9, 0], blade: [-38, 4], off: [-64, 0.8, 0], grip: [0], footL: [0.26, 0, 0] },
      1.08: { hip: [-0.54, -0.1], pelvis: [0, 8], chest: [0, 6], head: [-14, 0], hand: [16, 0.76, -0.24], blade: [-84, 0], grip: [1], bury: [0] },
      1.26: { hip: [-0.54, -0.24], pelvis: [12, 6], chest: [24, 4], head: [22, 0], hand: [-32, 0.66, -0.24], blade: [-90, 0], bury: [0.5], footR: [-0.86, 0, 10] },
      1.44: { hip: [-0.54, -0.28], chest: [27, 4], hand: [-28, 0.6, -0.24], footR: [-1, 0.03, 40] },
      1.7: { ...EFFIGY, hip: [-0.54, -0.68], chest: [24, 4], head: [40, 0], hand: [8, 0.6, -0.24], footL: [0.26, 0, 0], footR: [-1.18, 0, 70] },
      1.96: { hip: [-0.54, -0.63], chest: [8, 4], head: [-28, 0], hand: [-1, 0.76, -0.24], off: [-10, 0.7, 0.1], grip: [1] },
      2.3: { hip: [-0.54, -0.68], chest: [28, 4], head: [56, 0], hand: [10, 0.56, -0.24], off: [-86, 0.96, -0.1], grip: [0] },
    },
  },
};
