import type { GameEvent } from '../sim/state.ts';

/** Few things are, so that each means something. */
export const isFelt = (event: GameEvent): boolean =>
  event.type === 'parry' || event.type === 'poiseBreak' || (event.type === 'deal' && event.name === 'level');
