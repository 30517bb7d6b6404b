import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, LUMBERING, STOOP, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const BEARER_TOIL: Clips = {
  // It breathes like a bellows.
  idle: {
    ...LUMBERING,
    seconds: 2.4,
    loop: true,
    blend: 18,
    calm: 'penance',
    flanked: 'glance',
    keys: {
      0: stance(),
      0.4: { hip: [-0.18, -0.15], chest: [38, 16], hand: [-107, 0.97, 0.04], off: [-72, 0.86, -0.1] },
      0.5: { head: [2, 10] },
    },
  },
  // Left alone, it sags with a hand on its knee, and rocks.
  penance: {
    ...LUMBERING,
    seconds: 5.3,
    loop: true,
    blend: 40,
    keys: {
      0: { ...stance(), hip: [-0.16, -0.24], pelvis: [20, 12], chest: [55, 8], head: [50, 4], hand: [-108, 0.9, 0.04], off: [-98, 0.9, 0.1] },
      0.45: { hip: [-0.12, -0.28], pelvis: [23, 10], chest: [61, 6], head: [66, 14], off: [-102, 0.82, 0.1] },
      0.7: { head: [58, -10] },
    },
  },
  // The knight is behind it, and it peers back under the yoke.
  glance: {
    seconds: 1.4,
    loop: true,
    blend: 16,
    keys: {
      0: { ...stance(), hip: [-0.04, -0.2], chest: [30, 12], head: [8, 8], glance: [96], footR: [BACK, 0, 20] },
      0.5: { hip: [-0.02, -0.23], glance: [106] },
    },
  },
  // It falls on to the left foot, and hauls the right one and the clapper after it.
  walk: {
    ...LUMBERING,
    seconds: 1.5,
    loop: true,
    still: 'idle',
    flanked: 'glance',
    blend: 18,
    gait: {
      stride: 1.5,
      pace: 1,
      step: [[0, 0.66, 0, -8], [0.08, 0.54, 0, 0], [0.46, -0.03, 0, 0], [0.66, -0.33, 0, 34], [0.78, -0.1, 0.1, 34], [0.92, 0.54, 0.1, 0], [1, 0.66, 0, -8]],
    },
    keys: {
      0: { ...STOOP, hip: [-0.04, -0.14], pelvis: [14, 22], chest: [44, 6], off: [-92, 0.92, -0.08] },
      0.1: { hip: [0, -0.27], pelvis: [18, 20], chest: [53, 4], head: [22, 4], hand: [-112, 0.96, 0.04] },
      0.36: { hip: [-0.06, -0.1], pelvis: [12, 6], chest: [41, 18], head: [4, 10], hand: [-120, 0.99, 0.04], off: [-66, 0.86, -0.06] },
      0.5: { hip: [-0.05, -0.14], pelvis: [13, -2], chest: [43, 22], off: [-56, 0.84, -0.04] },
      0.6: { hip: [-0.02, -0.22], chest: [48, 20], head: [16, 12], hand: [-116, 0.96, 0.04] },
      0.86: { hip: [-0.07, -0.09], pelvis: [11, 16], chest: [39, 8], head: [2, 6], hand: [-98, 0.94, 0.04], off: [-88, 0.92, -0.08] },
    },
  },
  fall: {
    seconds: 0.9,
    loop: true,
    keys: {
      0: { ...STOOP, hip: [0, 0], chest: [18, 14], head: [30, 8], hand: [-160, 0.92, 0.3], blade: [-190, 24], off: [10, 0.9, -0.24], footL: [0.6, 0.34, 16], footR: [-0.14, 0.08, 46] },
      0.5: { blade: [-204, 24], off: [40, 0.92, -0.24], footL: [0.44, 0.14, 26], footR: [-0.04, 0.3, 54] },
    },
  },
  // It shoulders the yoke up, and bellows through the sack.
  alert: {
    ...LUMBERING,
    blend: 8,
    thuds: [0.7],
    keys: {
      0: { ...stance(), hip: [-0.16, -0.26], chest: [52, 8], head: [30, 4] },
      0.42: { hip: [-0.04, -0.06], pelvis: [2, 14], chest: [8, 20], head: [-34, 14], hand: [-122, 1, 0.26], off: [-30, 0.7, -0.34], footL: [FRONT, 0.16, -8] },
      0.7: { hip: [0, -0.22], pelvis: [12, 12], chest: [32, 14], head: [-20, 8], off: [-56, 0.74, -0.3], footL: [FRONT, 0, 0] },
      1: stance(),
    },
  },
};
