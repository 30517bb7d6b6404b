import type { Clips } from '../../motion/clip.ts';
import { PUT_AWAY } from './climbing.ts';
import { BACK, FRONT, standing } from './poses.ts';
import type { Style } from './style.ts';

/** Taking a pickup, and opening a shortcut. */
// biome-ignore format: one key to a line, like an exposure sheet
export const errands = ({ guard, carry }: Style): Clips => ({
  // He slings his shield, sweeps the ground with that hand, and brings it to his chest.
  stoop: {
    blend: 6,
    keys: {
      0: { ...guard, ...standing(), sling: [0] },
      0.38: { ...carry.crouched, hip: [0.02, -0.46], pelvis: [30, 4], chest: [60, -12], head: [44, 0], off: [-62, 1, 0.08], grip: [0], sling: [1], footR: [BACK, 0, 36] },
      0.52: { hip: [0.02, -0.48], chest: [62, -10], off: [-84, 0.98, 0.08] },
      0.76: { hip: [0, -0.2], pelvis: [12, 16], chest: [22, 16], head: [28, 6], off: [-36, 0.48, 0.16], grip: [0], sling: [1], footR: [BACK, 0, 8] },
      1: { ...guard, ...standing(), sling: [0] },
    },
  },
  // He takes the lever in both hands, and throws all his weight back and down.
  heave: {
    blend: 6,
    keys: {
      0: { ...guard, ...standing(), stow: [0] },
      0.2: { ...PUT_AWAY, hip: [0.14, -0.1], pelvis: [14, 10], chest: [30, 8], head: [4, 4], hand: [4, 0.98, -0.2], off: [-2, 0.96, 0.1], footL: [FRONT, 0, 0], footR: [BACK, 0, 24] },
      0.3: { hip: [0, -0.22], pelvis: [14, 10], chest: [26, 10], head: [22, 4], hand: [6, 1, -0.2], off: [0, 1, 0.1] },
      0.56: { hip: [-0.24, -0.4], pelvis: [-12, 14], chest: [-24, 20], head: [-20, 6], hand: [-30, 0.74, -0.2], off: [-26, 0.84, 0.1], footL: [FRONT, 0, -14], footR: [BACK, 0, 0] },
      0.72: { ...PUT_AWAY, hip: [-0.22, -0.38], pelvis: [-6, 14], chest: [-12, 20], head: [-36, 6], hand: [-44, 0.76, -0.16], off: [-38, 0.86, 0.1] },
      1: { ...guard, ...standing(), stow: [0] },
    },
  },
});
