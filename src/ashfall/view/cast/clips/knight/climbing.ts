import type { Clips, Key } from '../../motion/clip.ts';
import { standing } from './poses.ts';
import type { Style } from './style.ts';

/** A climb ends with the body this far past the lip. */
const INSIDE = 0.35;

/** The blades point much as they hang, so that they take a short way there and back. */
export const PUT_AWAY: Key = { stow: [1], blade: [-90, 20], offBlade: [-90, -20], grip: [0] };
const DRAWN: Key = { stow: [0], hand: [-44, 0.8, 0.2], blade: [-10, 4], offBlade: [-10, -10], grip: [0] };

/** Braced well out from the wall, whose near edge would otherwise hide him. */
const HANGING: Key = {
  hip: [-0.48, -1.86],
  pelvis: [10, 8],
  chest: [14, 12],
  head: [-24, 4],
  hand: [70, 0.95, 0],
  off: [70, 0.95, 0],
  footL: [-0.03, -1.3, -24],
  footR: [-0.08, -1.7, 20],
  hold: [1],
  ...PUT_AWAY,
};

const ON_LADDER: Key = { ...PUT_AWAY, away: [1], pelvis: [8, 0], head: [-16, 0] };

// biome-ignore format: one key to a line, like an exposure sheet
export const climbing = ({ guard }: Style): Clips => ({
  hang: {
    seconds: 2.4,
    loop: true,
    blend: 7,
    onLedge: true,
    keys: {
      0: HANGING,
      0.5: { hip: [-0.5, -1.87], chest: [17, 14], head: [-32, 10] },
    },
  },
  // He hauls his chest over the lip, gets a foot up, and stands as he draws his weapon.
  climb: {
    blend: 5,
    onLedge: true,
    keys: {
      0: HANGING,
      0.4: { hip: [-0.46, -1.42], pelvis: [14, 6], chest: [28, 8], head: [-4, 4], footL: [-0.03, -1.2, 10], footR: [-0.1, -1.46, 50] },
      0.78: { hip: [-0.3, -0.88], pelvis: [40, 4], chest: [66, 4], head: [26, 4], footL: [-0.08, -0.24, 40], footR: [-0.08, -0.86, 56], hold: [1] },
      1: { hip: [-0.16, -0.56], pelvis: [44, 6], chest: [70, 8], hand: [-84, 0.95, 0.05], off: [-84, 0.95, 0], footL: [0.26, 0, 6], footR: [-0.14, -0.44, 66], hold: [0.7], ...PUT_AWAY },
      1.45: { hip: [0.1, -0.34], pelvis: [30, 14], chest: [46, 14], head: [14, 6], footL: [0.44, 0.05, 6], footR: [-0.02, 0.1, 56], hold: [0] },
      2: { ...guard, ...DRAWN, ...standing(INSIDE), hip: [INSIDE, -0.18], chest: [20, 26] },
    },
  },
  // Seen from behind. A hand or foot on its rung sinks past the body while the opposite pair reaches up.
  ladder: {
    seconds: 0.6,
    loop: true,
    blend: 8,
    rise: 1.5,
    keys: {
      0: { ...ON_LADDER, hip: [-0.02, -0.02], chest: [8, -12], hand: [58, 1, 0.04], off: [-22, 0.62, -0.04], footL: [0.5, 0.68, 6], footR: [0.42, 0, 26] },
      0.25: { hip: [-0.04, 0.02], hand: [20, 0.62, 0.04], off: [30, 0.5, -0.12], footL: [0.48, 0.34, 10], footR: [0.28, 0.4, 40] },
      0.5: { hip: [-0.02, -0.02], chest: [8, 12], hand: [-22, 0.62, 0.04], off: [58, 1, -0.04], footL: [0.42, 0, 26], footR: [0.5, 0.68, 6] },
      0.75: { hip: [-0.04, 0.02], hand: [30, 0.5, 0.12], off: [20, 0.62, -0.04], footL: [0.28, 0.4, 40], footR: [0.48, 0.34, 10] },
    },
  },
});
