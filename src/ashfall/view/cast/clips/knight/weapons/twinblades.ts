// The twin blades are fought low and close. One hand cuts while the other draws back, and the trunk whips between them.

import type { Clips, Key } from '../../../motion/clip.ts';
import { heavies } from '../heavies.ts';
import { BACK, DIVE, FRONT, footwork, LEAP, layer, standing } from '../poses.ts';
import type { Hold, Style, Trunk } from '../style.ts';

// biome-ignore format: one key to a line, like an exposure sheet
const carry: Record<Hold, Key> = {
  ready: { hand: [-136, 0.78, 0.16], blade: [-8, 8], off: [-14, 0.76, 0], offBlade: [44, 0] },
  atEase: { hand: [-96, 0.95, 0.1], blade: [-56, 10], off: [-78, 0.92, -0.05], offBlade: [-36, -6] },
  marchFore: { hand: [-68, 0.9, 0.1], blade: [-26, 10], off: [-120, 0.94, -0.08], offBlade: [-70, -10] },
  marchBack: { hand: [-118, 0.95, 0.12], blade: [-70, 12], off: [-64, 0.88, -0.05], offBlade: [-24, -8] },
  sprintFore: { hand: [-150, 0.92, 0.16], blade: [-176, 10], off: [-172, 0.98, -0.14], offBlade: [-194, -10] },
  sprintBack: { hand: [-170, 0.98, 0.16], blade: [-190, 10], off: [-152, 0.92, -0.14], offBlade: [-178, -10] },
  rising: { hand: [-134, 0.98, 0.16], blade: [-100, 14], off: [-112, 0.95, -0.14], offBlade: [-76, -12] },
  falling: { hand: [-190, 0.95, 0.26], blade: [-110, 24], off: [20, 0.95, -0.16], offBlade: [-10, -14] },
  crouched: { hand: [-146, 0.92, 0.2], blade: [-40, 20], off: [-40, 0.86, -0.06], offBlade: [16, -6] },
  flung: { hand: [-60, 0.98, 0.26], blade: [10, 24], off: [40, 0.98, -0.14], offBlade: [84, -14] },
  spent: { hand: [-92, 0.96, 0.16], blade: [-30, 18], off: [-72, 0.96, -0.06], offBlade: [-20, -10] },
  planted: { hand: [-50, 0.92, 0.06], blade: [-80, 0], off: [-30, 0.95, -0.04], offBlade: [-78, 0] },
  blocking: { hand: [-2, 0.84, 0.02], blade: [58, -10], off: [2, 0.96, 0.06], offBlade: [136, 8] },
  jarred: { hand: [4, 0.66, 0.02], blade: [74, -10], off: [8, 0.56, 0.08], offBlade: [140, 10] },
  parrying: { hand: [10, 0.96, 0.02], blade: [56, -10], off: [12, 1, 0.06], offBlade: [130, 8] },
  parried: { hand: [-150, 0.95, 0.2], blade: [-6, 8], off: [58, 1, -0.06], offBlade: [112, -10] },
};

const guard: Trunk = { ...carry.ready, hip: [0, -0.27], pelvis: [18, 28], chest: [32, 36], head: [8, 10] };

/** Both blades swept back and up, after a crossing cut. */
// biome-ignore format: one key to a line, like an exposure sheet
const WINGS: Key = { hand: [-176, 1, 0.2], blade: [-196, 14], off: [-196, 1, -0.18], offBlade: [-216, -14] };

// biome-ignore format: one key to a line, like an exposure sheet
const attacks: Clips = {
  // The right hand, downwards.
  light1: {
    trail: [0.7, 2.1],
    blend: 5,
    keys: layer(footwork(0.35, { leaves: 0.4 }), {
      0: { ...guard, hand: [224, 0.78, 0.16] },
      0.58: { hip: [-0.06, -0.22], pelvis: [8, 44], chest: [10, 70], hand: [124, 0.8, 0.2], blade: [132, 14], off: [-30, 0.62, 0], offBlade: [50, 0] },
      1: { hip: [0.04, -0.3], pelvis: [22, 8], chest: [32, 0], hand: [12, 0.9, 0.04], blade: [18, 2], off: [-110, 0.6, -0.16], offBlade: [20, -10] },
      2: { hip: [0.08, -0.36], pelvis: [28, -8], chest: [48, -34], head: [18, -4], hand: [-58, 0.98, -0.08], blade: [-48, -18], off: [-156, 0.9, -0.14], offBlade: [-50, -14] },
      2.3: { chest: [48, -34], hand: [-68, 0.95, -0.06], blade: [-54, -18], off: [-160, 0.9, -0.14] },
      3: guard,
    }),
  },
  // The left hand, upwards.
  light2: {
    trail: [0.7, 2.1],
    blend: 5,
    keys: layer(footwork(0.35, { leaves: 0.4 }), {
      0: guard,
      0.58: { hip: [-0.02, -0.4], pelvis: [28, 0], chest: [48, -30], hand: [-46, 0.7, 0.1], blade: [50, 10], off: [-140, 0.9, -0.22], offBlade: [-100, -22] },
      0.86: { off: [-6, 0.86, -0.04] },
      1: { hip: [0.04, -0.32], pelvis: [20, 30], chest: [28, 40], offBlade: [22, 0] },
      2: { hip: [0.1, -0.14], pelvis: [6, 44], chest: [-2, 72], head: [-12, 12], hand: [-156, 0.95, 0.18], blade: [-60, 14], off: [66, 1, 0], offBlade: [96, 0] },
      2.3: { chest: [-2, 72], off: [76, 0.96, 0], offBlade: [112, 0] },
      3: guard,
    }),
  },
  // Both, like shears: the right from above and the left from below.
  light3: {
    trail: [0.7, 2.1],
    blend: 5,
    keys: layer(footwork(0.4, { leaves: 0.4 }), {
      0: { ...guard, hand: [224, 0.78, 0.16] },
      0.6: { hip: [-0.12, -0.3], pelvis: [4, 20], chest: [-6, 24], head: [6, 8], hand: [128, 0.9, 0.16], blade: [84, 10], off: [-150, 0.98, -0.2], offBlade: [-124, -16] },
      0.87: { off: [-14, 0.98, 0.04] },
      1: { hip: [0.08, -0.3], pelvis: [24, 8], chest: [34, 4], hand: [16, 0.98, -0.06], blade: [8, -8], offBlade: [20, 8] },
      2: { hip: [0.1, -0.38], pelvis: [28, 8], chest: [42, 10], head: [18, 4], hand: [-58, 1, 0.04], blade: [-62, 4], off: [56, 1, 0], offBlade: [84, 0] },
      2.3: { hand: [-72, 0.98, 0.08], blade: [-72, 8], off: [62, 0.98, 0], offBlade: [94, 0] },
      3: guard,
    }),
  },
  // He leaps into a whole turn, and comes out of it with both blades.
  light4: {
    trail: [0.4, 2.1],
    blend: 5,
    keys: {
      0: { ...guard, ...standing(), whirl: [0] },
      0.22: { hip: [0, -0.38], chest: [36, 64], hand: [-110, 0.6, 0.2], blade: [-10, 60], off: [-50, 0.5, 0.1], offBlade: [60, 20], footL: [FRONT, 0, 10], footR: [BACK, 0, 30], whirl: [0] },
      0.6: { hip: [0, 0.12], pelvis: [0, 20], chest: [-4, 40], head: [0, 0], hand: [60, 0.5, 0.42], blade: [100, 50], off: [60, 0.6, -0.3], offBlade: [100, -40], footL: [0.3, 0.46, 50], footR: [0.04, 0.36, 70], whirl: [180] },
      0.84: { hand: [84, 0.9, 0.2], blade: [110, 16], off: [96, 0.9, -0.1], offBlade: [126, -10] },
      1: { hip: [0.06, -0.16], pelvis: [18, 6], chest: [28, 4], hand: [8, 0.98, 0.02], blade: [12, 0], off: [30, 0.98, 0], offBlade: [42, 0], footL: [0.86, 0.06, -6], footR: [0, 0.16, 60], whirl: [352] },
      1.35: { footL: [FRONT + 0.66, 0, 0], footR: [0.06, 0, 60], whirl: [360] },
      2: { hip: [0.1, -0.52], pelvis: [34, 4], chest: [60, 0], head: [40, 0], hand: [-104, 1, 0.18], blade: [-124, 26], off: [-70, 1, -0.12], offBlade: [-50, -16] },
      2.35: { hip: [0.08, -0.48], chest: [52, 10], head: [14, 4], hand: [-140, 0.98, 0.2], blade: [-150, 24], footR: [0.06, 0, 60] },
      2.7: { footR: [0.24, 0.07, 36] },
      3: { ...guard, ...standing(0.6), footL: [FRONT + 0.66, 0, 0] },
    },
  },
  // Raised together like a bird's, then a dash that leaves them swept out behind.
  ...heavies({
    travel: { heavy: 1, charged: 1.3 },
    swingsAt: 0.68,
    windUp: {
      0: { ...guard, hand: [224, 0.78, 0.16] },
      0.7: { hip: [-0.14, -0.3], chest: [12, 20], hand: [136, 0.95, 0.2], blade: [118, 14], off: [104, 0.95, -0.16], offBlade: [96, -12] },
    },
    coiled: { hip: [-0.16, -0.34], pelvis: [10, 18], chest: [12, 18], head: [2, 8], hand: [132, 0.98, 0.2], blade: [132, 14], off: [110, 0.98, -0.16], offBlade: [108, -12] },
    gathered: { hip: [-0.16, -0.54], pelvis: [36, 14], chest: [54, 12], head: [8, 6], hand: [150, 1, 0.24], blade: [140, 16], off: [126, 1, -0.2], offBlade: [112, -14] },
    blow: {
      1: { hip: [0.08, -0.28], pelvis: [26, 6], chest: [36, 2], hand: [10, 0.98, -0.06], blade: [4, -12], off: [18, 0.98, 0.06], offBlade: [28, 12] },
      1.5: { hand: [-76, 1, 0.16], blade: [-74, 30], off: [-80, 1, -0.16], offBlade: [-78, -30] },
      2: { ...WINGS, hip: [0.14, -0.5], pelvis: [38, 4], chest: [62, 4], head: [34, 0] },
      2.4: { ...WINGS, hip: [0.12, -0.48], pelvis: [36, 8], chest: [56, 8], head: [16, 4] },
      2.72: { blade: [-90, 40], offBlade: [-60, -40], off: [-100, 0.8, -0.22] },
      3: guard,
    },
    greater: {
      0.6: { hip: [0, -0.1], chest: [10, 10], hand: [100, 1, 0.14], blade: [120, 10], off: [96, 1, -0.12], offBlade: [116, -10] },
      2: { hip: [0.16, -0.6], chest: [74, 2], head: [60, 0] },
      2.4: { hip: [0.14, -0.58], chest: [70, 4], head: [50, 2] },
    },
  }),
  // A somersault with both blades out.
  air: {
    trail: [0.6, 2.4],
    blend: 4,
    keys: layer(LEAP, {
      0: { ...guard, hand: [224, 0.78, 0.16] },
      0.55: { pelvis: [-6, 16], chest: [-14, 20], head: [0, 6], hand: [104, 0.95, 0.14], blade: [130, 10], off: [88, 0.95, -0.1], offBlade: [112, -8], spin: [0, 0] },
      1: { pelvis: [14, 6], chest: [26, 4], hand: [26, 0.8, 0.06], blade: [32, 2], off: [48, 0.98, -0.04], offBlade: [60, -2], spin: [20, 0.2] },
      2: { pelvis: [20, 4], chest: [56, 4], head: [70, 0], hand: [0, 1, 0.14], blade: [0, 10], off: [24, 1, -0.12], offBlade: [30, -8], spin: [220, 1] },
      2.7: { spin: [356, 0.1] },
      3: { ...guard, spin: [360, 0] },
    }),
  },
  plunge: {
    trail: [0.8, 1.9],
    blend: 6,
    quake: true,
    keys: layer(DIVE, {
      0: { ...carry.ready, hand: [-20, 0.7, 0.2] },
      0.7: { hand: [96, 0.98, 0.18], blade: [-30, 10], off: [72, 0.98, -0.12], offBlade: [-46, -6] },
      1: { hand: [-60, 1, 0.1], blade: [-80, 0], offBlade: [-80, 0] },
      0.88: { off: [-30, 1, -0.08] },
      1.72: { hip: [-0.04, -0.34], chest: [52, 10], hand: [-72, 1, 0.1], off: [-54, 1, -0.04] },
      1.85: { hip: [-0.04, -0.54], chest: [58, 10], hand: [-66, 0.86, 0.1], off: [-44, 0.92, -0.04] },
      2.12: { chest: [64, 10] },
      2.45: { chest: [50, 14], hand: [-62, 0.96, 0.1], blade: [-86, 0], off: [-46, 0.98, -0.04], offBlade: [-78, 0] },
      3: guard,
    }),
  },
};

// biome-ignore format: one key to a line, like an exposure sheet
export const TWINBLADES: Style = {
  always: { sling: [1] },
  spread: 0.22,
  guard,
  carry,
  attacks,
  // He whets one on the other.
  fidget: {
    0.74: { hand: [-44, 0.72, -0.02], blade: [60, -14], off: [-34, 0.7, 0.06], offBlade: [14, 8] },
    0.79: { hand: [-24, 1, -0.02], blade: [44, -14] },
    0.84: { hand: [-44, 0.72, -0.02], blade: [60, -14] },
    0.89: { hand: [-24, 1, -0.02], blade: [40, -14], off: [-36, 0.7, 0.06], offBlade: [12, 8] },
  },
  // They are short enough to go round with him, held out to the sides.
  tumble: {
    0.14: { hand: [-110, 0.7, 0.24], blade: [-60, 50], offBlade: [20, -40] },
    0.3: { hand: [-95, 0.55, 0.22], blade: [-100, 56], offBlade: [-90, -56] },
    0.64: { hand: [-90, 0.6, 0.22], blade: [-70, 50], offBlade: [-40, -50] },
  },
};
