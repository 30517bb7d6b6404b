import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, layer, standing } from './poses.ts';
import type { Style } from './style.ts';

const APEX: Key = {
  hip: [0, 0],
  pelvis: [8, 14],
  chest: [24, 18],
  head: [10, 6],
  footL: [0.4, 0.48, 25],
  footR: [-0.1, 0.36, 65],
};

/** Jumping, landing and dodging. */
// biome-ignore format: one key to a line, like an exposure sheet
export const leaps = ({ guard, carry, tumble }: Style): Clips => ({
  jump: {
    seconds: 0.45,
    blend: 6,
    burst: true,
    keys: {
      0: { ...guard, ...carry.crouched, hip: [0, -0.22], chest: [24, 20], footL: [0.25, 0, 30], footR: [-0.1, 0, 40] },
      0.22: { hip: [0, 0.12], pelvis: [2, 14], chest: [-4, 30], head: [-14, 6], footL: [0.36, 0.42, 40], footR: [-0.26, 0, 72] },
      0.35: carry.rising,
      0.55: { hip: [0, 0.1], footR: [-0.34, 0.08, 78] },
      1: { ...APEX, ...carry.ready },
    },
  },
  fall: {
    seconds: 1,
    keys: {
      0: { ...APEX, ...carry.ready },
      0.3: { hip: [0, 0], pelvis: [2, 18], chest: [8, 26], head: [22, 8], footL: [0.42, 0.03, 14], footR: [-0.14, 0.05, 40] },
      0.5: carry.falling,
      0.8: { chest: [16, 24], head: [34, 6], footL: [0.4, 0.22, 10], footR: [-0.05, 0.08, 40] },
    },
  },
  // He can walk on through a soft landing.
  land: {
    blend: 4,
    burst: true,
    skids: true,
    keys: {
      0: { ...guard, ...standing(), hip: [0, -0.18] },
      0.8: { ...carry.crouched, hip: [-0.02, -0.3], pelvis: [24, 22], chest: [36, 26], head: [24, 8], footR: [BACK, 0, 30] },
    },
  },
  hardLand: {
    blend: 5,
    burst: true,
    keys: {
      0: { ...guard, ...standing(), hip: [0, -0.3], chest: [30, 24] },
      0.25: { hip: [0, -0.6], pelvis: [36, 20], chest: [66, 20], head: [66, 4], footR: [-0.36, 0, 70] },
      0.6: { ...carry.crouched, hip: [-0.02, -0.55], chest: [58, 22], head: [58, 6] },
      1: { hip: [-0.02, -0.46], pelvis: [28, 22], chest: [44, 26], head: [14, 8], footR: [-0.34, 0, 56] },
    },
  },
  roll: {
    blend: 9,
    burst: true,
    arrives: 0.6,
    keys: layer<number>({
      0: { ...guard, ...standing(), hip: [0.05, -0.22], pelvis: [22, 14], chest: [40, 14], spin: [0, 0] },
      0.14: { hip: [0.1, -0.4], pelvis: [28, 4], chest: [50, 0], head: [50, 0], off: [15, 0.85, 0], spin: [42, 0], footL: [FRONT - 0.12, 0.14, 85], footR: [-0.1, 0.42, 110] },
      0.3: { hip: [0, -0.42], pelvis: [20, 0], chest: [88, 0], head: [128, 0], off: [-70, 0.5, -0.1], shield: [80, -70], spin: [112, 0.8], footL: [1, 0.9, 110], footR: [0.9, 1, 110] },
      0.48: { hip: [0, -0.56], spin: [218, 1] },
      0.64: { hip: [-0.05, -0.55], pelvis: [20, 0], chest: [82, 0], head: [110, 0], off: [-60, 0.55, -0.1], shield: [75, -60], spin: [305, 0.9], footL: [-0.1, 0.2, -10], footR: [-0.3, 0.2, 0] },
      0.77: { hip: [-0.08, -0.44], pelvis: [28, 10], chest: [62, 14], head: [46, 4], spin: [356, 0], footR: [-0.1, 0, 8], footL: [0.15, 0.1, 10] },
      0.9: { footL: [FRONT, 0, 0] },
      1: { ...carry.ready, hip: [0.02, -0.27], pelvis: [16, 22], chest: [28, 26], head: [8, 8], spin: [360, 0], footL: [FRONT, 0, 0], footR: [-0.1, 0, 10] },
    }, tumble),
  },
  backstep: {
    blend: 4,
    burst: true,
    keys: {
      0: { ...guard, ...standing(), hip: [0, -0.2], chest: [22, 30] },
      0.14: { hip: [-0.04, -0.08], pelvis: [10, 28], chest: [24, 36], footL: [0.24, 0.04, 46], footR: [-0.5, 0.14, 24] },
      0.36: { ...carry.ready, hip: [0, 0.04], pelvis: [18, 28], chest: [30, 38], head: [10, 10], footL: [-0.22, 0.2, 44], footR: [-1.1, 0.2, 30] },
      0.58: { hip: [0, -0.16], footL: [-0.8, 0.1, 20], footR: [-1.7, 0, 34] },
      0.76: { ...carry.crouched, hip: [-0.06, -0.3], pelvis: [16, 30], chest: [28, 36], head: [16, 10], footL: [FRONT - 1.5, 0, 0], footR: [BACK - 1.5, 0, 12] },
      1: { ...guard, ...standing(-1.5), hip: [-0.02, -0.2] },
    },
  },
});
