import type { Signal } from '@preact/signals';
import type { Visit } from '../../shell/visit.ts';
import type { Campaign } from '../campaign/campaign.ts';
import type { Death, Memory, relive } from './memory.ts';

export interface Replay {
  death: Death;
  ticks: ReturnType<typeof relive>;
  /** Ticks until the death. */
  left: number;
}

/** What the coach hands to its parts of the interface. */
export interface Desk {
  visit: Visit<Campaign>;
  memory: Memory;
  replay: Signal<Replay | undefined>;
  hitboxes: Signal<boolean>;
  /** Replays the last death. */
  watch(): void;
  /** Goes back to the game. */
  leave(): void;
}
