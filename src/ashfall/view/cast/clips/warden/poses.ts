import type { Clip, Key } from '../../motion/clip.ts';
import { createPose } from '../../motion/pose.ts';

/** Where the balls of the feet stand. */
export const FRONT = 0.46;
export const BACK = -0.24;

/** To turn, it heaves the door up, carries it round, and sinks as it sets it down. */
// biome-ignore format: one key to a line, like an exposure sheet
export const PONDEROUS = {
  turnTicks: 22,
  pivot: {
    seconds: 0.6,
    keys: {
      0: createPose(),
      0.28: { hip: [-0.04, 0.03], chest: [-8, 0], blade: [10, 0], off: [16, -0.08, 0], shield: [0, 8] },
      0.62: { hip: [0.03, -0.13], chest: [9, 0], head: [8, 0], blade: [-7, 0], off: [2, 0, 0], shield: [0, -4] },
      1: createPose(),
    },
  },
} satisfies Partial<Clip>;

/** The door across its front, turned just enough to show its face. */
export const SHUT: Key = { off: [-40, 0.86, 0.22], shield: [42, 2], ajar: [0] };

/** The door swung right out to the left and behind, with all of the body in front of it. */
export const OPEN: Key = { off: [-158, 1, -0.16], shield: [0, -8], ajar: [96] };

/** The door trailing from a dead arm, with its foot in the dirt. */
export const HANGING: Key = { off: [-120, 1, -0.2], shield: [0, -74], ajar: [140] };

/** Square and upright, with the poleaxe standing above the door. */
export const GUARD: Key = {
  ...SHUT,
  hip: [-0.04, -0.1],
  pelvis: [2, 16],
  chest: [3, 12],
  head: [5, 6],
  hand: [-36, 0.66, 0.18],
  blade: [82, 4],
};

/** Standing `forward` metres from where the move began. */
export const stance = (forward = 0): Key => ({
  ...GUARD,
  footL: [FRONT + forward, 0, 0],
  footR: [BACK + forward, 0, 0],
});
