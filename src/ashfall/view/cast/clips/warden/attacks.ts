// The door opens as a wind-up begins and slams as the recovery does, since that is when it stops blows.
import type { Clips } from '../../motion/clip.ts';
import { BACK, FRONT, OPEN, PONDEROUS, SHUT, stance } from './poses.ts';

// biome-ignore format: one key to a line, like an exposure sheet
export const WARDEN_ATTACKS: Clips = {
  // The tell is tall: drawn up to its full height, with the axe at arm's length above it.
  smite: {
    ...PONDEROUS,
    trail: [0.88, 1.9],
    thuds: [1.55],
    keys: {
      0: stance(),
      0.12: { hip: [-0.06, -0.17], chest: [8, 0], hand: [-30, 0.62, 0.22], blade: [88, 6], off: [-80, 0.7, -0.4], shield: [12, 0], ajar: [50] },
      0.28: { ...OPEN, hand: [40, 0.62, 0.2], footL: [FRONT, 0, 0] },
      0.5: { hip: [-0.04, -0.03], pelvis: [-4, 14], chest: [-12, -4], head: [8, 6], hand: [92, 0.95, 0.04], blade: [122, 2], off: [-162, 1, -0.12], shield: [0, 0] },
      0.84: { hip: [0, -0.02], pelvis: [-8, 16], chest: [-20, 2], head: [6, 6], hand: [106, 0.92, 0.02], blade: [156, 0], footL: [0.66, 0.24, -6], footR: [BACK, 0, 16] },
      1: { hip: [-0.08, -0.25], pelvis: [12, 0], chest: [18, -14], head: [10, 0], hand: [-8, 0.72, -0.06], blade: [13, 0] },
      1.1: { footL: [FRONT + 0.5, 0, -4] },
      1.55: { ...OPEN, hip: [-0.06, -0.36], pelvis: [20, -4], chest: [36, -20], head: [22, 0], hand: [-52, 0.94, -0.06], blade: [-18, 0], off: [-176, 1, -0.16], shield: [0, -22], footL: [FRONT + 0.5, 0, 0], footR: [BACK, 0, 44] },
      1.8: { off: [-172, 1, -0.16], ajar: [96] },
      2.1: { ...SHUT, hip: [-0.08, -0.34], chest: [26, -4], off: [-20, 0.84, 0.22], shield: [46, -5] },
      2.2: { shield: [42, 0] },
      2.42: { hip: [-0.1, -0.33], pelvis: [16, 4], chest: [24, 2], head: [14, 2], hand: [-62, 0.98, 0.06], blade: [-22, 4], off: [-22, 0.84, 0.22], footR: [BACK, 0, 40] },
      2.6: { hip: [-0.12, -0.2], chest: [2, 24], head: [0, 6], hand: [-96, 0.66, 0.24], blade: [14, 12], footR: [0, 0.1, 30] },
      2.84: { hand: [-46, 0.62, 0.2], blade: [88, 6], footR: [BACK + 0.5, 0, 0] },
      3: stance(0.5),
    },
  },
  // The tell is low and long: sat back on its heel, with the spike drawn level and aimed.
  skewer: {
    ...PONDEROUS,
    trail: [0.9, 1.8],
    keys: {
      0: stance(),
      0.14: { hip: [-0.06, -0.14], hand: [-66, 0.62, 0.22], blade: [56, 8], off: [-84, 0.7, -0.4], shield: [12, 0], ajar: [54], footR: [-0.4, 0.08, 16] },
      0.3: { ...OPEN, footR: [-0.6, 0, 10] },
      0.5: { hip: [-0.26, -0.44], pelvis: [14, 34], chest: [28, 16], head: [2, 6], hand: [-152, 0.5, 0.16], blade: [2, 0], off: [-148, 1, -0.16], shield: [0, -56], ajar: [122], footL: [FRONT, 0, -8] },
      0.8: { hip: [-0.3, -0.47], pelvis: [16, 40], chest: [30, 26], hand: [-166, 0.66, 0.16], blade: [-1, 0], footL: [0.66, 0.12, -10], footR: [-0.6, 0, 16] },
      0.91: { hand: [-80, 0.4, 0.16] },
      1: { hip: [0.02, -0.36], pelvis: [16, -4], chest: [22, -26], head: [4, 0], hand: [-12, 0.96, -0.08], blade: [-1, 0], footR: [-0.46, 0.04, 50] },
      1.2: { footL: [FRONT + 0.78, 0, -6] },
      1.6: { hip: [0.02, -0.42], chest: [30, -34], hand: [-6, 1, -0.1], off: [-150, 1, -0.16], shield: [0, -50], footL: [FRONT + 0.78, 0, 0], footR: [0, 0, 50] },
      1.82: { off: [-148, 1, -0.16], ajar: [116] },
      2.11: { ...SHUT, hip: [-0.04, -0.38], chest: [22, -8], hand: [-20, 0.92, 0.1], off: [-18, 0.84, 0.22], shield: [46, -5] },
      2.22: { shield: [42, 0] },
      2.4: { hip: [-0.08, -0.33], pelvis: [12, 6], chest: [16, 2], hand: [-40, 0.8, 0.14], blade: [-6, 6], off: [-24, 0.84, 0.22], footR: [0, 0, 44] },
      2.62: { hip: [-0.1, -0.18], chest: [2, 22], hand: [-100, 0.66, 0.24], blade: [24, 10], footR: [0.24, 0.1, 26] },
      2.86: { hand: [-48, 0.62, 0.2], blade: [86, 6], footR: [BACK + 0.7, 0, 0] },
      3: { ...stance(0.7), footL: [FRONT + 0.78, 0, 0] },
    },
  },
};
