import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

/** Sunk towards one knee with the head hung: the shape that says it is open to a riposte. */
const SPENT: Key = {
  hip: [-0.06, -0.5],
  pelvis: [20, 18],
  chest: [54, 18],
  head: [72, 10],
  hand: [-104, 0.92, 0.14],
  blade: [-160, 20],
  off: [-80, 0.96, 0],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const HUSK_REACTIONS: Clips = {
  hit: {
    blend: 6,
    jolt: -34,
    burst: true,
    keys: {
      0: { ...stance(), chest: [16, 26], head: [-14, 20] },
      0.16: { hip: [-0.04, -0.1], pelvis: [-10, 24], chest: [-20, 46], head: [-42, 34], hand: [-84, 0.95, 0.2], off: [-8, 0.95, -0.12], footL: [FRONT, 0, -18], footR: [-0.4, 0.1, 20] },
      0.42: { hip: [-0.1, -0.2], chest: [4, 38], head: [-18, 24], hand: [-116, 0.96, 0.14], off: [-30, 0.9, -0.1], footL: [0.26, 0.1, -8], footR: [BACK - 0.4, 0, 6] },
      0.72: { hip: [-0.08, -0.24], pelvis: [20, 18], chest: [50, 20], head: [36, 14], footL: [FRONT - 0.4, 0, 0] },
      1: stance(-0.4),
    },
  },
  stagger: {
    blend: 7,
    jolt: -34,
    burst: true,
    keys: {
      0: stance(),
      0.07: { hip: [0.02, -0.08], pelvis: [-12, 24], chest: [-34, 44], head: [-46, 30], hand: [-80, 0.95, 0.2], blade: [-140, 20], off: [20, 0.95, -0.1], footL: [FRONT, 0, -20], footR: [-0.3, 0.1, 20] },
      0.18: { hip: [-0.1, -0.16], chest: [-38, 54], hand: [-128, 0.98, 0.2], blade: [-135, 20], off: [70, 0.9, -0.1], footL: [0.2, 0.2, -10], footR: [-0.62, 0, 6] },
      0.32: { hip: [-0.14, -0.2], pelvis: [-4, 30], chest: [-12, 40], head: [-26, 20], footL: [-0.11, 0, 0], footR: [-0.62, 0, 20] },
      0.4: { footR: [-0.78, 0.07, 40] },
      0.5: { ...SPENT, footR: [-0.9, 0, 56] },
      0.8: { hip: [-0.04, -0.46], chest: [48, 26], head: [62, 26], off: [-94, 0.96, 0] },
      1: { ...stance(-0.55), footR: [-0.88, 0, 10] },
    },
  },
  // The pick is thrown back over its head, and drags the body after it.
  parried: {
    blend: 9,
    jolt: -18,
    burst: true,
    keys: {
      0: { ...stance(), chest: [10, 10], hand: [30, 0.85, 0], blade: [50, 0], off: [10, 0.8, 0] },
      0.1: { hip: [-0.04, -0.05], pelvis: [-16, 26], chest: [-38, 46], head: [-40, 26], hand: [122, 1, 0.1], blade: [150, 8], off: [40, 1, -0.16], footL: [0.46, 0.16, -10], footR: [BACK, 0, 0] },
      0.24: { hip: [-0.14, -0.16], pelvis: [-18, 32], chest: [-44, 60], head: [-50, 30], hand: [190, 1, 0.14], blade: [214, 12], off: [56, 0.95, -0.16], footL: [0.24, 0, -14], footR: [-0.46, 0.08, 20] },
      0.4: { hip: [-0.14, -0.28], pelvis: [-8, 28], chest: [-22, 50], head: [-36, 24], hand: [232, 0.98, 0.14], off: [-30, 0.9, -0.1], footL: [0.24, 0, 0], footR: [-0.62, 0, 26] },
      0.6: { ...SPENT, hand: [256, 0.92, 0.14], blade: [200, 20], footR: [-0.62, 0, 56] },
      0.84: { hip: [-0.04, -0.46], chest: [48, 26], head: [62, 26] },
      1: { ...stance(-0.25), hand: [262, 0.95, 0.06], blade: [210, 14], footR: [-0.58, 0, 10] },
    },
  },
  // Folded round the blade, then thrown off it.
  reel: {
    blend: 5,
    jolt: 16,
    burst: true,
    keys: {
      0: { ...stance(), hip: [-0.16, -0.2], chest: [50, 16] },
      0.14: { hip: [-0.2, -0.04], pelvis: [26, 14], chest: [62, 12], head: [76, 8], hand: [-40, 0.98, 0.2], blade: [-110, 40], off: [-14, 1, -0.1], footL: [0.26, 0.16, 30], footR: [-0.4, 0.16, 40] },
      0.36: { hip: [-0.16, -0.16], pelvis: [-12, 26], chest: [-28, 44], head: [-36, 26], hand: [-120, 0.98, 0.2], blade: [-140, 20], off: [54, 0.95, -0.14], footL: [-0.06, 0.16, -10], footR: [-1, 0, 10] },
      0.66: { hip: [-0.1, -0.34], pelvis: [20, 20], chest: [50, 24], head: [52, 14], off: [-70, 0.9, 0], footL: [FRONT - 0.8, 0, 0] },
      1: stance(-0.8),
    },
  },
  // Thrown off its feet and on to its back, clear of the knight.
  death: {
    blend: 6,
    jolt: -40,
    burst: true,
    room: -1.3,
    keys: {
      0: stance(),
      0.06: { drop: [0], hip: [-0.1, -0.04], pelvis: [-18, 24], chest: [-44, 40], head: [-62, 28], hand: [-150, 1, 0.24], blade: [-170, 24], off: [46, 1, -0.16], footL: [FRONT, 0, -22], footR: [BACK, 0, 10] },
      0.16: { drop: [1], hip: [-0.34, -0.24], pelvis: [-32, 22], chest: [-50, 36], head: [-58, 24], off: [74, 0.95, -0.16], footL: [0.4, 0.16, -24], footR: [BACK, 0, 0] },
      0.27: { hip: [-0.6, -0.88], pelvis: [-66, 14], chest: [-62, 20], head: [-40, 16], hand: [-190, 0.9, 0.3], off: [50, 0.95, -0.2], footL: [0.34, 0.3, -36], footR: [0.06, 0.1, -20] },
      0.33: { hip: [-0.68, -0.94], pelvis: [-84, 8], chest: [-90, 8], head: [-96, 24], blade: [-182, 34], footL: [0.36, 0.14, -50] },
      0.39: { hip: [-0.7, -0.9], chest: [-78, 8], head: [-66, 34], off: [130, 0.8, -0.3] },
      0.48: { hip: [-0.7, -0.94], pelvis: [-86, 6], chest: [-90, 8], head: [-92, 60], hand: [-176, 0.8, 0.4], off: [186, 0.8, -0.36], footL: [0.5, 0, -60], footR: [0.14, 0, -14] },
    },
  },
};
