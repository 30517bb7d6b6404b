import type { Clips } from '../../motion/clip.ts';
import { BEARER_ATTACKS } from './attacks.ts';
import { BEARER_REACTIONS } from './reactions.ts';
import { BEARER_TOIL } from './toil.ts';

export const BEARER_CLIPS: Clips = { ...BEARER_TOIL, ...BEARER_ATTACKS, ...BEARER_REACTIONS };
