import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

/** Sunk down with his beak hung and his wings trailing: the shape that says he is open to a riposte. */
const WINDED: Key = {
  hip: [-0.08, -0.48],
  pelvis: [18, 14],
  chest: [52, 14],
  head: [64, 6],
  bristle: [-0.3],
  hand: [-108, 0.94, 0.2],
  blade: [-130, 20],
  off: [-76, 0.96, -0.1],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const REACTIONS: Clips = {
  hit: {
    blend: 6,
    jolt: -30,
    burst: true,
    keys: {
      0: { ...stance(), bristle: [1] },
      0.18: { hip: [-0.04, -0.04], pelvis: [-10, 20], chest: [-18, 40], head: [-52, 20], hand: [-140, 0.92, 0.26], blade: [-70, 20], off: [14, 0.9, -0.2], footL: [0.34, 0.08, -10], footR: [-0.26, 0.12, 30] },
      0.46: { hip: [-0.1, -0.18], chest: [16, 32], head: [-14, 14], bristle: [0.8], off: [-20, 0.6, 0], footL: [0.14, 0.1, 10], footR: [BACK - 0.4, 0, 6] },
      0.72: { hip: [-0.1, -0.2], pelvis: [14, 14], chest: [42, 20], head: [28, 8], off: [-60, 0.44, 0.1], footL: [FRONT - 0.4, 0, 0] },
      1: stance(-0.4),
    },
  },
  // He flails backwards like a shot bird, and shakes his head to clear it.
  stagger: {
    blend: 7,
    jolt: -32,
    burst: true,
    keys: {
      0: { ...stance(), bristle: [1] },
      0.08: { hip: [0, -0.04], pelvis: [-12, 20], chest: [-30, 36], head: [-58, 20], hand: [-170, 0.94, 0.3], blade: [-120, 20], off: [50, 0.95, -0.2], footL: [FRONT, 0, -20], footR: [-0.26, 0.12, 24] },
      0.19: { hip: [-0.1, -0.12], chest: [-34, 44], hand: [-120, 0.94, 0.3], blade: [-70, 20], off: [-20, 0.9, -0.3], footL: [0.2, 0.22, 10], footR: [-0.56, 0, 6] },
      0.31: { hip: [-0.12, -0.2], pelvis: [-2, 24], chest: [-8, 34], head: [-30, 16], bristle: [0.8], hand: [-176, 0.94, 0.3], blade: [-140, 20], off: [40, 0.92, -0.2], footL: [-0.1, 0, 0], footR: [-0.56, 0, 20] },
      0.39: { footR: [-0.72, 0.07, 40] },
      0.48: { ...WINDED, cock: [0], footR: [-0.84, 0, 56] },
      0.57: { head: [56, 6], cock: [22] },
      0.64: { cock: [-20] },
      0.72: { ...WINDED, hip: [-0.06, -0.44], head: [52, 6], cock: [14], footR: [-0.84, 0, 50] },
      0.88: { footR: [-0.72, 0.06, 24] },
      1: stance(-0.55),
    },
  },
  // The sickle is knocked back over his head, and spins him half round.
  parried: {
    blend: 8,
    jolt: -18,
    burst: true,
    keys: {
      0: { ...stance(), chest: [14, 0], bristle: [1], hand: [20, 0.8, 0.04], blade: [44, 4] },
      0.1: { hip: [-0.04, -0.02], pelvis: [-14, 30], chest: [-34, 58], head: [-50, 24], hand: [126, 1, 0.14], blade: [156, 8], off: [10, 0.96, -0.16], footL: [0.44, 0.2, 10], footR: [BACK, 0, 0] },
      0.25: { hip: [-0.14, -0.14], pelvis: [-16, 38], chest: [-40, 72], head: [-58, 30], hand: [180, 1, 0.18], blade: [210, 12], off: [44, 0.95, -0.16], footL: [0.2, 0, -14], footR: [-0.36, 0.08, 20] },
      0.4: { hip: [-0.14, -0.28], pelvis: [-4, 28], chest: [-12, 48], head: [-30, 20], bristle: [0.7], hand: [226, 0.98, 0.2], off: [-34, 0.9, -0.1], footL: [0.2, 0, 0], footR: [-0.56, 0, 26] },
      0.56: { ...WINDED, cock: [0], hand: [252, 0.94, 0.2], blade: [230, 20], footR: [-0.56, 0, 56] },
      0.66: { cock: [20] },
      0.78: { hip: [-0.06, -0.44], chest: [48, 20], head: [54, 6], cock: [-14], hand: [256, 0.92, 0.2], blade: [240, 20], footR: [-0.56, 0, 50] },
      0.9: { footR: [-0.44, 0.06, 24] },
      1: { ...stance(-0.25), hand: [276, 0.84, 0.12], blade: [332, 10] },
    },
  },
  // Folded round the blade, then thrown off it.
  reel: {
    blend: 5,
    jolt: 16,
    burst: true,
    keys: {
      0: { ...stance(), hip: [-0.16, -0.16], chest: [46, 16], bristle: [1] },
      0.15: { hip: [-0.2, 0], pelvis: [24, 12], chest: [64, 10], head: [70, 6], hand: [-170, 0.96, 0.3], blade: [-150, 24], off: [-180, 0.96, -0.3], footL: [0.2, 0.18, 40], footR: [-0.3, 0.18, 50] },
      0.38: { hip: [-0.14, -0.12], pelvis: [-10, 22], chest: [-24, 38], head: [-48, 20], bristle: [0.8], hand: [-120, 0.96, 0.26], blade: [-70, 20], off: [-20, 0.92, -0.2], footL: [-0.1, 0.16, -6], footR: [BACK - 0.8, 0, 10] },
      0.68: { hip: [-0.1, -0.32], pelvis: [20, 16], chest: [52, 22], head: [46, 8], off: [-66, 0.42, 0.12], footL: [FRONT - 0.8, 0, 0] },
      1: stance(-0.8),
    },
  },
  // A last cry at the sky with his wings spread. Then the robe seems to empty, and he sinks into a heap of feathers.
  death: {
    blend: 6,
    jolt: -36,
    burst: true,
    room: 0.8,
    keys: {
      0: { ...stance(), bristle: [1], drop: [0] },
      0.07: { hip: [-0.12, 0], pelvis: [-14, 14], chest: [-36, 20], head: [-78, 10], hand: [-170, 1, 0.1], blade: [-130, 0], off: [-200, 1, -0.3], footL: [0.3, 0.1, 20], footR: [-0.26, 0.08, 30] },
      0.13: { drop: [0] },
      0.17: { hip: [-0.22, -0.08], pelvis: [-14, 14], chest: [-42, 16], head: [-90, 6], bristle: [1], drop: [1], hand: [-178, 1, 0.1], off: [-216, 1, -0.34], footL: [-0.1, 0, 24], footR: [-0.44, 0, 30] },
      0.29: { hip: [-0.24, -0.58], pelvis: [0, 10], chest: [-8, 12], head: [-52, 6], hand: [-166, 0.94, 0.3], off: [-190, 0.94, -0.36], footL: [-0.3, 0.03, 60], footR: [-0.5, 0, 66] },
      0.35: { hip: [-0.28, -0.66], chest: [26, 10], head: [20, 6], footL: [-0.44, 0, 70] },
      0.47: { hip: [-0.26, -0.76], pelvis: [56, 6], chest: [106, 6], head: [40, 40], bristle: [-0.2], hand: [-100, 0.8, 0.4], off: [-70, 0.8, -0.4] },
      0.52: { chest: [98, 6], head: [22, 46] },
      0.6: { hip: [-0.26, -0.8], pelvis: [62, 6], chest: [108, 6], head: [24, 54], bristle: [-0.4] },
    },
  },
};
