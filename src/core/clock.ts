import { TICKS_PER_SECOND } from './ticks.ts';

/** After a stall the game drops the lost time rather than race through it. Five ticks keep full speed down to 12 fps. */
const MOST_TICKS_A_FRAME = 5;

/** Keeps rounding error from starting a tick when frames are exactly a tick long. */
const ROUNDING = 1e-6;

/**
 * Turns frames of any length into whole ticks. A tick runs as soon as its time begins, not when it ends, so a press
 * shows as early as it can.
 */
export class TickClock {
  /** How far the simulation is ahead of the time being drawn, in ticks: 0 to 1. */
  private lead = 0;

  /** How many ticks to run for a frame that took this long. */
  advance(milliseconds: number): number {
    const owed = Math.min((milliseconds * TICKS_PER_SECOND) / 1000, MOST_TICKS_A_FRAME) - this.lead;
    const ticks = Math.max(0, Math.ceil(owed - ROUNDING));
    this.lead = ticks - owed;
    return ticks;
  }

  /** Where to draw, between the last tick but one (0) and the last (1). */
  get blend(): number {
    return Math.min(1, 1 - this.lead);
  }
}
