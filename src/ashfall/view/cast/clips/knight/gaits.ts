import type { Clip, Clips, Gait, Key } from '../../motion/clip.ts';
import { layer, standing } from './poses.ts';
import type { Style, Trunk } from './style.ts';

/** A long stride, from the heel on to the toes, with the foot swung low. */
// biome-ignore format: one line for a foot's whole cycle
const STRIDE: Gait = {
  stride: 2.3,
  pace: 3.2,
  step: [[0, 0.66, 0, -22], [0.08, 0.476, 0, 0], [0.24, 0.108, 0, 3], [0.42, -0.306, 0, 52], [0.52, -0.44, 0.07, 72], [0.7, 0.06, 0.09, 38], [0.89, 0.7, 0.1, -16], [1, 0.66, 0, -22]],
};

/** Where an accent starts and ends. */
const NOTHING: Key = {
  hip: [0, 0],
  pelvis: [0, 0],
  chest: [0, 0],
  head: [0, 0],
  hand: [0, 0, 0],
  blade: [0, 0],
  off: [0, 0, 0],
  shield: [0, 0],
  footL: [0, 0, 0],
};

/** He digs in the front foot and sits back against it; then his armour catches up, and he rocks forward and settles. */
// biome-ignore format: one key to a line, like an exposure sheet
const halt: Clip = {
  seconds: 0.62,
  keys: {
    0: NOTHING,
    0.18: { hip: [-0.08, -0.04], pelvis: [-17, 6], chest: [-28, 10], head: [-10, 0], hand: [8, 0, 0], off: [12, 0.08, 0], shield: [0, 8], footL: [0.08, 0, -8] },
    0.5: { hip: [0.03, -0.03], pelvis: [2, 0], chest: [6, -4], head: [8, 0], hand: [-3, 0, 0], blade: [-6, 0], off: [-6, 0, 0], shield: [0, -5], footL: [0, 0, 0] },
    0.76: { chest: [-1.5, 0], head: [-2, 0], blade: [1.5, 0] },
    1: NOTHING,
  },
};

/** He dips, draws his arms in, and throws his weight the new way. */
// biome-ignore format: one key to a line, like an exposure sheet
const pivot: Clip = {
  seconds: 0.36,
  keys: {
    0: NOTHING,
    0.25: { hip: [-0.05, -0.06], pelvis: [-4, 0], chest: [-8, 10], head: [-8, 0], hand: [-8, -0.1, 0.04], blade: [10, 0], off: [-10, -0.16, 0] },
    0.58: { hip: [0.04, -0.03], chest: [7, -10], head: [-4, 0], hand: [4, 0, 0.02], blade: [-5, 0], off: [10, 0.06, 0], shield: [6, 6] },
    1: NOTHING,
  },
};

/** A pose with its hips and lean moved, as by a breath or a step. */
function swayed({ hip, chest, head }: Trunk, forward: number, up: number, lean: number): Key {
  return {
    hip: [hip[0] + forward, hip[1] + up],
    chest: [chest[0] + lean, chest[1] - lean / 2],
    head: [head[0] + lean / 2, head[1]],
  };
}

/** Standing, walking and running. */
// biome-ignore format: one key to a line, like an exposure sheet
export const gaits = ({ guard, carry, fidget, spread }: Style): Clips => ({
  // Three breaths: over the front foot, over the back, and while he sees to his weapon.
  idle: {
    seconds: 6,
    loop: true,
    blend: 16,
    calm: 'atEase',
    pivot,
    keys: layer<number>({
      0: { ...guard, ...standing() },
      0.14: swayed(guard, 0.04, 0.03, -6),
      0.33: swayed(guard, 0.03, -0.015, 2),
      0.47: swayed(guard, -0.04, 0.025, -7),
      0.66: { ...guard, ...swayed(guard, -0.03, -0.02, 1) },
      0.8: swayed(guard, 0, 0.035, -7),
    }, fidget),
  },
  // With no enemy near he straightens, lowers his weapon, and now and then looks about.
  atEase: {
    seconds: 8,
    loop: true,
    blend: 22,
    pivot,
    keys: {
      0: { ...carry.atEase, hip: [0.01, -0.04], pelvis: [1, 24], chest: [3, 30], head: [2, 12], footL: [0.4, 0, 0], footR: [spread - 0.12, 0, 0] },
      0.2: { hip: [0.04, -0.025], chest: [-4, 33], head: [-3, 14] },
      0.38: { head: [20, 8] },
      0.46: { hip: [0, -0.05], pelvis: [1, 26], chest: [7, 32], head: [14, 12] },
      0.56: { head: [-8, 52] },
      0.7: { hip: [-0.04, -0.03], pelvis: [-2, 30], chest: [-4, 40] },
      0.78: { head: [-4, 58] },
      0.88: { head: [3, 12] },
    },
  },
  // Towards an enemy he keeps his weapon's own guard, and the hips do the work.
  walk: {
    seconds: 0.72,
    loop: true,
    still: 'idle',
    calm: 'march',
    blend: 9,
    gait: STRIDE,
    halt,
    pivot,
    keys: {
      0: { ...carry.ready, pelvis: [guard.pelvis[0] + 2, 26] },
      0.06: swayed(guard, 0.05, 0.02, 4),
      0.3: swayed(guard, 0.06, 0.075, -2),
      0.5: { pelvis: [guard.pelvis[0] + 2, -6] },
      0.56: swayed(guard, 0.05, 0.02, 2),
      0.8: swayed(guard, 0.06, 0.075, -4),
    },
  },
  // On the open road he stands tall, vaults over a straight leg, and rolls his shoulders.
  march: {
    seconds: 0.72,
    loop: true,
    blend: 12,
    gait: STRIDE,
    halt,
    pivot,
    keys: {
      0: { ...carry.marchFore, pelvis: [3, 22], chest: [3, 0] },
      0.05: { hip: [0.05, -0.075], head: [2, 4] },
      0.12: { chest: [7, 3] },
      0.28: { hip: [0.05, -0.005], chest: [2, 18], head: [-3, 6] },
      0.5: { ...carry.marchBack, pelvis: [3, -16], chest: [3, 34] },
      0.55: { hip: [0.05, -0.075], head: [2, 10] },
      0.62: { chest: [7, 31] },
      0.78: { hip: [0.05, -0.005], chest: [2, 16], head: [-3, 8] },
    },
  },
  sprint: {
    seconds: 0.53,
    loop: true,
    still: 'idle',
    blend: 12,
    gait: {
      stride: 3.2,
      pace: 6,
      step: [[0, 0.58, 0, 0], [0.1, 0.26, 0, 8], [0.26, -0.252, 0, 52], [0.42, -0.6, 0.26, 100], [0.6, -0.16, 0.3, 84], [0.78, 0.54, 0.3, 26], [0.91, 0.72, 0.12, -4], [1, 0.58, 0, 0]],
    },
    halt,
    pivot,
    keys: {
      0.12: { hip: [0.1, -0.15], head: [14, 4] },
      0.38: { ...carry.sprintBack, hip: [0.12, -0.04], head: [8, 4], pelvis: [24, -12], chest: [32, 36] },
      0.62: { hip: [0.1, -0.15], head: [14, 6] },
      0.88: { ...carry.sprintFore, hip: [0.12, -0.04], head: [8, 6], pelvis: [24, 16], chest: [34, 2] },
    },
  },
  slide: {
    seconds: 0.5,
    loop: true,
    blend: 7,
    skids: true,
    keys: {
      0: { ...carry.ready, hip: [0.1, -0.24], pelvis: [-16, 40], chest: [-2, 52], head: [22, 10], footL: [0.9, 0, -8], footR: [0.05, 0, 10] },
      0.5: { hip: [0.12, -0.27], chest: [3, 48] },
    },
  },
});
