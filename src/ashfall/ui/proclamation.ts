// The large words across the screen.

import { toTicks } from '../../core/ticks.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { isAlive, isBoss, moveOf } from '../sim/fighter.ts';

const BEFORE_DEATH_WORDS = toTicks(0.6);
/** A boss's fall is proclaimed from this share of his death until its end. */
const FALLEN = 0.5;

export const isMourned = ({ sim: { knight } }: Campaign): boolean =>
  !isAlive(knight) && knight.actionTick >= BEFORE_DEATH_WORDS;

/** `kindling`: he is resting at a Wayshrine for the first time. */
export function proclamationOf(campaign: Campaign, kindling: boolean): string | undefined {
  const { sim, course } = campaign;
  if (sim.finished) return 'ashfall.complete';
  if (kindling) return 'ashfall.rested';
  if (isMourned(campaign)) return 'ashfall.died';
  const fallen = sim.enemies.some((enemy) => {
    const length = isAlive(enemy) ? 0 : (moveOf(enemy, course)?.length ?? 0);
    return enemy.actionTick > length * FALLEN && enemy.actionTick < length && isBoss(enemy, course);
  });
  return fallen ? 'ashfall.felled' : undefined;
}
