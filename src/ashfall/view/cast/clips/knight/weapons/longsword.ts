// The longsword is balanced: he stays upright and over his feet, and the shield answers each cut.

import type { Clips } from '../../../motion/clip.ts';
import { heavies } from '../heavies.ts';
import { DIVE, footwork, LEAP, layer } from '../poses.ts';
import { type Hold, SHIELD_ARM, type Style, type Trunk } from '../style.ts';

// biome-ignore format: one key to a line, like an exposure sheet
const carry = layer<Hold>(SHIELD_ARM, {
  ready: { hand: [-76, 0.82, 0.1], blade: [21, 8] },
  atEase: { hand: [-88, 0.95, 0.1], blade: [-32, 10] },
  marchFore: { hand: [-72, 0.92, 0.12], blade: [-18, 10] },
  marchBack: { hand: [-114, 0.96, 0.12], blade: [-38, 10] },
  sprintFore: { hand: [-112, 0.74, 0.14], blade: [-166, 14] },
  sprintBack: { hand: [-158, 0.9, 0.12], blade: [-186, 12] },
  rising: { hand: [-112, 0.98, 0.14], blade: [-50, 14] },
  falling: { hand: [-180, 0.9, 0.3], blade: [30, 28] },
  crouched: { hand: [-96, 0.9, 0.2], blade: [-4, 16] },
  flung: { hand: [-30, 0.98, 0.24], blade: [48, 20] },
  spent: { hand: [-78, 0.96, 0.16], blade: [-16, 18] },
  planted: { hand: [22, 0.86, -0.04], blade: [-86, 0] },
  blocking: { hand: [-70, 0.5, 0.14], blade: [70, 8] },
  jarred: { hand: [-84, 0.5, 0.18], blade: [98, 12] },
  parrying: { hand: [-90, 0.56, 0.14], blade: [56, 8] },
  parried: { hand: [-168, 0.9, 0.16], blade: [-2, 4] },
});

const guard: Trunk = { ...carry.ready, hip: [0, -0.1], pelvis: [5, 26], chest: [10, 30], head: [3, 10] };

// biome-ignore format: one key to a line, like an exposure sheet
const attacks: Clips = {
  // A downward cut.
  light1: {
    trail: [0.8, 2.1],
    keys: layer(footwork(0.4), {
      0: guard,
      0.22: { hand: [15, 0.55, 0.2], blade: [84, 14] },
      0.5: { hip: [-0.12, -0.15], pelvis: [-2, 44], chest: [-8, 62], head: [6, 14], hand: [112, 0.58, 0.2], blade: [128, 12], off: [-10, 0.95, 0], shield: [45, 4] },
      0.75: { hip: [-0.08, -0.15], chest: [-10, 70], hand: [130, 0.6, 0.22], blade: [146, 24] },
      1: { hip: [0.04, -0.2], pelvis: [14, 12], chest: [24, 8], hand: [14, 0.96, 0.04], blade: [20, 4] },
      1.35: { chest: [34, -12], hand: [-24, 1, 0], blade: [-7, -4] },
      2: { hip: [0.1, -0.26], pelvis: [24, -4], chest: [40, -20], head: [20, -4], hand: [-50, 0.98, -0.04], blade: [-17, -20], off: [-155, 0.92, -0.12], shield: [70, -38] },
      2.3: { hip: [0.11, -0.28], pelvis: [24, -4], chest: [43, -24], hand: [-60, 0.96, -0.04], blade: [-20, -26], off: [-155, 0.92, -0.12], shield: [70, -38] },
      3: guard,
    }),
  },
  // A rising cut.
  light2: {
    trail: [0.8, 2.1],
    keys: layer(footwork(0.45), {
      0: guard,
      0.25: { blade: [-70, 62] },
      0.52: { hip: [-0.06, -0.26], pelvis: [20, 36], chest: [34, 60], head: [8, 10], hand: [-138, 0.92, 0.14], blade: [-158, 14], off: [-8, 0.85, 0], shield: [45, -4] },
      0.72: { hip: [0, -0.29], chest: [38, 66], hand: [-148, 0.95, 0.14], blade: [-168, 14] },
      0.86: { blade: [-100, 70] },
      1: { hip: [0.02, -0.27], pelvis: [20, 8], chest: [26, 8], hand: [-26, 0.94, 0], blade: [6, 4] },
      1.4: { chest: [16, -10], hand: [12, 1, -0.02], blade: [36, 0], off: [-120, 0.75, -0.1] },
      2: { hip: [0.14, -0.1], pelvis: [10, 4], chest: [-2, 4], head: [-10, 4], hand: [60, 1, 0.05], blade: [82, 6] },
      2.3: { hip: [0.06, -0.1], pelvis: [4, 30], chest: [-10, 56], head: [-4, 14], hand: [92, 0.94, 0.1], blade: [124, 12], off: [-55, 0.75, -0.05], shield: [45, -10] },
      2.65: { hand: [-10, 0.62, 0.2], blade: [62, 12] },
      3: guard,
    }),
  },
  // A thrust from above the shoulder.
  light3: {
    trail: [0.8, 1.8],
    keys: layer(footwork(0.6), {
      0: guard,
      0.22: { hand: [20, 0.6, 0.2], blade: [50, 8] },
      0.5: { hip: [-0.18, -0.27], pelvis: [4, 50], chest: [2, 74], head: [14, 12], hand: [112, 1, 0.2], blade: [12, -2], off: [-24, 0.95, 0], shield: [45, -6] },
      0.76: { hip: [-0.18, -0.3], chest: [4, 80], hand: [122, 1, 0.2], blade: [8, -2] },
      0.88: { hand: [84, 0.55, 0.22] },
      1: { hip: [0.04, -0.3], pelvis: [22, 0], chest: [28, -14], hand: [12, 0.8, 0.04] },
      1.5: { hip: [0.06, -0.36], pelvis: [28, -14], chest: [34, -36], head: [8, -8], hand: [6, 1, 0], blade: [0, 0], off: [-170, 0.95, -0.08], shield: [70, -50] },
      2.3: { hip: [0.05, -0.38], pelvis: [26, -12], chest: [32, -32], hand: [0, 0.98, 0], blade: [-3, 0], off: [-160, 0.9, -0.08] },
      3: guard,
    }),
  },
  // The sword wheels down, back and over his head, and into the ground.
  ...heavies({
    travel: { heavy: 0.7, charged: 1 },
    quake: true,
    swingsAt: 0.76,
    windUp: {
      0: { ...guard, hand: [284, 0.82, 0.1], blade: [381, 8] },
      0.28: { hip: [-0.1, -0.26], pelvis: [14, 44], chest: [26, 62], hand: [230, 0.9, 0.18], blade: [262, 56], off: [-20, 0.8, 0] },
      0.55: { hip: [-0.18, -0.2], hand: [160, 0.92, 0.14], blade: [178, 14] },
      0.8: { chest: [-24, 48], hand: [108, 0.96, 0.08], blade: [176, 8] },
    },
    coiled: { hip: [-0.14, -0.08], pelvis: [-12, 36], chest: [-28, 48], head: [-4, 12], hand: [102, 0.96, 0.08], blade: [190, 8], off: [28, 0.98, 0], shield: [45, 24] },
    gathered: { hip: [-0.22, -0.3], pelvis: [-8, 48], chest: [-24, 72], head: [8, 12], hand: [124, 0.9, 0.12], blade: [208, 10], off: [4, 0.98, 0], shield: [45, 6] },
    blow: {
      1: { hip: [0.06, -0.2], pelvis: [20, 4], chest: [26, -2], hand: [18, 1, 0], blade: [24, 0] },
      1.5: { hip: [0.1, -0.46], pelvis: [34, -6], chest: [54, -18], head: [40, 0], hand: [-40, 1, 0], blade: [-28, 0], off: [-175, 0.95, -0.1], shield: [70, -50] },
      1.85: { hip: [0.1, -0.5], chest: [58, -20] },
      2.15: { hip: [0.1, -0.41], chest: [46, -14] },
      2.42: { hip: [0.08, -0.44], pelvis: [31, -4], chest: [49, -12], head: [22, 0], hand: [-48, 0.98, 0], blade: [-28, 0], off: [-150, 0.8, -0.1], shield: [65, -45] },
      2.72: { hip: [0.06, -0.22], hand: [-80, 0.9, 0.08], blade: [-16, 8] },
      3: guard,
    },
    greater: {
      0.6: { hip: [0, 0.04], chest: [-16, 30], hand: [92, 1, 0.06], blade: [160, 4], bury: [0] },
      1.85: { hip: [0.12, -0.56], chest: [66, -24], bury: [0.2] },
      2.15: { hip: [0.12, -0.52], chest: [60, -20] },
      2.6: { bury: [0] },
    },
  }),
  // A whole circle, from behind his head to behind his heels.
  air: {
    trail: [0.7, 2.1],
    blend: 6,
    keys: layer(LEAP, {
      0: { ...guard, hand: [-10, 0.6, 0.2], blade: [70, 12] },
      0.6: { pelvis: [-10, 34], chest: [-20, 56], head: [4, 12], hand: [116, 0.8, 0.16], blade: [158, 14], off: [10, 0.95, 0], shield: [45, 14] },
      1: { pelvis: [16, 10], chest: [26, 4], hand: [4, 0.8, 0.04], blade: [14, 4] },
      2: { pelvis: [30, -4], chest: [56, -10], head: [44, 0], hand: [-92, 1, 0.16], blade: [-88, 16], off: [-160, 0.92, -0.12], shield: [70, -40] },
      2.3: { chest: [48, 0], hand: [-112, 0.98, 0.18], blade: [-100, 30] },
      3: guard,
    }),
  },
  plunge: {
    trail: [0.8, 1.9],
    blend: 6,
    quake: true,
    keys: layer(DIVE, {
      0: carry.ready,
      0.7: { hand: [66, 0.98, 0], blade: [-78, 0], off: [150, 0.9, -0.12], shield: [66, 20] },
      1: { hand: [-42, 0.92, 0], blade: [-82, 0] },
      1.72: { hand: [-46, 0.95, 0], off: [160, 0.95, -0.12] },
      1.85: { hand: [-8, 0.8, 0] },
      2.45: { hand: [-4, 0.9, 0], blade: [-82, 0], off: [220, 0.9, -0.1], shield: [64, -36] },
      2.72: { hand: [-4, 0.7, 0.1], blade: [-50, 8] },
      3: { ...guard, off: [326, 0.72, 0.04] },
    }),
  },
};

// biome-ignore format: one key to a line, like an exposure sheet
export const LONGSWORD: Style = {
  spread: 0,
  guard,
  carry,
  attacks,
  // He brings the blade up to his visor, and lets it fall back to the guard.
  fidget: {
    0.76: { hand: [-34, 0.62, 0.12], blade: [78, 6] },
    0.84: { hand: [-30, 0.6, 0.12], blade: [82, 6] },
    0.92: { hand: [-82, 0.88, 0.1], blade: [14, 10] },
  },
  // It trails level behind him, and comes over the top as he rises.
  tumble: {
    0.14: { hand: [-80, 0.7, 0.24], blade: [0, 36] },
    0.3: { hand: [-95, 0.55, 0.24], blade: [-40, 46] },
    0.48: { blade: [16, 20] },
    0.64: { hand: [-90, 0.6, 0.24], blade: [56, 16] },
  },
};
