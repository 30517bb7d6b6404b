import type { Clips } from '../../motion/clip.ts';
import { CROUCH, PLANTED, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const MOVEMENT: Clips = {
  // It pants, weaves and paws at the street, so that the stillness before a pounce is plain.
  idle: {
    seconds: 1.9,
    loop: true,
    blend: 10,
    calm: 'feeding',
    keys: {
      0: stance(),
      0.12: { hip: [-0.45, -0.31], chest: [116, 8], head: [12, 16], jaw: [30] },
      0.25: { hip: [-0.44, -0.26], chest: [106, 12], head: [-4, 26], jaw: [8], pawR: PLANTED.pawR },
      0.36: { hip: [-0.47, -0.3], chest: [110, 14], jaw: [34], pawR: [0.62, 0.2, 66], bristle: [0] },
      0.46: { pawR: [0.68, 0.15, 34], bristle: [0.25] },
      0.52: { hip: [-0.52, -0.25], pelvis: [42, 0], chest: [112, -2], head: [-10, -6], jaw: [6], pawR: PLANTED.pawR },
      0.64: { hip: [-0.53, -0.31], chest: [116, -10], head: [8, -22], jaw: [28], bristle: [0] },
      0.76: { hip: [-0.51, -0.26], chest: [106, -8], head: [2, -16], jaw: [4] },
      0.88: { hip: [-0.49, -0.3], chest: [113, -2], jaw: [26] },
    },
  },
  // Until it notices the knight, it gnaws at the ground, tears something loose and bolts it.
  feeding: {
    seconds: 3.6,
    loop: true,
    blend: 26,
    keys: {
      0: { ...stance(), hip: [-0.44, -0.32], pelvis: [58, 0], chest: [134, 0], head: [44, 10], jaw: [40] },
      0.07: { head: [56, -8], jaw: [6] },
      0.14: { head: [42, 14], jaw: [42] },
      0.21: { hip: [-0.42, -0.34], chest: [138, 4], head: [58, 0], jaw: [4] },
      0.29: { hip: [-0.54, -0.34], chest: [128, -10], head: [54, -26], bristle: [0] },
      0.34: { hip: [-0.52, -0.34], chest: [130, 10], head: [56, 26], bristle: [0.3] },
      0.41: { hip: [-0.58, -0.35], pelvis: [52, 0], chest: [124, -10], head: [52, -22], jaw: [4] },
      0.47: { hip: [-0.56, -0.36], pelvis: [36, 0], chest: [78, 0], head: [-52, 10], jaw: [14], bristle: [0] },
      0.54: { head: [-40, 10], jaw: [58] },
      0.6: { chest: [76, 0], head: [-62, 6], jaw: [4] },
      0.66: { head: [-42, 6], jaw: [46] },
      0.72: { hip: [-0.54, -0.34], pelvis: [38, 0], chest: [82, 0], head: [-54, 0], jaw: [2] },
      0.88: { chest: [122, 0], head: [26, -14], jaw: [14] },
    },
  },
  // A lope: the back gathers as the feet come down, and flings out after the hands.
  walk: {
    seconds: 0.5,
    loop: true,
    blend: 8,
    still: 'idle',
    backing: 'slink',
    gait: {
      stride: 1.75,
      pace: 3.6,
      lag: 0.14,
      pawLag: 0.5,
      centre: -0.42,
      step: [[0, -0.08, 0, 26], [0.18, -0.395, 0, 38], [0.38, -0.745, 0, 74], [0.54, -0.92, 0.22, 118], [0.8, -0.26, 0.2, 44], [1, -0.08, 0, 26]],
    },
    keys: {
      0: { ...CROUCH, hip: [-0.38, -0.3], pelvis: [32, 0], chest: [104, -6], pawL: [0.9, 0, 2], pawR: [0.9, 0, 2] },
      0.2: { hip: [-0.46, -0.27], pelvis: [54, 4], chest: [80, 0], head: [-12, 6], jaw: [44] },
      0.4: { hip: [-0.56, -0.19], pelvis: [76, 6], chest: [96, 8], head: [-8, 0] },
      0.62: { hip: [-0.5, -0.2], pelvis: [66, 0], chest: [122, 4], head: [10, -6], jaw: [12] },
      0.82: { hip: [-0.4, -0.22], pelvis: [40, -6], chest: [126, -4], head: [14, 0] },
    },
  },
  // It gives ground belly down and hissing, each hand with the opposite foot.
  slink: {
    seconds: 0.5,
    loop: true,
    blend: 8,
    gait: {
      stride: 1.05,
      pace: 2.2,
      pawLag: 0.5,
      centre: -0.5,
      step: [[0, -0.22, 0, 34], [0.54, -0.787, 0, 56], [0.76, -0.56, 0.15, 72], [1, -0.22, 0, 34]],
    },
    keys: {
      0: { ...CROUCH, hip: [-0.52, -0.34], pelvis: [58, 12], chest: [116, -14], head: [-12, 8], jaw: [36], bristle: [0.2], pawL: [1.08, 0, -6], pawR: [1.08, 0, -6] },
      0.25: { hip: [-0.52, -0.3] },
      0.5: { hip: [-0.52, -0.34], pelvis: [58, -12], chest: [116, 14], head: [-12, -8], jaw: [28] },
      0.75: { hip: [-0.52, -0.3] },
    },
  },
  fall: {
    seconds: 0.4,
    loop: true,
    keys: {
      0: { ...CROUCH, hip: [-0.44, -0.16], pelvis: [44, 0], chest: [104, 0], head: [22, 0], jaw: [44], footL: [-0.2, 0.2, 40], footR: [-0.8, 0.2, 100], pawL: [0.86, 0.3, 10], pawR: [0.56, 0.08, 56] },
      0.5: { footL: [-0.6, 0.12, 90], footR: [-0.36, 0.24, 50], pawL: [0.6, 0.08, 56], pawR: [0.84, 0.34, 4] },
    },
  },
  // It jerks up on to its haunches, and its jaw drops out of joint in a scream.
  alert: {
    blend: 5,
    keys: {
      0: stance(),
      0.16: { hip: [-0.56, -0.4], chest: [112, 0], head: [16, 0], jaw: [2], pawL: PLANTED.pawL, pawR: PLANTED.pawR },
      0.42: { hip: [-0.42, -0.36], pelvis: [34, 0], chest: [50, 8], head: [-40, 10], jaw: [84], bristle: [1], pawL: [0.6, 0.42, 76] },
      0.76: { hip: [-0.38, -0.35], pelvis: [40, 0], chest: [62, -6], head: [-30, -10], jaw: [76], bristle: [1], pawL: [0.76, 0.36, 56] },
      1: stance(),
    },
  },
};
