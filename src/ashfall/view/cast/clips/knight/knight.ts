import type { Clips } from '../../motion/clip.ts';
import { KNIGHT_ATTACKS } from './attacks.ts';
import { KNIGHT_CLIMBING } from './climbing.ts';
import { KNIGHT_DEFENCE } from './defence.ts';
import { KNIGHT_MOVEMENT } from './movement.ts';

const longsword = { ...KNIGHT_MOVEMENT, ...KNIGHT_CLIMBING, ...KNIGHT_ATTACKS, ...KNIGHT_DEFENCE };

/** By weapon. */
export const KNIGHT_CLIPS: Record<string, Clips> = {
  longsword,
  greatsword: longsword,
  spear: longsword,
  twinblades: longsword,
};
