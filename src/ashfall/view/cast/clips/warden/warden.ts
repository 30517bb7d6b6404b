import type { Clips } from '../../motion/clip.ts';
import { WARDEN_ATTACKS } from './attacks.ts';
import { WARDEN_REACTIONS } from './reactions.ts';
import { WARDEN_WATCH } from './watch.ts';

export const WARDEN_CLIPS: Clips = { ...WARDEN_WATCH, ...WARDEN_ATTACKS, ...WARDEN_REACTIONS };
