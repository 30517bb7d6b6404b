import type { Clips, Key } from '../../motion/clip.ts';
import { BACK, FRONT, GUARD, PONDEROUS, SHUT, stance } from './poses.ts';

/** Heels together, with the door grounded. */
const AT_ATTENTION: Key = {
  ...GUARD,
  hip: [0, -0.02],
  pelvis: [0, 10],
  chest: [-2, 10],
  hand: [-46, 0.74, 0.18],
  blade: [75, 4],
  off: [-52, 0.98, 0.2],
  shield: [42, 5],
  footL: [0.32, 0, 0],
  footR: [0.08, 0, 0],
};

// biome-ignore format: one key to a line, like an exposure sheet
export const WARDEN_WATCH: Clips = {
  idle: {
    ...PONDEROUS,
    seconds: 2.6,
    loop: true,
    blend: 14,
    calm: 'sentry',
    flanked: 'glance',
    keys: {
      0: stance(),
      0.45: { hip: [-0.02, -0.125], chest: [6, 10], hand: [-33, 0.68, 0.18], blade: [77, 4], off: [-39, 0.86, 0.22], shield: [42, 0] },
      0.6: { head: [9, 8] },
    },
  },
  // It has stood here so long that it nods off, and catches itself.
  sentry: {
    ...PONDEROUS,
    seconds: 7,
    loop: true,
    blend: 36,
    keys: {
      0: { ...AT_ATTENTION, head: [0, 4], glance: [0] },
      0.4: { hip: [0.02, -0.035], chest: [5, 10], head: [22, 4], blade: [71, 4] },
      0.55: { chest: [7, 10], head: [30, 4], blade: [69, 4] },
      0.585: { hip: [0, -0.015], chest: [-4, 10], head: [-8, 4], blade: [76, 4], glance: [0] },
      0.68: { head: [0, 4], glance: [56] },
      0.82: { glance: [62] },
      0.93: { glance: [0] },
    },
  },
  // The knight is behind it, and it looks over its shoulder before it can turn.
  glance: {
    seconds: 1.4,
    loop: true,
    blend: 20,
    keys: {
      0: { ...stance(), hip: [-0.04, -0.16], chest: [4, 12], head: [-2, 6], off: [-36, 0.96, 0.22], glance: [146], blade: [71, 4], footR: [BACK, 0, 22] },
      0.5: { hip: [-0.03, -0.19], glance: [154] },
    },
  },
  // A short, stamping march. The door rides level while the body rises and falls behind it.
  walk: {
    ...PONDEROUS,
    seconds: 1.1,
    loop: true,
    still: 'idle',
    flanked: 'glance',
    blend: 14,
    gait: {
      stride: 1.4,
      pace: 1.3,
      step: [[0, 0.56, 0, -12], [0.08, 0.448, 0, 0], [0.42, -0.028, 0, 0], [0.6, -0.28, 0, 32], [0.74, -0.06, 0.15, 26], [0.9, 0.48, 0.14, -8], [1, 0.56, 0, -12]],
    },
    keys: {
      0: { ...GUARD, hip: [0, -0.09], pelvis: [4, 20], chest: [6, 12], off: [-36, 0.86, 0.22] },
      0.09: { hip: [0.01, -0.14], chest: [9, 12], head: [9, 6], off: [-37, 0.86, 0.22], shield: [42, -2], blade: [76, 4] },
      0.32: { hip: [0, -0.04], chest: [4, 10], head: [3, 6], off: [-39, 0.86, 0.22], shield: [42, 4], hand: [-30, 0.64, 0.18], blade: [82, 4] },
      0.5: { hip: [0, -0.09], pelvis: [4, -2], chest: [6, 8] },
      0.59: { hip: [0.01, -0.14], chest: [9, 8], head: [9, 6], off: [-37, 0.86, 0.22], shield: [42, -2], blade: [76, 4] },
      0.82: { hip: [0, -0.04], chest: [4, 10], head: [3, 6], off: [-39, 0.86, 0.22], shield: [42, 4], hand: [-40, 0.66, 0.18], blade: [83, 4] },
    },
  },
  fall: {
    seconds: 0.8,
    loop: true,
    keys: {
      0: { ...GUARD, hip: [0, 0], chest: [-6, 14], head: [24, 6], hand: [10, 0.85, 0.3], blade: [98, 10], off: [-12, 0.85, 0.2], shield: [42, 18], footL: [0.46, 0.26, 16], footR: [-0.14, 0.06, 44] },
      0.5: { blade: [108, 10], shield: [42, 24], footL: [0.36, 0.12, 26], footR: [-0.06, 0.22, 50] },
    },
  },
  // It heaves the door up, and stamps it down in the knight's way.
  alert: {
    ...PONDEROUS,
    blend: 6,
    thuds: [0.56],
    keys: {
      0: { ...AT_ATTENTION, head: [-10, 4] },
      0.36: { hip: [-0.06, -0.02], chest: [-10, 18], head: [-6, 6], hand: [-14, 0.7, 0.22], blade: [92, 6], off: [-2, 0.78, 0.22], shield: [42, 12], footL: [0.48, 0.2, -8], footR: [0.08, 0, 0] },
      0.56: { ...SHUT, hip: [0.04, -0.22], chest: [14, 10], head: [12, 6], blade: [67, 4], off: [-32, 0.86, 0.22], shield: [42, -3], footL: [FRONT, 0, 0], footR: [0.04, 0, 20] },
      0.76: { hip: [0, -0.17], footR: [-0.12, 0.06, 20] },
      1: stance(),
    },
  },
};
