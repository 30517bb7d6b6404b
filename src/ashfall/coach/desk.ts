import type { Signal } from '@preact/signals';
import type { Visit } from '../../shell/visit.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Death, Memory, relive } from './memory.ts';

export interface Replay {
  death: Death;
  ticks: ReturnType<typeof relive>;
  /** Ticks until the death. */
  left: number;
  /** Ticks for which it has been on the screen, the wait at its end too. */
  shown: number;
  /** How many events of commands were waiting for a tick when it began. */
  untold: number;
}

/** What the coach hands to its parts of the interface. */
export interface Desk {
  visit: Visit<Campaign>;
  memory: Memory;
  replay: Signal<Replay | undefined>;
  hitboxes: Signal<boolean>;
  /** Replays the last death. */
  watch(): void;
  /** Goes back to the game, unless the replay has only just begun. */
  leave(): void;
}
