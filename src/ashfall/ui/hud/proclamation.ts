// The large words across the screen.

import { toTicks } from '../../../core/ticks.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { Rematch } from '../../campaign/rematch.ts';
import { isAlive } from '../../sim/fighter.ts';
import type { Chronicle } from './chronicle.ts';

const BEFORE_DEATH_WORDS = toTicks(0.6);

export const isMourned = ({ sim: { knight } }: Campaign): boolean =>
  !isAlive(knight) && knight.actionTick >= BEFORE_DEATH_WORDS;

export function proclamationOf({ campaign, kindling, vanquished }: Chronicle): string | undefined {
  const { finished, departure } = campaign.sim;
  if (finished && !(campaign instanceof Rematch))
    return campaign.practice || departure?.by === 'road' ? 'ashfall.complete' : undefined;
  if (kindling.value) return 'ashfall.rested';
  if (isMourned(campaign)) return 'ashfall.died';
  return vanquished.value && 'ashfall.felled';
}
