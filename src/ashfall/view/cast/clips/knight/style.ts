import type { Clips, Key, Keys } from '../../motion/clip.ts';

/** The ways in which the clips that all weapons share ask for a weapon to be held. */
export type Hold =
  | 'ready'
  | 'atEase'
  | 'marchFore'
  | 'marchBack'
  | 'sprintFore'
  | 'sprintBack'
  | 'rising'
  | 'falling'
  | 'crouched'
  | 'flung'
  | 'spent'
  | 'planted'
  | 'blocking'
  | 'jarred'
  | 'parrying'
  | 'parried';

export type Trunk = Key & Required<Pick<Key, 'hip' | 'pelvis' | 'chest' | 'head'>>;

/** How the knight moves with one weapon. The shared clips key his trunk and feet, and take his arms from here. */
export interface Style {
  /** Holds through every clip. */
  always?: Key;
  /** Metres by which his back foot stands further back than the keys say. A low guard needs a long stance. */
  spread: number;
  /** All but the feet, on guard. */
  guard: Trunk;
  /** The arms. `marchFore` and `sprintFore` go with the left foot's step. */
  carry: Record<Hold, Key>;
  /** Laid over the last third of the idle's loop, which is three breaths long. */
  fidget: Keys;
  /** Laid over the roll. Its angles turn with the somersault. */
  tumble: Keys;
  attacks: Clips;
}

/** The shield arm, whatever the other holds. */
// biome-ignore format: one key to a line, like an exposure sheet
export const SHIELD_ARM: Record<Hold, Key> = {
  ready: { off: [-34, 0.72, 0.04], shield: [42, 0] },
  atEase: { off: [-58, 0.8, 0], shield: [50, -2] },
  marchFore: { off: [-88, 0.78, 0], shield: [54, -12] },
  marchBack: { off: [-54, 0.76, 0.02], shield: [46, 2] },
  sprintFore: { off: [-80, 0.6, 0], shield: [50, -28] },
  sprintBack: { off: [-18, 0.72, 0.03], shield: [42, -6] },
  rising: { off: [20, 0.75, 0], shield: [44, 8] },
  falling: { off: [30, 0.92, -0.1], shield: [45, 36] },
  crouched: { off: [-50, 0.8, 0], shield: [50, -12] },
  flung: { off: [40, 0.98, -0.12], shield: [52, 54] },
  spent: { off: [-94, 0.96, -0.1], shield: [62, -14] },
  planted: { off: [-62, 0.8, -0.06], shield: [58, -4] },
  blocking: { off: [22, 0.95, 0.14], shield: [48, 12] },
  jarred: { off: [42, 0.55, 0.14], shield: [44, 36] },
  parrying: { off: [30, 1, 0.1], shield: [50, 22] },
  parried: { off: [43, 1, -0.02], shield: [66, 46] },
};
