import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const ATTACKS: Clips = {
  // The tell is a bow drawn backwards, with the flask shining at its top.
  hurl: {
    blend: 7,
    tell: 'flask',
    keys: {
      0: stance(),
      0.11: { hip: [-0.06, -0.14], chest: [34, 26], head: [44, 0], off: [-62, 0.36, 0.16], flask: [0, 0], footR: [BACK, 0, 0] },
      0.17: { off: [-50, 0.42, 0.14], flask: [1, 0] },
      0.3: { chest: [10, 10], head: [-10, 4], off: [40, 0.8, 0], footR: [-0.24, 0.08, 20] },
      0.5: { hip: [-0.18, -0.1], pelvis: [-12, -6], chest: [-24, -22], head: [2, 0], bristle: [0.6], hand: [-6, 0.94, 0.06], blade: [36, 6], off: [112, 1, -0.04], flask: [1, 20], footL: [FRONT, 0, -14], footR: [-0.36, 0, 0] },
      0.84: { hip: [-0.24, -0.14], pelvis: [-18, -12], chest: [-38, -32], head: [0, 0], bristle: [1], hand: [8, 0.98, 0.06], blade: [54, 6], off: [126, 1, -0.04], flask: [1, 44], footL: [0.56, 0.18, 10], footR: [-0.36, 0, 0] },
      0.91: { off: [92, 0.96, 0] },
      0.97: { off: [25, 0.72, 0.06] },
      0.98: { flask: [1, -30] },
      1: { hip: [-0.08, -0.12], pelvis: [2, 14], chest: [6, 28], head: [-8, 6], hand: [-90, 0.8, 0.16], blade: [-40, 10], flask: [0, -30], footL: [0.62, 0, -6] },
      2: { hip: [0.1, -0.22], pelvis: [22, 26], chest: [56, 48], head: [4, 8], hand: [-168, 0.92, 0.16], blade: [-130, 12], off: [-52, 0.98, 0.1], footL: [0.62, 0, 0], footR: [-0.36, 0, 44] },
      2.16: { hip: [0.12, -0.25], chest: [62, 52], hand: [-182, 0.94, 0.16], blade: [-150, 12], off: [-84, 0.96, 0.12], bristle: [0.3] },
      // He watches it fly.
      2.42: { hip: [0.08, -0.2], chest: [50, 36], head: [-14, 8], cock: [0], off: [-78, 0.86, 0.06], footR: [-0.36, 0, 36] },
      2.48: { cock: [30] },
      2.62: { footL: [0.62, 0, 0], footR: [-0.2, 0.08, 36] },
      2.74: { head: [0, 8], cock: [28], footR: [BACK, 0, 0] },
      2.86: { footL: [0.5, 0.06, 14] },
      3: stance(),
    },
  },
  // He shrinks behind one wing with the sickle hooked high, and lashes out from under it.
  slash: {
    blend: 7,
    trail: [0.86, 2],
    keys: {
      0: stance(),
      0.22: { hip: [-0.12, -0.16], hand: [10, 0.6, 0.2], blade: [60, 14], off: [-10, 0.6, 0.1], footR: [-0.22, 0.06, 20] },
      0.5: { hip: [-0.2, -0.34], pelvis: [14, 34], chest: [22, 62], head: [14, 4], bristle: [1], hand: [118, 0.92, 0.14], blade: [128, 6], off: [6, 0.66, 0.16], footL: [FRONT, 0, 0], footR: [-0.34, 0, 16] },
      0.83: { hip: [-0.22, -0.36], pelvis: [10, 40], chest: [12, 74], hand: [134, 0.94, 0.14], blade: [156, 6], off: [12, 0.7, 0.16], footL: [0.56, 0.14, 10], footR: [-0.34, 0, 26] },
      1: { hip: [-0.1, -0.24], pelvis: [14, 6], chest: [28, -8], head: [6, 6], hand: [-6, 0.7, 0.04], blade: [20, 4], off: [-110, 0.8, -0.16], footL: [0.92, 0, -8], footR: [-0.26, 0.05, 40] },
      2: { hip: [-0.04, -0.34], pelvis: [26, -10], chest: [58, -34], head: [30, 0], hand: [-82, 0.94, -0.06], blade: [-84, -12], off: [-176, 0.94, -0.2], footL: [0.92, 0, 0], footR: [-0.14, 0, 54] },
      2.2: { hip: [-0.02, -0.36], chest: [62, -40], hand: [-104, 0.92, -0.08], blade: [-116, -14], off: [-190, 0.96, -0.2] },
      2.45: { hip: [-0.06, -0.3], chest: [52, -22], head: [-4, 8], bristle: [0.6], off: [-160, 0.9, -0.2], footR: [-0.14, 0, 50] },
      2.7: { hip: [-0.12, -0.12], chest: [22, 14], hand: [-92, 0.86, 0.14], blade: [-50, 20], footR: [0.14, 0.12, 40] },
      3: stance(0.45),
    },
  },
};
