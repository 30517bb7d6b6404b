import { TICKS_PER_SECOND } from './ticks.ts';

/** After a stall the game drops the lost time rather than race through it. Five ticks keep full speed down to 12 fps. */
const MOST_TICKS_A_FRAME = 5;

/** Keeps rounding error from starting a tick when frames are exactly a tick long. */
const ROUNDING = 1e-6;

/**
 * Frames keep step with the ticks while the slip between them, of which this share is `kept` from frame to frame, stays
 * under so many ticks. That allows a display 1% off, and a browser that rounds its times to the millisecond.
 */
const SLIP = { kept: 0.9, most: 0.1 };

/** The ticks by which presses may put the game ahead of real time, and the share of each later frame that gives them back. */
const LOAN = { most: 2, repaid: 0.1 };

/**
 * Turns frames of any length into whole ticks. A tick runs as soon as its time begins, not when it ends, so a press
 * shows as early as it can. All its fields are in ticks.
 */
export class TickClock {
  /** How far the simulation is ahead of the time being drawn: 0 to 1. */
  private lead = 0;
  private slip = 0;
  private borrowed = 0;

  /**
   * How many ticks to run for a frame that took this long. With a press waiting, the frame starts at the next tick, and
   * skips what was left to draw of the last: otherwise it might show little or nothing of the press.
   */
  advance(milliseconds: number, pressed = false): number {
    if (pressed && this.borrowed < LOAN.most) {
      this.borrowed += this.lead;
      this.lead = 0;
    }
    const owed = this.spanOf(Math.min((milliseconds * TICKS_PER_SECOND) / 1000, MOST_TICKS_A_FRAME)) - this.lead;
    const ticks = Math.max(0, Math.ceil(owed - ROUNDING));
    this.lead = ticks - owed;
    return ticks;
  }

  /** Where to draw, between the last tick but one (0) and the last (1). */
  get blend(): number {
    return Math.min(1, 1 - this.lead);
  }

  /** The game's time for a frame. Taken as measured, a 60 Hz display's would give some frames two ticks and others none. */
  private spanOf(measured: number): number {
    const whole = Math.round(measured);
    this.slip = this.slip * SLIP.kept + measured - whole;
    if (whole > 0 && Math.max(Math.abs(measured - whole), Math.abs(this.slip)) < SLIP.most) {
      this.borrowed = 0;
      return whole;
    }
    const repaid = Math.min(this.borrowed, measured * LOAN.repaid);
    this.borrowed -= repaid;
    return measured - repaid;
  }
}
