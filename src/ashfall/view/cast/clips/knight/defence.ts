import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, SHIELD_UP, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const KNIGHT_DEFENCE: Clips = {
  block: {
    blend: 5,
    loop: true,
    moving: 'blockWalk',
    keys: {
      0: { ...stance(), ...SHIELD_UP },
      0.5: { hip: [-0.02, -0.205], chest: [22, 47] },
    },
  },
  blockWalk: {
    blend: 5,
    loop: true,
    gait: {
      stride: 1.15,
      pace: 1.2,
      step: [[0, 0.5, 0, -8], [0.1, 0.385, 0, 0], [0.4, 0.04, 0, 4], [0.58, -0.167, 0, 30], [0.78, 0.14, 0.09, 24], [1, 0.5, 0, -8]],
    },
    keys: {
      0: { ...SHIELD_UP, hip: [0, -0.2], pelvis: [14, 28] },
      0.28: { hip: [0, -0.16] },
      0.5: { hip: [0, -0.2], pelvis: [14, 12], chest: [25, 46], off: [24, 0.95, 0.14] },
      0.78: { hip: [0, -0.16] },
    },
  },
  blocked: {
    blend: 4,
    jolt: -8,
    burst: true,
    keys: {
      0: { ...stance(), ...SHIELD_UP },
      0.2: { hip: [-0.1, -0.28], pelvis: [0, 42], chest: [2, 58], head: [22, 12], off: [42, 0.55, 0.14], shield: [44, 36], blade: [100, 8], footR: [-0.34, 0.06, 20], footL: [FRONT, 0, -14] },
      0.42: { hip: [-0.06, -0.31], footR: [BACK - 0.25, 0, 10], footL: [FRONT, 0, -6] },
      0.7: { chest: [28, 44], footL: [0.36, 0.05, 0] },
      1: { ...stance(-0.25), ...SHIELD_UP },
    },
  },
  parry: {
    blend: 1,
    burst: true,
    keys: {
      0: { ...stance(), ...SHIELD_UP, hip: [0.16, -0.2], chest: [18, 64], off: [30, 1, 0.1], shield: [50, 22] },
      0.28: { hip: [0.2, -0.09], pelvis: [8, 40], chest: [-6, 66], head: [-8, 10], off: [42, 1, 0], shield: [66, 44], hand: [-165, 0.92, 0.12], blade: [-4, 6], footR: [BACK, 0, 36] },
      0.55: { hip: [0.14, -0.13], chest: [-10, 60], off: [44, 1, -0.04], shield: [66, 50], hand: [-172, 0.88, 0.12], blade: [0, 4] },
      1: stance(),
    },
  },
  hit: {
    blend: 6,
    jolt: -28,
    burst: true,
    keys: {
      0: { ...stance(), chest: [-14, 26], head: [-20, 16] },
      0.12: { hip: [-0.04, -0.08], pelvis: [-24, 20], chest: [-46, 24], head: [-58, 24], hand: [-22, 0.98, 0.22], blade: [40, 20], off: [22, 0.98, -0.1], shield: [50, 46], footL: [FRONT, 0, -26], footR: [-0.38, 0.1, 20] },
      0.36: { hip: [-0.12, -0.2], pelvis: [-12, 26], chest: [-30, 40], head: [-36, 20], hand: [-75, 0.95, 0.22], off: [0, 0.9, -0.1], footR: [BACK - 0.5, 0, 8], footL: [0.36, 0.12, -16] },
      0.66: { hip: [-0.08, -0.27], pelvis: [16, 28], chest: [34, 30], head: [30, 8], blade: [2, 16], off: [-58, 0.66, 0], shield: [42, -10], footL: [FRONT - 0.4, 0, 0] },
      1: { ...stance(-0.4), footR: [BACK - 0.5, 0, 0] },
    },
  },
  // The shield is flung wide, and he stumbles back on to one knee.
  stagger: {
    blend: 6,
    jolt: -30,
    burst: true,
    keys: {
      0: stance(),
      0.07: { hip: [-0.04, -0.07], pelvis: [-20, 14], chest: [-40, 0], head: [-46, 10], hand: [-130, 0.98, 0.24], blade: [-10, 30], off: [84, 1, -0.14], shield: [56, 76], footL: [FRONT, 0, -24], footR: [-0.36, 0.1, 20] },
      0.18: { hip: [-0.08, -0.14], chest: [-36, -6], off: [118, 0.98, -0.16], shield: [60, 100], footL: [0.24, 0.16, -10], footR: [-0.62, 0, 8] },
      0.31: { hip: [-0.08, -0.2], pelvis: [-4, 20], chest: [-6, 16], head: [-16, 10], off: [-20, 0.9, -0.16], shield: [56, 10], footL: [-0.06, 0, 0], footR: [-0.62, 0, 22] },
      0.38: { footR: [-0.82, 0.07, 44] },
      0.47: { hip: [-0.06, -0.48], pelvis: [18, 18], chest: [46, 18], head: [60, 6], hand: [-78, 0.96, 0.14], blade: [-14, 18], off: [-96, 0.96, -0.1], shield: [62, -14], footR: [-0.96, 0, 74] },
      0.62: { hip: [-0.06, -0.45], chest: [38, 20], head: [54, 10] },
      0.78: { hip: [-0.02, -0.45], pelvis: [20, 20], chest: [42, 22], head: [24, 8], off: [-84, 0.9, -0.06], footR: [-0.96, 0, 68] },
      0.9: { footR: [-0.86, 0.06, 36] },
      1: { ...stance(-0.55), hip: [0, -0.16], chest: [18, 28] },
    },
  },
  death: {
    blend: 6,
    jolt: -28,
    burst: true,
    room: 1.3,
    keys: {
      0: stance(),
      0.05: { hip: [-0.08, -0.07], pelvis: [-14, 26], chest: [-36, 40], head: [-48, 20], hand: [-10, 0.95, 0.26], blade: [66, 14], off: [20, 0.95, -0.1], shield: [50, 40], footL: [FRONT, 0, -20] },
      0.2: { hip: [-0.14, -0.12], pelvis: [-8, 22], chest: [-20, 30], head: [-34, 12], hand: [-80, 0.98, 0.16], blade: [-15, 14], off: [-70, 0.95, -0.08], footL: [0.1, 0.08, 20], footR: [BACK, 0, 10] },
      0.28: { hip: [-0.08, -0.2], footL: [-0.28, 0, 40] },
      0.37: { hip: [0.08, -0.46], pelvis: [2, 14], chest: [10, 18], head: [0, 6], footL: [-0.28, 0, 80], footR: [BACK, 0, 80] },
      0.44: { hip: [0.02, -0.48], chest: [36, 16], head: [70, 4], hand: [-82, 0.98, 0.1], off: [-88, 0.98, -0.08], shield: [60, -10] },
      0.6: { hip: [0.08, -0.47], pelvis: [10, 12], chest: [32, 14], head: [66, 4], blade: [-25, 20] },
      0.72: { hip: [0.34, -0.52], pelvis: [42, 8], chest: [52, 10], head: [44, 10], hand: [-80, 0.95, 0.14], off: [-85, 0.9, -0.1], shield: [55, -20] },
      0.8: { hip: [0.58, -0.82], pelvis: [86, 0], chest: [92, 6], head: [96, 40], hand: [-20, 0.8, 0.26], blade: [-4, 24], off: [-20, 0.6, -0.3], shield: [10, 80], footL: [-0.28, 0, 100], footR: [BACK, 0, 100] },
      0.85: { hip: [0.61, -0.78], chest: [83, 6], head: [80, 50] },
      0.92: { hip: [0.62, -0.83], chest: [91, 6], head: [96, 60], hand: [-12, 0.9, 0.26] },
    },
  },
};
