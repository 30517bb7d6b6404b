// The greatsword is swung with the whole body. It lives on his shoulder, and once it is moving it takes him with it.

import type { Clips, Key } from '../../../motion/clip.ts';
import { heavies } from '../heavies.ts';
import { BACK, DIVE, FRONT, footwork, LEAP, layer, standing } from '../poses.ts';
import type { Hold, Style, Trunk } from '../style.ts';

/** The off hand near the pommel. */
const BOTH: Key = { off: [-40, 0.7, 0.1], grip: [1], slide: [-0.06], flat: [0] };
/** The off hand behind the blade, to take a blow on it. */
const BRACING: Key = { ...BOTH, slide: [0.6] };
const ONE: Key = { ...BOTH, grip: [0] };
/** It lies on his shoulder by its flat, which leaves his helm in sight. */
const SHOULDERED: Key = { hand: [-30, 0.56, 0.02], blade: [154, 8], flat: [-48] };

// biome-ignore format: one key to a line, like an exposure sheet
const carry: Record<Hold, Key> = {
  ready: { ...BOTH, ...SHOULDERED },
  atEase: { ...ONE, ...SHOULDERED, blade: [158, 6], off: [-92, 0.94, -0.05] },
  marchFore: { ...ONE, ...SHOULDERED, off: [-122, 0.94, -0.06] },
  marchBack: { ...ONE, ...SHOULDERED, blade: [160, 8], off: [-58, 0.86, -0.02] },
  sprintFore: { ...ONE, hand: [-132, 0.96, 0.14], blade: [204, 10], off: [-130, 0.7, -0.06] },
  sprintBack: { ...ONE, hand: [-150, 0.98, 0.14], blade: [206, 10], off: [-14, 0.66, 0.04] },
  rising: { ...BOTH, ...SHOULDERED, blade: [178, 8] },
  falling: { ...ONE, hand: [-150, 0.9, 0.26], blade: [140, 14], off: [20, 0.95, -0.14] },
  crouched: { ...BOTH, ...SHOULDERED, hand: [-48, 0.5, 0.06], blade: [150, 10] },
  flung: { ...ONE, hand: [-70, 0.62, 0.2], blade: [190, 14], off: [36, 0.98, -0.14] },
  spent: { ...ONE, hand: [-104, 0.96, 0.2], blade: [204, 18], off: [-78, 0.96, -0.04] },
  planted: { ...BOTH, hand: [30, 0.84, -0.1], blade: [-87, 0] },
  blocking: { ...BRACING, hand: [-44, 0.9, 0], blade: [76, -8] },
  jarred: { ...BRACING, hand: [-40, 0.7, 0.04], blade: [102, -4] },
  parrying: { ...BRACING, hand: [-24, 1, 0], blade: [72, -8] },
  parried: { ...BOTH, hand: [30, 0.9, 0.04], blade: [104, 10] },
};

const guard: Trunk = { ...carry.ready, hip: [-0.02, -0.16], pelvis: [8, 30], chest: [14, 38], head: [4, 10] };

/** Bent over a blade that has bitten the ground. */
// biome-ignore format: one key to a line, like an exposure sheet
const BITTEN: Key = { hip: [0.1, -0.42], pelvis: [34, 8], chest: [56, 10], head: [44, 4], hand: [-50, 0.94, -0.12], blade: [-22, 0] };

// biome-ignore format: one key to a line, like an exposure sheet
const attacks: Clips = {
  // Off the shoulder and down. He stumbles after it, and has to haul it back up.
  light1: {
    trail: [0.82, 2],
    keys: layer(footwork(0.5), {
      0: guard,
      0.2: { hip: [-0.04, -0.26], chest: [22, 44], blade: [148, 8] },
      0.52: { hip: [-0.18, -0.16], pelvis: [-8, 46], chest: [-18, 66], head: [6, 14], hand: [84, 0.8, 0.08], blade: [178, 12], flat: [0] },
      0.76: { hip: [-0.06, -0.16], pelvis: [-2, 30], chest: [-22, 60], hand: [96, 0.86, 0.06], blade: [194, 12] },
      0.89: { hand: [62, 0.86, -0.06], blade: [118, 6] },
      1: { hip: [0.04, -0.24], pelvis: [18, 10], chest: [26, 10], hand: [4, 0.92, -0.12], blade: [22, 0] },
      1.6: BITTEN,
      2.1: { hip: [0.2, -0.4], chest: [64, 6], head: [58, 4], hand: [-64, 0.9, -0.12], blade: [-22, 0] },
      2.38: { hip: [-0.04, -0.36], pelvis: [16, 22], chest: [26, 28], head: [8, 8], hand: [-48, 0.92, -0.08], blade: [-10, 2] },
      2.68: { hip: [-0.08, -0.16], chest: [-2, 40], hand: [-12, 0.7, 0], blade: [84, 8], flat: [0] },
      2.9: { hip: [-0.02, -0.21], blade: [159, 8] },
      3: guard,
    }),
  },
  // It drops behind him, and he heaves it up through the enemy. It lifts him on to his toes.
  light2: {
    trail: [0.82, 2.2],
    keys: layer(footwork(0.5), {
      0: guard,
      0.25: { hand: [-50, 0.5, 0.14], blade: [176, 16] },
      0.52: { hip: [-0.12, -0.36], pelvis: [22, 52], chest: [36, 86], head: [8, 14], hand: [-100, 0.74, 0.22], blade: [198, 12], flat: [180] },
      0.76: { hip: [0, -0.4], pelvis: [26, 36], chest: [42, 84], hand: [-104, 0.76, 0.24], blade: [200, 16] },
      0.89: { hand: [-70, 0.78, 0.16], blade: [270, 68] },
      1: { hip: [0.04, -0.32], pelvis: [18, 8], chest: [24, 8], hand: [-38, 0.94, -0.12], blade: [364, 2] },
      1.5: { hand: [14, 0.94, -0.12], blade: [412, 0] },
      2: { hip: [0.12, -0.06], pelvis: [-4, 10], chest: [-18, 14], head: [-22, 4], hand: [68, 0.95, -0.08], blade: [462, 4] },
      2.3: { hip: [0.02, -0.06], pelvis: [-12, 24], chest: [-30, 32], head: [-24, 8], hand: [84, 0.84, 0], blade: [510, 8], flat: [180] },
      2.66: { hip: [-0.06, -0.26], pelvis: [8, 30], chest: [16, 40], head: [14, 10], hand: [-10, 0.54, 0.04], blade: [520, 8] },
      3: { ...guard, blade: [514, 8] },
    }),
  },
  // A level sweep that he cannot stop: it takes him right round.
  light3: {
    trail: [0.84, 2.35],
    keys: {
      0: { ...guard, ...standing(), blade: [-26, 172] },
      0.5: { hip: [-0.18, -0.3], pelvis: [4, 60], chest: [6, 98], head: [6, 20], hand: [-40, 0.3, 0.3], blade: [4, 176], ...standing() },
      0.8: { hip: [-0.06, -0.36], pelvis: [12, 44], chest: [12, 104], hand: [-40, 0.3, 0.32], blade: [10, 186], footL: [0.7, 0.1, -8], footR: [BACK, 0, 20] },
      0.91: { hand: [-20, 0.6, 0.2], blade: [0, 100], flat: [50] },
      1: { hip: [0.06, -0.3], pelvis: [16, 6], chest: [22, 8], head: [8, 4], hand: [-8, 0.94, -0.12], blade: [4, 6], flat: [50], footL: [0.92, 0, 0], footR: [BACK, 0.03, 50], whirl: [0] },
      1.5: { footL: [0.9, 0, 14], footR: [0.24, 0.14, 60] },
      2: { hip: [-0.04, -0.16], pelvis: [-6, 8], chest: [-14, 10], hand: [-4, 0.95, -0.12], blade: [12, -6], footL: [0.86, 0.02, 30], footR: [0.5, 0.22, 56], whirl: [150] },
      2.3: { hip: [0, -0.16], chest: [-6, 16], hand: [0, 0.9, -0.1], blade: [34, 0], footL: [1, 0.1, 20], footR: [BACK + 0.7, 0, 20], whirl: [320] },
      2.48: { hip: [0.02, -0.34], pelvis: [14, 20], chest: [24, 24], head: [22, 6], blade: [72, 6], footL: [FRONT + 0.7, 0, 0], whirl: [360] },
      2.84: { hip: [-0.02, -0.2], blade: [159, 8] },
      3: { ...guard, ...standing(0.7) },
    },
  },
  // He presses it straight up over his head, lets it tip back, and throws himself after it.
  ...heavies({
    travel: { heavy: 0.9, charged: 1.2 },
    quake: true,
    swingsAt: 0.82,
    windUp: {
      0: guard,
      0.25: { hip: [-0.08, -0.38], pelvis: [16, 26], chest: [30, 30], head: [20, 8], hand: [-24, 0.5, 0.02], blade: [132, 8] },
      0.6: { hip: [-0.08, -0.04], pelvis: [-4, 20], chest: [-12, 20], head: [-8, 8], hand: [78, 0.98, -0.1], blade: [112, 0] },
    },
    coiled: { ...BOTH, hip: [-0.08, -0.06], pelvis: [-12, 20], chest: [-30, 22], head: [-6, 8], hand: [98, 0.95, -0.08], blade: [156, 2] },
    gathered: { ...BOTH, hip: [-0.2, -0.34], pelvis: [-10, 36], chest: [-30, 46], head: [6, 10], hand: [104, 0.84, 0.02], blade: [208, 8] },
    blow: {
      1: { hip: [0.08, -0.16], pelvis: [22, 8], chest: [30, 6], hand: [10, 0.95, -0.12], blade: [26, 0], bury: [0] },
      1.4: { ...BITTEN, hip: [0.12, -0.5], blade: [-26, 0], bury: [0.18] },
      1.9: { hip: [0.16, -0.56], chest: [68, 6], head: [70, 4] },
      2.25: { ...BITTEN, hip: [0.1, -0.48], blade: [-26, 0], bury: [0.18] },
      2.45: { hip: [-0.1, -0.42], pelvis: [12, 20], chest: [22, 24], head: [0, 8], hand: [-42, 0.98, -0.1], blade: [-22, 0], bury: [0] },
      2.72: { hip: [-0.08, -0.16], chest: [-4, 40], hand: [-12, 0.7, 0], blade: [80, 8], flat: [0] },
      2.92: { hip: [-0.02, -0.22], blade: [159, 8] },
      3: guard,
    },
    greater: {
      0.6: { hip: [0, 0.1], chest: [-14, 20], hand: [88, 0.98, -0.08], blade: [150, 2] },
      1.9: { hip: [0.2, -0.62], chest: [76, 4], head: [84, 4], bury: [0.3] },
    },
  }),
  // It folds him in half.
  air: {
    trail: [0.75, 2.1],
    blend: 6,
    keys: layer(LEAP, {
      0: guard,
      0.65: { pelvis: [-14, 26], chest: [-32, 36], head: [-4, 10], hand: [92, 0.84, 0], blade: [192, 8], flat: [0] },
      1: { pelvis: [16, 10], chest: [22, 10], hand: [2, 0.8, -0.12], blade: [20, 0] },
      2: { pelvis: [34, 10], chest: [66, 20], head: [56, 4], hand: [-78, 0.94, 0.02], blade: [-74, 14] },
      2.25: { chest: [58, 28], hand: [-80, 0.9, 0.04], blade: [-70, 18] },
      2.7: { hand: [-24, 0.7, 0], blade: [60, 10], flat: [0] },
      3: { ...guard, blade: [130, 8] },
    }),
  },
  plunge: {
    trail: [0.6, 1.9],
    blend: 6,
    quake: true,
    keys: layer(DIVE, {
      0: carry.ready,
      0.8: { hand: [64, 0.92, -0.1], blade: [-56, 0], flat: [0] },
      1: { hand: [-6, 0.8, -0.12], blade: [-84, 0] },
      1.72: { hand: [-10, 0.8, -0.12] },
      1.85: { hand: [24, 0.72, -0.12] },
      2.35: { hand: [24, 0.8, -0.12], blade: [-84, 0] },
      2.62: { hand: [10, 0.7, -0.06], blade: [-20, 4], flat: [0] },
      3: { ...guard, blade: [130, 8] },
    }),
  },
};

// biome-ignore format: one key to a line, like an exposure sheet
export const GREATSWORD: Style = {
  always: { sling: [1] },
  spread: 0.12,
  guard,
  carry,
  attacks,
  // He hefts it, and it comes down hard enough to bend his knees.
  fidget: {
    0.8: { hand: [-12, 0.62, 0.02], blade: [136, 8] },
    0.86: { hip: [-0.02, -0.21], chest: [18, 38], hand: [-30, 0.55, 0.02], blade: [160, 8] },
    0.92: { blade: [152, 8] },
  },
  // He rolls beside it, while it trails level.
  tumble: {
    0.16: { hand: [-50, 0.5, 0.26], blade: [204, 12], grip: [0] },
    0.3: { hand: [-90, 0.5, 0.3], blade: [284, 12] },
    0.48: { blade: [388, 12] },
    0.64: { hand: [-70, 0.5, 0.28], blade: [468, 12], grip: [0] },
    0.77: { blade: [510, 10] },
    1: { blade: [514, 8] },
  },
};
