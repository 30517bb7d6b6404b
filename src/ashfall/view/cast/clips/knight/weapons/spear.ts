// The spear works from behind the shield. He stays side-on and small, and only the point goes out.

import type { Clips } from '../../../motion/clip.ts';
import { heavies } from '../heavies.ts';
import { DIVE, footwork, LEAP, layer } from '../poses.ts';
import { type Hold, SHIELD_ARM, type Style, type Trunk } from '../style.ts';

// biome-ignore format: one key to a line, like an exposure sheet
const carry = layer<Hold>(SHIELD_ARM, {
  ready: { hand: [-122, 0.74, 0.18], blade: [12, -2], off: [-28, 0.74, 0.06], shield: [44, 2] },
  atEase: { hand: [-62, 0.92, 0.14], blade: [87, 0] },
  marchFore: { hand: [-56, 0.8, 0.14], blade: [74, 2] },
  marchBack: { hand: [-76, 0.82, 0.14], blade: [66, 2] },
  sprintFore: { hand: [-104, 0.76, 0.18], blade: [6, 0] },
  sprintBack: { hand: [-150, 0.84, 0.2], blade: [0, 0] },
  rising: { hand: [-112, 0.92, 0.18], blade: [38, 2] },
  falling: { hand: [-176, 0.86, 0.28], blade: [-10, 2] },
  crouched: { hand: [-116, 0.84, 0.22], blade: [14, 4] },
  flung: { hand: [-50, 0.92, 0.26], blade: [62, 10] },
  spent: { hand: [-84, 0.96, 0.2], blade: [-6, 8] },
  planted: { hand: [-36, 0.84, 0.08], blade: [88, 0] },
  blocking: { hand: [-236, 0.8, 0.22], blade: [-5, -4] },
  jarred: { hand: [-220, 0.86, 0.26], blade: [14, 0] },
  parrying: { hand: [-226, 0.8, 0.24], blade: [-3, -3] },
  parried: { hand: [-196, 0.95, 0.24], blade: [-4, -3] },
});

const guard: Trunk = { ...carry.ready, hip: [-0.02, -0.17], pelvis: [8, 36], chest: [15, 46], head: [6, 10] };

// biome-ignore format: one key to a line, like an exposure sheet
const attacks: Clips = {
  // Overhand, across the rim of the shield.
  light1: {
    trail: [0.82, 1.8],
    keys: layer(footwork(0.25), {
      0: guard,
      0.25: { hand: [-180, 0.56, 0.26] },
      0.52: { hip: [-0.1, -0.1], pelvis: [-2, 46], chest: [-6, 68], head: [6, 12], hand: [-232, 0.86, 0.2], blade: [-7, -3], off: [-8, 0.92, 0.06], shield: [44, 6] },
      0.76: { hip: [-0.1, -0.11], chest: [-8, 76], hand: [-222, 0.95, 0.2], blade: [-6, -3] },
      0.89: { hand: [-290, 0.6, 0.16] },
      1: { hip: [0.1, -0.16], pelvis: [14, 8], chest: [22, -12], hand: [-338, 0.96, 0.04], blade: [1, -2], off: [-30, 0.8, 0.08] },
      1.7: { hip: [0.13, -0.19], pelvis: [18, 2], chest: [28, -24], head: [12, 0], hand: [-342, 1, 0.02], blade: [1, -2] },
      2.2: { hip: [0.1, -0.19], chest: [25, -14], hand: [-348, 0.92, 0.04], off: [-34, 0.76, 0.08], shield: [44, -2] },
      2.6: { hand: [-430, 0.5, 0.18], blade: [4, -2] },
      3: { ...guard, hand: [-482, 0.74, 0.18] },
    }),
  },
  // Underhand, from beneath the raised shield.
  light2: {
    trail: [0.82, 1.8],
    keys: layer(footwork(0.25), {
      0: guard,
      0.5: { hip: [-0.14, -0.38], pelvis: [20, 48], chest: [30, 72], head: [12, 12], hand: [-152, 0.95, 0.2], blade: [2, -3], off: [30, 0.92, 0.08], shield: [46, 26] },
      0.74: { hip: [-0.14, -0.42], chest: [32, 78], hand: [-160, 1, 0.2], blade: [0, -3] },
      0.88: { hand: [-96, 0.56, 0.16] },
      1: { hip: [0.1, -0.44], pelvis: [28, 8], chest: [40, -8], hand: [-20, 0.9, 0.04], blade: [0, -2], off: [44, 0.86, 0.06], shield: [50, 44] },
      1.7: { hip: [0.13, -0.47], pelvis: [32, 2], chest: [46, -20], head: [16, 0], hand: [-18, 1, 0.02], blade: [-2, -2] },
      2.2: { hip: [0.1, -0.45], chest: [42, -10], hand: [-26, 0.92, 0.04], off: [40, 0.86, 0.06], shield: [50, 40] },
      2.6: { hand: [-90, 0.6, 0.16] },
      3: guard,
    }),
  },
  // The point goes up and behind him, and comes round in a wide, falling sweep.
  light3: {
    trail: [0.74, 2.2],
    keys: layer(footwork(0.4), {
      0: guard,
      0.24: { hand: [-40, 0.6, 0.26], blade: [76, 10] },
      0.52: { hip: [-0.12, -0.16], pelvis: [-4, 52], chest: [-12, 84], head: [4, 14], hand: [96, 0.8, 0.3], blade: [150, 18], off: [0, 0.98, 0], shield: [45, 8] },
      0.76: { hip: [-0.06, -0.2], chest: [-14, 90], hand: [110, 0.86, 0.3], blade: [164, 22] },
      0.89: { hand: [56, 0.86, 0.26], blade: [92, 34] },
      1: { hip: [0.04, -0.28], pelvis: [18, 6], chest: [26, 0], hand: [-10, 0.72, 0.1], blade: [14, 4] },
      2: { hip: [0.1, -0.4], pelvis: [28, -14], chest: [44, -44], head: [18, -8], hand: [-34, 0.98, -0.22], blade: [-22, -46], off: [-165, 0.95, -0.12], shield: [72, -44] },
      2.3: { hip: [0.1, -0.42], pelvis: [28, -16], chest: [46, -50], hand: [-38, 0.95, -0.24], blade: [-24, -56], off: [-168, 0.95, -0.12] },
      2.68: { hand: [-70, 0.7, 0.1], blade: [4, -12] },
      3: guard,
    }),
  },
  // Drawn back to arm's length, and then a lunge with the shield thrown behind.
  ...heavies({
    travel: { heavy: 1.2, charged: 1.5 },
    swingsAt: 0.76,
    windUp: {
      0: guard,
      0.3: { hip: [0.04, -0.12], chest: [14, 30], hand: [-96, 0.66, 0.18], blade: [22, -2] },
      0.68: { hip: [-0.22, -0.3], pelvis: [0, 56], chest: [-4, 84], hand: [-176, 0.95, 0.22], blade: [3, -3], off: [4, 1, 0] },
    },
    coiled: { hip: [-0.24, -0.33], pelvis: [0, 58], chest: [-6, 90], head: [6, 14], hand: [-180, 1, 0.22], blade: [2, -3], off: [6, 1, 0], shield: [44, 8] },
    gathered: { hip: [-0.26, -0.48], pelvis: [18, 62], chest: [24, 98], head: [8, 14], hand: [-196, 1, 0.24], blade: [-2, -3], off: [-6, 1, 0], shield: [44, -4] },
    blow: {
      0.9: { hand: [-110, 0.46, 0.2] },
      1: { hip: [0.12, -0.3], pelvis: [28, -6], chest: [36, -30], hand: [-2, 0.98, 0.02], blade: [0, -1] },
      1.5: { hip: [0.16, -0.44], pelvis: [38, -20], chest: [50, -54], head: [10, -10], hand: [4, 1, 0], blade: [1, 0], off: [-176, 0.98, -0.08], shield: [72, -54] },
      2.35: { hip: [0.14, -0.46], pelvis: [36, -18], chest: [47, -48], hand: [0, 0.98, 0], blade: [-3, 0], off: [-166, 0.92, -0.08], shield: [70, -50] },
      2.68: { hip: [0.02, -0.26], hand: [-80, 0.56, 0.16] },
      3: guard,
    },
    greater: {
      0.6: { hand: [-170, 0.8, 0.22] },
      1.5: { hip: [0.2, -0.52], pelvis: [46, -24], chest: [60, -62], hand: [10, 1, 0], blade: [5, 0] },
    },
  }),
  // Down and forward, as at a fish.
  air: {
    trail: [0.75, 1.9],
    blend: 6,
    keys: layer(LEAP, {
      0: { ...guard, hand: [170, 0.6, 0.24] },
      0.6: { pelvis: [-8, 40], chest: [-16, 72], head: [14, 12], hand: [128, 0.95, 0.22], blade: [-18, -3], off: [-10, 0.98, 0], shield: [45, 0] },
      0.82: { hand: [70, 0.56, 0.18] },
      1: { pelvis: [18, 6], chest: [28, -10], hand: [-14, 0.72, 0.06], blade: [-24, -2] },
      2: { pelvis: [28, -6], chest: [44, -32], head: [34, -4], hand: [-26, 1, 0.02], blade: [-28, -2], off: [-165, 0.92, -0.1], shield: [70, -44] },
      2.55: { hand: [-84, 0.6, 0.16] },
      3: guard,
    }),
  },
  plunge: {
    trail: [0.8, 1.9],
    blend: 6,
    quake: true,
    keys: layer(DIVE, {
      0: { ...carry.ready, hand: [-30, 0.6, 0.2] },
      0.7: { hand: [78, 1, 0.12], blade: [-74, 0], off: [-10, 0.9, 0], shield: [46, -10] },
      1: { hand: [10, 0.72, 0.08], blade: [-80, 0] },
      1.72: { hand: [4, 0.72, 0.08], off: [-150, 0.95, -0.12], shield: [68, -30] },
      1.85: { hand: [40, 0.72, 0.08] },
      2.45: { hand: [36, 0.8, 0.08], blade: [-80, 0], off: [-140, 0.9, -0.1] },
      2.72: { hand: [0, 0.56, 0.18], blade: [-36, 0] },
      3: guard,
    }),
  },
};

// biome-ignore format: one key to a line, like an exposure sheet
export const SPEAR: Style = {
  spread: 0.12,
  guard,
  carry,
  attacks,
  // He tries the distance with the point, twice.
  fidget: {
    0.73: { hand: [-134, 0.8, 0.18], blade: [15, -2] },
    0.77: { hand: [-88, 0.66, 0.16], blade: [8, -2] },
    0.83: { hand: [-128, 0.78, 0.18], blade: [13, -2] },
    0.87: { hand: [-94, 0.66, 0.16], blade: [4, -2] },
  },
  // He rolls beside it, and its point never leaves the way ahead.
  tumble: {
    0.14: { hand: [-90, 0.56, 0.3], blade: [48, 2] },
    0.3: { hand: [-95, 0.5, 0.32], blade: [118, 2] },
    0.48: { blade: [224, 2] },
    0.64: { hand: [-90, 0.55, 0.3], blade: [313, 2] },
    0.77: { blade: [366, 0] },
    1: { blade: [372, -2] },
  },
};
