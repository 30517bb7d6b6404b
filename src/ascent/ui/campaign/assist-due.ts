import { commandToward } from '../../../core/assists.ts';
import { OPTIONS, type Options } from '../../../shell/settings/options.ts';
import { NO_ASSISTS } from '../../campaign/assists.ts';
import type { Campaign } from '../../campaign/campaign.ts';

/**
 * No assist is in force before the clock starts. A replay's wait can then be cut off without losing any, and none that
 * is left from the run before can mark the next.
 */
export function assistDue({ state }: Campaign, { gameSpeed, extraDashes, invincible }: Options): string | undefined {
  if (state.restartAsked) return undefined;
  if (state.run.clock === 0) return commandToward(NO_ASSISTS, state.assists);
  const wanted = {
    speed: Math.round(gameSpeed * 100),
    dashes: OPTIONS.extraDashes.indexOf(extraDashes),
    invincible: invincible === 'on',
  };
  return commandToward(wanted, state.assists);
}
