import type { Clip, Clips } from '../../motion/clip.ts';
import { climbing } from './climbing.ts';
import { defence } from './defence.ts';
import { errands } from './errands.ts';
import { gaits } from './gaits.ts';
import { leaps } from './leaps.ts';
import { layer } from './poses.ts';
import { respite } from './respite.ts';
import type { Style } from './style.ts';
import { GREATSWORD } from './weapons/greatsword.ts';
import { LONGSWORD } from './weapons/longsword.ts';
import { SPEAR } from './weapons/spear.ts';
import { TWINBLADES } from './weapons/twinblades.ts';

/** A back foot whose heel is up by this many degrees is already as far back as it goes. */
const AT_FULL_STRETCH = 38;

/** Lays over a clip what a style does to all of them. Rungs and ledges decide for themselves where the feet go. */
function styled(clip: Clip, { always = {}, spread }: Style): Clip {
  const further = clip.onLedge || clip.rise ? 0 : spread;
  const backFoot = Object.entries(clip.keys).flatMap(([time, { footR }]) =>
    footR && footR[2] < AT_FULL_STRETCH ? [[time, { footR: footR.with(0, footR[0] - further) }]] : [],
  );
  return { ...clip, keys: layer<number>({ 0: always }, clip.keys, Object.fromEntries(backFoot)) };
}

function clipsOf(style: Style): Clips {
  const shared = [gaits, leaps, climbing, defence, respite, errands].map((clips) => clips(style));
  const clips = [...shared, style.attacks].flatMap((set) => Object.entries(set));
  return Object.fromEntries(clips.map(([name, clip]) => [name, styled(clip, style)]));
}

/** By weapon. */
export const KNIGHT_CLIPS: Record<string, Clips> = {
  longsword: clipsOf(LONGSWORD),
  greatsword: clipsOf(GREATSWORD),
  spear: clipsOf(SPEAR),
  twinblades: clipsOf(TWINBLADES),
};
