import type { Clips, Key } from '../../motion/clip.ts';
import { FRONT, standing } from './poses.ts';
import type { Style } from './style.ts';

const KNEELING: Key = {
  hip: [-0.08, -0.46],
  pelvis: [2, 14],
  chest: [12, 16],
  head: [22, 4],
  footL: [0.56, 0, 0],
  footR: [-0.46, 0, 78],
};

/** The times of `rest` between which he is down. */
export const KNELT = { from: 0.44, to: 0.68 };

const AT_BELT: Key = { off: [-80, 0.8, 0.2], grip: [0], flask: [0, 0] };

/** At a Wayshrine, and with the flask. */
// biome-ignore format: one key to a line, like an exposure sheet
export const respite = ({ guard, carry }: Style): Clips => ({
  rest: {
    blend: 12,
    keys: {
      0: { ...guard, ...standing(), bury: [0] },
      0.13: { hip: [-0.04, -0.16], footL: [0.52, 0, 0], footR: [-0.36, 0.07, 40], bury: [0.4] },
      0.3: { ...KNEELING, ...carry.planted },
      [KNELT.from]: { hip: [-0.09, -0.48], chest: [24, 14], head: [52, 2] },
      [KNELT.to]: { ...KNEELING, ...carry.planted, chest: [20, 14], head: [46, 2] },
      0.78: { hip: [0, -0.4], chest: [24, 20], head: [2, 8], footR: [-0.46, 0, 66], bury: [0.4] },
      0.9: { footL: [0.56, 0, 0], footR: [-0.3, 0.06, 30] },
      1: { ...guard, ...standing(), footL: [0.5, 0, 0], bury: [0] },
    },
  },
  kneel: {
    seconds: 4,
    loop: true,
    blend: 12,
    keys: {
      0: { ...guard, ...KNEELING, ...carry.planted, hip: [-0.09, -0.48], chest: [24, 14], head: [52, 2], bury: [0.4] },
      0.45: { hip: [-0.08, -0.46], chest: [18, 14], head: [40, 2] },
    },
  },
  // He throws his head back for it, and comes down with a shudder.
  drink: {
    blend: 8,
    keys: {
      0: { ...guard, ...standing(), flask: [0, 0] },
      0.28: { ...AT_BELT, hip: [-0.02, -0.1], chest: [14, 26], head: [28, 16] },
      0.42: { ...carry.atEase, ...AT_BELT, off: [-56, 0.66, 0.16], flask: [1, 0] },
      0.72: { hip: [0, -0.05], pelvis: [0, 22], chest: [-2, 18], head: [-6, 8], off: [24, 0.46, 0.15], flask: [1, 50] },
      0.92: { hip: [0.03, -0.04], pelvis: [-6, 22], chest: [-14, 12], head: [-34, 2], off: [54, 0.44, 0.17], flask: [1, 118], footL: [FRONT, 0, 0] },
      1.25: { hip: [0.04, -0.04], chest: [-19, 12], head: [-46, 2], off: [68, 0.48, 0.17], flask: [1, 136] },
      1.55: { ...carry.atEase, hip: [-0.02, -0.16], pelvis: [10, 24], chest: [22, 24], head: [26, 8], off: [-50, 0.7, 0.14], flask: [1, 10] },
      1.72: AT_BELT,
      2: { ...guard, flask: [0, 0] },
    },
  },
});
