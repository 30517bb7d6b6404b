import { playToEnd } from '../../../core/replay.ts';
import { parseScript } from '../../../core/script.ts';
import { Campaign } from '../../campaign/campaign.ts';
import type { Level } from '../../level/level.ts';
import type { Tuning } from '../../level/tuning.ts';

/**
 * A route's script as the real level can play it. Routes are found with chasers off, so one that a boss would catch is
 * made invincible. Undefined if it is blown off its way even so.
 */
export function watchable(script: string, level: Level, tuning: Tuning): string | undefined {
  if (!level.chase) return script;
  return [script, `> invincible on\n${script}`].find((text) => {
    const campaign = new Campaign(level, tuning);
    const { outcome, deaths } = playToEnd(parseScript(text, campaign.vocabulary), campaign);
    return outcome === 'goal' && deaths === 0;
  });
}
