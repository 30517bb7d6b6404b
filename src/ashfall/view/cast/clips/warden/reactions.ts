import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, HANGING, SHUT, stance } from './poses.ts';

/** Down on one knee and propped on the poleaxe: the shape that says it is open to a riposte. */
const SPENT: Key = {
  ...HANGING,
  hip: [-0.08, -0.52],
  pelvis: [12, 14],
  chest: [32, 8],
  head: [56, 6],
  hand: [-66, 0.86, 0.16],
  blade: [-24, 16],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const WARDEN_REACTIONS: Clips = {
  // It sets its shoulder to the door, and gives a little ground.
  blocked: {
    blend: 4,
    jolt: -7,
    burst: true,
    skids: true,
    keys: {
      0: { ...stance(), shield: [42, 10] },
      0.3: { ...SHUT, hip: [-0.08, -0.22], pelvis: [8, 22], chest: [12, 20], head: [22, 8], hand: [-32, 0.58, 0.2], blade: [92, 4], off: [-36, 0.7, 0.22], shield: [42, 13], footL: [FRONT - 0.19, 0, -6], footR: [BACK - 0.25, 0, 16] },
      0.65: { hip: [0, -0.16], chest: [12, 12], blade: [75, 4], off: [-35, 0.84, 0.22], shield: [42, -2], footL: [FRONT - 0.25, 0, 0] },
      1: stance(-0.25),
    },
  },
  // The door is knocked wide, and its weight drags the Warden down after it.
  stagger: {
    blend: 6,
    jolt: -32,
    burst: true,
    thuds: [0.42],
    keys: {
      0: { ...stance(), ajar: [30] },
      0.09: { hip: [-0.02, -0.08], pelvis: [-10, 4], chest: [-24, -18], head: [-34, 0], hand: [-50, 0.9, 0.3], blade: [84, 16], off: [-150, 1, -0.3], shield: [0, 14], ajar: [100], footL: [FRONT, 0, -22], footR: [-0.42, 0.12, 20] },
      0.22: { hip: [-0.14, -0.16], chest: [-26, -24], head: [-22, -8], hand: [-30, 0.95, 0.3], blade: [58, 18], off: [-146, 1, -0.24], shield: [0, -24], footL: [0.24, 0.16, -10], footR: [-0.8, 0, 8] },
      0.32: { hip: [-0.14, -0.24], chest: [-2, -8], footL: [FRONT - 0.55, 0, 0], footR: [-0.8, 0, 24] },
      0.42: { ...SPENT, hip: [-0.08, -0.56], footR: [-1.06, 0.02, 62] },
      0.5: { hip: [-0.08, -0.51], chest: [38, 8], head: [64, 6], footR: [-1.06, 0, 62] },
      0.68: { ...SPENT, head: [44, 14], footR: [-1.06, 0, 60] },
      0.87: { hip: [-0.06, -0.26], hand: [-60, 0.74, 0.2], blade: [40, 10], off: [-126, 1, -0.24], shield: [0, -44], ajar: [116], footR: [-0.92, 0.06, 30] },
      0.96: { shield: [42, 0] },
      1: stance(-0.55),
    },
  },
  // The poleaxe is flung up and back, and it stands arched with both arms wide before its knee gives.
  parried: {
    blend: 7,
    jolt: -16,
    burst: true,
    thuds: [0.52],
    keys: {
      0: { ...stance(), ...HANGING, chest: [8, 0], hand: [10, 0.85, 0], blade: [40, 0] },
      0.1: { hip: [-0.06, -0.06], pelvis: [-12, 22], chest: [-28, 34], head: [-34, 16], hand: [104, 1, 0.16], blade: [140, 10], off: [-136, 1, -0.3], shield: [0, -30], footL: [FRONT, 0.14, -12], footR: [BACK, 0, 0] },
      0.24: { hip: [-0.16, -0.16], pelvis: [-14, 26], chest: [-32, 40], head: [-40, 20], hand: [122, 0.98, 0.2], blade: [172, 14], footL: [FRONT - 0.25, 0, -12], footR: [-0.52, 0.1, 20] },
      0.38: { hip: [-0.14, -0.26], chest: [-10, 28], head: [-18, 14], hand: [50, 0.7, 0.26], blade: [104, 20], footL: [FRONT - 0.25, 0, 0], footR: [-0.76, 0, 28] },
      0.52: { ...SPENT, hip: [-0.08, -0.56], footR: [-0.76, 0, 62] },
      0.6: { hip: [-0.08, -0.51], chest: [38, 8], head: [64, 6] },
      0.75: { ...SPENT, head: [44, 14], footR: [-0.76, 0, 60] },
      0.9: { hip: [-0.06, -0.26], hand: [-60, 0.74, 0.2], blade: [40, 10], off: [-126, 1, -0.24], shield: [0, -44], ajar: [116], footR: [-0.62, 0.06, 30] },
      0.97: { shield: [42, 0] },
      1: stance(-0.25),
    },
  },
  // Run through, and sent back on its heels with the door trailing.
  reel: {
    blend: 5,
    jolt: 14,
    burst: true,
    thuds: [0.62],
    keys: {
      0: { ...stance(), ...SPENT, hip: [-0.12, -0.36] },
      0.16: { hip: [-0.22, -0.12], pelvis: [20, 10], chest: [44, 6], head: [60, 6], hand: [-40, 0.98, 0.2], blade: [6, 20], off: [-96, 1, -0.26], shield: [0, -44], footL: [0.28, 0.14, 20], footR: [-0.56, 0.14, 36] },
      0.38: { hip: [-0.16, -0.12], pelvis: [-10, 20], chest: [-24, 22], head: [-32, 14], hand: [-60, 0.95, 0.3], blade: [60, 20], footL: [-0.02, 0.16, -10], footR: [BACK - 0.8, 0, 8] },
      0.62: { ...HANGING, hip: [-0.1, -0.32], pelvis: [12, 14], chest: [24, 8], head: [36, 6], hand: [-90, 0.85, 0.2], blade: [44, 12], footL: [FRONT - 0.8, 0, 0] },
      0.84: { off: [-104, 0.9, -0.3], shield: [4, -30], ajar: [76] },
      0.93: { shield: [42, 0] },
      1: stance(-0.8),
    },
  },
  // It goes over backwards like a felled post, and the door closes on it like a coffin's lid.
  death: {
    blend: 6,
    jolt: -36,
    burst: true,
    room: -1.7,
    thuds: [0.3, 0.42],
    keys: {
      0: { ...stance(), drop: [0] },
      0.07: { hip: [-0.1, -0.05], pelvis: [-10, 12], chest: [-20, 12], head: [-38, 10], hand: [-24, 0.95, 0.1], blade: [56, 0], off: [-30, 0.95, 0.1], shield: [42, -4], drop: [0], footL: [FRONT, 0, -22], footR: [0, 0.06, 0] },
      0.1: { drop: [1] },
      0.18: { hip: [-0.4, -0.2], pelvis: [-32, 8], chest: [-38, 8], head: [-34, 8], off: [0, 1, 0.2], shield: [42, 10], footL: [FRONT, 0, -40], footR: [0.3, 0, -30] },
      0.25: { hip: [-0.62, -0.56], pelvis: [-60, 6], chest: [-60, 6], head: [-44, 8], hand: [30, 0.95, 0.4] },
      0.3: { hip: [-0.72, -0.94], pelvis: [-88, 4], chest: [-90, 4], head: [-92, 10], off: [38, 1, 0.26], shield: [34, 40], footL: [0.5, 0.2, -60], footR: [0.4, 0.1, -60] },
      0.35: { hip: [-0.74, -0.87], chest: [-82, 4], head: [-68, 14], off: [40, 0.9, 0.26], shield: [30, 62], footL: [0.5, 0.3, -60] },
      0.42: { hip: [-0.74, -0.94], pelvis: [-88, 4], chest: [-90, 4], head: [-92, 20], hand: [150, 0.7, 0.5], off: [28, 0.68, 0.3], shield: [24, 90], footL: [0.5, 0, -66], footR: [0.42, 0, -56] },
      0.46: { off: [36, 0.72, 0.3], shield: [26, 84] },
      0.52: { head: [-94, 40], off: [28, 0.68, 0.3], shield: [26, 88] },
    },
  },
};
