import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, STOOP, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const MOVEMENT: Clips = {
  // The body sways, but the head moves as a bird's does: in jerks, and is still between them.
  idle: {
    seconds: 3.4,
    loop: true,
    blend: 14,
    calm: 'muttering',
    keys: {
      0: stance(),
      0.16: { head: [8, 8], cock: [0] },
      0.19: { head: [-18, 8], cock: [48] },
      0.26: { hip: [-0.1, -0.09], chest: [46, 16], hand: [-78, 0.8, 0.12], blade: [-18, 10], off: [-42, 0.54, 0] },
      0.38: { head: [-16, 8], cock: [50] },
      0.41: { head: [32, 8], cock: [-22] },
      0.52: { hip: [-0.15, -0.04], chest: [38, 22], head: [30, 8], cock: [-24], hand: [-86, 0.85, 0.12], blade: [-30, 10], off: [-52, 0.62, 0] },
      0.55: { head: [-6, 8], cock: [26] },
      0.72: { head: [-8, 8], cock: [28], bristle: [0] },
      0.75: { hip: [-0.12, -0.09], chest: [44, 14], head: [14, 8], cock: [0], bristle: [0.5] },
      0.78: { chest: [43, 26] },
      0.81: { chest: [43, 16], bristle: [0.4] },
    },
  },
  // Until he notices the knight, he prays over a flask, and holds it up to the light.
  muttering: {
    seconds: 6,
    loop: true,
    blend: 30,
    keys: {
      0: { ...stance(), hip: [-0.1, -0.1], chest: [34, 14], head: [34, 0], hand: [-100, 0.92, 0.1], blade: [-70, 10], off: [-54, 0.8, 0.12], flask: [1, 0] },
      0.05: { head: [42, 0] },
      0.09: { head: [33, 0] },
      0.13: { head: [43, 0] },
      0.18: { hip: [-0.05, -0.13], chest: [42, 10], head: [35, 0], off: [-50, 0.78, 0.12], flask: [1, 16] },
      0.22: { head: [44, 0] },
      0.27: { head: [34, 0], flask: [1, -16] },
      0.31: { head: [43, 0] },
      0.36: { hip: [-0.1, -0.1], chest: [33, 14], head: [33, 0], flask: [1, 14] },
      0.41: { head: [42, 0], cock: [0], off: [-54, 0.8, 0.12] },
      0.54: { hip: [-0.04, -0.05], chest: [12, 24], head: [-20, 0], cock: [4], off: [36, 0.92, 0.06], flask: [1, -8] },
      0.62: { cock: [4], flask: [1, 22] },
      0.64: { cock: [32] },
      0.68: { flask: [1, -22] },
      0.76: { chest: [10, 26], head: [-24, 0], cock: [34], off: [40, 0.9, 0.06], flask: [1, 14] },
      0.9: { chest: [34, 14], head: [40, 0], cock: [0], off: [-52, 0.8, 0.12] },
    },
  },
  // He stalks like a wading bird: knees high, and the beak thrust out at each step.
  walk: {
    seconds: 0.9,
    loop: true,
    blend: 12,
    still: 'idle',
    backing: 'hop',
    gait: {
      stride: 1.5,
      pace: 1.7,
      step: [[0, 0.54, 0, 6], [0.1, 0.39, 0, 0], [0.38, -0.03, 0, 4], [0.56, -0.3, 0, 40], [0.7, -0.12, 0.18, 70], [0.86, 0.42, 0.2, 44], [1, 0.54, 0, 6]],
    },
    keys: {
      0: { ...STOOP, hip: [-0.02, -0.12], pelvis: [10, 18], chest: [48, 12], head: [0, 6], hand: [-76, 0.8, 0.12], blade: [-18, 10], off: [-64, 0.56, 0] },
      0.1: { hip: [-0.02, -0.14] },
      0.32: { hip: [-0.06, -0.05], chest: [32, 20], head: [14, 6] },
      0.5: { hip: [-0.02, -0.12], pelvis: [10, 0], chest: [48, 26], head: [0, 6], hand: [-98, 0.86, 0.12], blade: [-40, 10], off: [-44, 0.62, 0] },
      0.6: { hip: [-0.02, -0.14] },
      0.82: { hip: [-0.06, -0.05], chest: [32, 18], head: [14, 6] },
    },
  },
  // Backwards it plays from 1 to 0: he lands at 0.5, gathers, and springs at 0 with his wings half spread.
  hop: {
    seconds: 0.5,
    loop: true,
    blend: 8,
    gait: {
      stride: 1.1,
      pace: 2.1,
      lag: 0.1,
      step: [[0, 0.44, 0, 30], [0.2, 0.22, 0, 0], [0.44, -0.044, 0, 26], [0.6, -0.02, 0.2, 46], [0.8, 0.26, 0.26, 48], [1, 0.44, 0, 30]],
    },
    keys: {
      0: { ...STOOP, hip: [-0.04, -0.06], pelvis: [14, 14], chest: [34, 22], head: [4, 6], cock: [12], bristle: [0.4], hand: [-112, 0.8, 0.26], blade: [-44, 14], off: [-100, 0.76, -0.24] },
      0.2: { hip: [-0.08, -0.27], pelvis: [20, 14], chest: [44, 20], head: [-2, 6], hand: [-96, 0.7, 0.16], blade: [-16, 12], off: [-70, 0.6, -0.1] },
      0.44: { hip: [-0.06, -0.02], chest: [28, 22], hand: [-136, 0.82, 0.3], off: [-132, 0.8, -0.3] },
      0.7: { hip: [-0.04, 0.14], pelvis: [6, 14], chest: [22, 24], head: [14, 6], bristle: [0.7], hand: [-146, 0.86, 0.32], blade: [-78, 16], off: [-150, 0.84, -0.3] },
    },
  },
  // He flaps, to no purpose.
  fall: {
    seconds: 0.4,
    loop: true,
    keys: {
      0: { ...STOOP, hip: [0, 0], chest: [22, 16], head: [34, 6], bristle: [1], hand: [-200, 0.9, 0.3], blade: [-170, 20], off: [-210, 0.9, -0.3], footL: [0.34, 0.24, 40], footR: [0, 0.08, 56] },
      0.5: { chest: [30, 16], hand: [-130, 0.9, 0.36], blade: [-110, 20], off: [-136, 0.9, -0.36], footL: [0.26, 0.12, 46], footR: [0.06, 0.2, 56] },
    },
  },
  // He starts up with every feather on end, and then levels his beak at the knight.
  alert: {
    blend: 5,
    keys: {
      0: stance(),
      0.14: { hip: [-0.08, -0.2], chest: [36, 18], head: [0, 8], footL: [FRONT, 0, 0], footR: [BACK, 0, 0] },
      0.4: { hip: [-0.04, 0.04], pelvis: [-2, 12], chest: [-6, 24], head: [-34, 8], bristle: [1], hand: [-176, 0.94, 0.3], blade: [-130, 16], off: [-186, 0.94, -0.3], footL: [FRONT, 0, 30], footR: [BACK, 0, 36] },
      0.56: { chest: [-2, 24], head: [-30, 8], hand: [-170, 0.94, 0.3], off: [-180, 0.94, -0.3] },
      0.78: { hip: [-0.04, -0.18], pelvis: [16, 12], chest: [50, 18], head: [-4, 8], bristle: [0.8], footL: [FRONT, 0, 0], footR: [BACK, 0, 0] },
      1: stance(),
    },
  },
};
