import type { Clips } from '../../motion/clip.ts';
import { climbing } from './climbing.ts';
import { defence } from './defence.ts';
import { gaits } from './gaits.ts';
import { leaps } from './leaps.ts';
import { layer } from './poses.ts';
import { respite } from './respite.ts';
import type { Style } from './style.ts';
import { GREATSWORD } from './weapons/greatsword.ts';
import { LONGSWORD } from './weapons/longsword.ts';
import { SPEAR } from './weapons/spear.ts';
import { TWINBLADES } from './weapons/twinblades.ts';

function clipsOf(style: Style): Clips {
  const shared = [gaits, leaps, climbing, defence, respite].map((clips) => clips(style));
  return Object.fromEntries(
    [...shared, style.attacks]
      .flatMap((clips) => Object.entries(clips))
      .map(([name, clip]) => [name, { ...clip, keys: layer<number>({ 0: style.always ?? {} }, clip.keys) }]),
  );
}

/** By weapon. */
export const KNIGHT_CLIPS: Record<string, Clips> = {
  longsword: clipsOf(LONGSWORD),
  greatsword: clipsOf(GREATSWORD),
  spear: clipsOf(SPEAR),
  twinblades: clipsOf(TWINBLADES),
};
