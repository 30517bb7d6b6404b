import type { Key, Keys } from '../../motion/clip.ts';

/** Where the balls of the feet stand when on guard. */
export const FRONT = 0.46;
export const BACK = -0.2;

/** Both feet on their marks, `forward` metres from where the move began. */
export const standing = (forward = 0): Key => ({ footL: [FRONT + forward, 0, 0], footR: [BACK + forward, 0, 0] });

/** Lays sets of keys over one another. Where two have the same target at the same time or name, the later wins. */
export function layer<Name extends string | number>(
  base: Record<Name, Key>,
  ...others: Partial<Record<Name, Key>>[]
): Record<Name, Key> {
  const merged = { ...base };
  for (const other of others) {
    for (const name of Object.keys(other) as Name[]) merged[name] = { ...merged[name], ...other[name] };
  }
  return merged;
}

/** Metres beyond its mark at which the front foot comes down in a blow. */
const OVERSTEP = 0.12;
/** Metres behind the body at which the back foot ends up, on its toes. */
const TRAILING = 0.48;
/** A blow that travels further than this many metres needs a spring, not a step. */
const LONGEST_STEP = 0.55;

/** The front foot steps into the blow, and the back foot is dragged after it. */
const step = (travel: number): Keys => ({
  0.78: { footL: [FRONT + travel * 0.45, 0.1, -10], footR: [BACK, 0, 30] },
  1: { footL: [FRONT + travel + OVERSTEP, 0.02, -12], footR: [BACK, 0.02, 44] },
  1.3: { footL: [FRONT + travel + OVERSTEP, 0, 0], footR: [travel * 0.7 - TRAILING, 0.06, 56] },
});

/** He springs off the back foot, and is `early` metres on when the blow lands. */
const spring = (travel: number, early: number): Keys => ({
  1: { footL: [FRONT + early + 0.26, 0.12, -16], footR: [early - TRAILING, 0.06, 58] },
  1.4: { footL: [FRONT + travel + OVERSTEP, 0.03, -10], footR: [travel - TRAILING - 0.2, 0.1, 70] },
  1.65: { footL: [FRONT + travel + OVERSTEP, 0, 0] },
});

const recovery = (travel: number): Keys => ({
  1.85: { footR: [travel - TRAILING, 0, 58] },
  2.4: { footR: [travel - TRAILING, 0, 56] },
  2.68: { footR: [travel - TRAILING + 0.06, 0.06, 40] },
  3: { ...standing(travel), footL: [FRONT + travel + OVERSTEP, 0, 0] },
});

/** The feet in a blow of so many metres. They stand until time `leaves`, and it lands after the share `early` of the way. */
export function footwork(travel: number, { leaves = 0.5, early = 0.4 } = {}): Keys {
  const approach = travel <= LONGEST_STEP ? step(travel) : spring(travel, travel * early);
  return layer<number>({ 0: standing(), [leaves]: standing() }, approach, recovery(travel));
}

/** Goes with the keys of every plunge: the knees come up, the legs reach down, and he lands on one knee. */
// biome-ignore format: one key to a line, like an exposure sheet
export const DIVE: Keys = {
  0: { hip: [0, 0], pelvis: [6, 14], chest: [14, 20], head: [10, 6], footL: [0.4, 0.36, 25], footR: [-0.1, 0.26, 60] },
  0.7: { hip: [-0.06, 0.2], pelvis: [-4, 12], chest: [-14, 14], head: [20, 4], footL: [0.3, 0.66, 50], footR: [-0.24, 0.56, 96] },
  1: { hip: [-0.04, -0.14], pelvis: [16, 10], chest: [30, 10], head: [48, 4], footL: [0.36, 0.26, 30], footR: [-0.32, 0.2, 80] },
  1.72: { hip: [-0.04, -0.2], chest: [34, 10], footL: [0.38, 0.16, 24], footR: [-0.34, 0.14, 76], bury: [1.2] },
  1.85: { hip: [-0.04, -0.5], pelvis: [24, 10], chest: [44, 10], footL: [FRONT, 0, 0], footR: [-0.44, 0, 70] },
  2.12: { hip: [-0.04, -0.56], chest: [52, 10], head: [64, 4] },
  2.45: { hip: [-0.04, -0.5], pelvis: [18, 12], chest: [34, 14], head: [16, 6], footR: [-0.44, 0, 68], bury: [1.2] },
  2.78: { footR: [-0.34, 0.06, 36], bury: [0.1] },
  3: { ...standing(), bury: [0] },
};

/** The legs in a blow in the air: gathered, and then kicked apart. */
// biome-ignore format: one key to a line, like an exposure sheet
export const LEAP: Keys = {
  0: { hip: [0, 0], footL: [0.4, 0.42, 25], footR: [-0.1, 0.3, 62] },
  0.6: { hip: [-0.06, 0.06], footL: [0.2, 0.46, 50], footR: [-0.4, 0.46, 100] },
  1.6: { hip: [0.04, 0], footL: [0.56, 0.4, 14], footR: [-0.46, 0.26, 84] },
  2.5: { footL: [FRONT, 0.1, 14], footR: [-0.24, 0.08, 46] },
  3: standing(),
};
