import type { Clips } from '../../motion/clip.ts';
import { CADWYN_BLOWS } from './blows.ts';
import { CADWYN_REACTIONS } from './reactions.ts';
import { CADWYN_SCENES } from './scenes.ts';
import { CADWYN_STANCES } from './stances.ts';
import { CADWYN_STRINGS } from './strings.ts';

export const CADWYN_CLIPS: Clips = {
  ...CADWYN_STANCES,
  ...CADWYN_BLOWS,
  ...CADWYN_STRINGS,
  ...CADWYN_REACTIONS,
  ...CADWYN_SCENES,
};
