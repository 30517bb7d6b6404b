import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, stance } from './poses.ts';

/** Borne down on to a knee and a fist: the shape that says it is open to a riposte. */
const BORNE_DOWN: Key = {
  hip: [-0.2, -0.62],
  pelvis: [26, 12],
  chest: [60, 10],
  head: [66, 6],
  hand: [-112, 0.88, 0.16],
  blade: [-170, 14],
  off: [-76, 1, -0.06],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const BEARER_REACTIONS: Clips = {
  // The bell pulls it over backwards, and then comes forward and bears it down.
  stagger: {
    blend: 7,
    jolt: -30,
    burst: true,
    thuds: [0.46],
    keys: {
      0: stance(),
      0.1: { hip: [-0.06, -0.1], pelvis: [-4, 18], chest: [2, 24], head: [-34, 16], hand: [-92, 0.96, 0.3], off: [0, 0.95, -0.2], footL: [FRONT, 0, -20], footR: [-0.4, 0.12, 18] },
      0.23: { hip: [-0.14, -0.18], pelvis: [-6, 22], chest: [-4, 28], head: [-28, 18], off: [36, 0.92, -0.2], footL: [0.34, 0.18, -10], footR: [-0.8, 0, 8] },
      0.34: { hip: [-0.16, -0.28], chest: [24, 20], footL: [FRONT - 0.55, 0, 0], footR: [-0.96, 0.05, 30] },
      0.46: { ...BORNE_DOWN, hip: [-0.2, -0.66], footR: [-1.16, 0, 60] },
      0.54: { hip: [-0.2, -0.6], chest: [64, 10], head: [76, 6] },
      0.68: { ...BORNE_DOWN, head: [52, 16], footR: [-1.16, 0, 58] },
      0.86: { footR: [-0.94, 0.07, 30] },
      1: stance(-0.55),
    },
  },
  // The clapper flies back the way it came, and wrenches the whole body round after it.
  parried: {
    blend: 9,
    jolt: -14,
    burst: true,
    thuds: [0.3, 0.54],
    keys: {
      0: { ...stance(), chest: [24, 0], hand: [-40, 0.8, 0.1], blade: [6, 10] },
      0.1: { hip: [-0.08, -0.08], pelvis: [-4, 24], chest: [0, 40], head: [-32, 20], hand: [-50, 0.6, 0.74], blade: [-30, 66], off: [14, 0.96, -0.2], footL: [FRONT, 0.16, -10], footR: [BACK, 0, 0] },
      0.2: { hand: [-140, 0.92, 0.4], blade: [-176, 30] },
      0.3: { hip: [-0.22, -0.2], pelvis: [-6, 32], chest: [-4, 56], head: [-30, 28], hand: [-130, 1, 0.2], blade: [-150, 14], off: [34, 0.92, -0.1], footL: [FRONT - 0.25, 0, -10], footR: [-0.56, 0.1, 20] },
      0.42: { hip: [-0.2, -0.32], chest: [26, 34], footL: [FRONT - 0.25, 0, 0], footR: [-0.86, 0, 30] },
      0.54: { ...BORNE_DOWN, hip: [-0.2, -0.66], footR: [-0.86, 0, 60] },
      0.62: { hip: [-0.2, -0.6], chest: [64, 10], head: [76, 6] },
      0.74: { ...BORNE_DOWN, head: [52, 16], footR: [-0.86, 0, 58] },
      0.89: { footR: [-0.64, 0.07, 30] },
      1: stance(-0.25),
    },
  },
  // It rears off the blade, and stumbles back with a hand to the wound.
  reel: {
    blend: 6,
    jolt: 10,
    burst: true,
    thuds: [0.64],
    keys: {
      0: { ...stance(), ...BORNE_DOWN, hip: [-0.2, -0.46] },
      0.18: { hip: [-0.26, -0.2], pelvis: [18, 12], chest: [40, 10], head: [40, 6], hand: [-80, 0.96, 0.24], off: [-70, 0.6, 0.2], footL: [0.4, 0.12, 10], footR: [-0.6, 0.14, 30] },
      0.4: { hip: [-0.16, -0.12], pelvis: [-4, 18], chest: [4, 24], head: [-36, 16], hand: [-84, 0.98, 0.3], off: [-56, 0.5, 0.3], footL: [0.1, 0.18, -10], footR: [BACK - 0.8, 0, 8] },
      0.64: { hip: [-0.14, -0.34], pelvis: [18, 14], chest: [48, 12], head: [40, 8], off: [-96, 0.6, 0.26], footL: [FRONT - 0.8, 0, 0] },
      1: stance(-0.8),
    },
  },
  // Its knees go, it pitches on to its face, and the bell breaks from the yoke and comes down on its back.
  death: {
    blend: 6,
    jolt: -32,
    burst: true,
    room: -1.9,
    thuds: [0.16, 0.29, 0.4],
    keys: {
      0: { ...stance(), burden: [0, 0] },
      0.07: { drop: [0], hip: [-0.26, -0.14], pelvis: [-2, 12], chest: [6, 16], head: [-40, 10], hand: [-116, 1, 0.3], off: [0, 0.9, -0.3], footL: [0.3, 0.14, 0], footR: [-0.6, 0.12, 30] },
      0.16: { drop: [1], hip: [-0.5, -0.64], pelvis: [8, 8], chest: [22, 8], head: [-12, 8], hand: [-92, 0.96, 0.2], off: [-70, 0.96, -0.2], burden: [0, 0], footL: [-0.9, 0.06, 64], footR: [-1.2, 0, 66] },
      0.22: { hip: [-0.52, -0.7], pelvis: [34, 6], chest: [50, 6], head: [34, 8], footL: [-1.14, 0, 70] },
      0.29: { hip: [-0.5, -0.9], pelvis: [70, 4], chest: [82, 4], head: [56, 10], hand: [-130, 0.7, 0.3], blade: [-170, 14], off: [-24, 0.9, -0.2], burden: [26, 0], footL: [-1.4, 0.02, 76], footR: [-1.5, 0.02, 76] },
      0.34: { hip: [-0.5, -0.86], chest: [72, 4], head: [24, 10], off: [0, 0.96, -0.1], burden: [34, 0.12] },
      0.4: { hip: [-0.5, -1.08], pelvis: [88, 2], chest: [90, 2], head: [50, 10], hand: [-170, 0.8, 0.3], off: [22, 1, -0.1], burden: [40, 1], footL: [-1.66, 0.34, 100], footR: [-1.74, 0.2, 96] },
      0.44: { burden: [56, 0.9] },
      0.48: { burden: [62, 1] },
      0.56: { head: [92, 40], off: [-10, 1, -0.14], burden: [58, 1], footL: [-1.76, 0.01, 96], footR: [-1.78, 0.01, 100] },
    },
  },
};
