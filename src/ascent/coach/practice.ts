import type { InputFrame } from '../../core/input.ts';
import { toTicks } from '../../core/ticks.ts';
import { COACH_ACTIONS, COACH_BITS } from '../../shell/coach.ts';
import { EVENT, type Run } from '../sim/state.ts';
import { History } from './history.ts';

/** Ticks for which a key is down before it counts as held rather than tapped. */
const HOLD = toTicks(0.35);
/** After this many ticks, rewinding goes twice as fast. */
const HURRY = toTicks(1.5);

/**
 * - `waiting`: after a rewind, until the player presses something.
 * - `stepping`: one tick for each tap, either way, until `step` is held.
 */
export type Pace = 'playing' | 'rewinding' | 'waiting' | 'stepping';

/** Rewinds a run, and takes it a tick at a time. */
export class Practice {
  pace: Pace = 'playing';
  readonly history: History;
  private held: InputFrame = 0;
  /** Presses made between two steps. They count in the second, so that one thumb is enough. */
  private tapped: InputFrame = 0;
  private rewindHeldFor = 0;
  private stepHeldFor = 0;

  /** `onRewind` is told whether the run went back through a respawn. */
  constructor(
    private readonly run: Run,
    private readonly onRewind: (cut: boolean) => void,
  ) {
    this.history = new History(run);
  }

  /** The input for the run's next tick; undefined if it is to have none now. */
  steer(frame: InputFrame): InputFrame | undefined {
    const input = frame & ~COACH_BITS;
    const pressed = input & ~this.held;
    this.held = input;
    this.rewindHeldFor = frame & COACH_ACTIONS.rewind ? this.rewindHeldFor + 1 : 0;
    this.stepHeldFor = frame & COACH_ACTIONS.step ? this.stepHeldFor + 1 : 0;
    // A finish has been saved, and stands.
    if (this.run.finished) {
      this.reset();
      return input;
    }
    if (this.rewindHeldFor > 0) {
      this.rewind();
      return undefined;
    }
    this.tapped |= pressed;
    if (!this.goesOn(input)) return undefined;
    const given = input | this.tapped;
    this.tapped = 0;
    this.history.remember();
    return given;
  }

  /** Lets time run, with nothing to go back to and no press waiting. */
  reset(): void {
    this.pace = 'playing';
    this.tapped = 0;
    this.history.length = 0;
  }

  private goesOn(input: InputFrame): boolean {
    if (this.stepHeldFor === 1) {
      const stopped = this.pace !== 'playing';
      this.pace = 'stepping';
      return stopped;
    }
    if (this.pace === 'rewinding') this.pace = 'waiting';
    if (this.stepHeldFor === HOLD || (this.pace === 'waiting' && input !== 0)) this.pace = 'playing';
    return this.pace === 'playing';
  }

  private rewind(): void {
    const { history, run, rewindHeldFor } = this;
    this.tapped = 0;
    if (this.pace !== 'stepping') this.pace = 'rewinding';
    else if (rewindHeldFor > 1 && rewindHeldFor < HOLD) return;
    const ticks = Math.min(history.length, rewindHeldFor > HURRY ? 2 : 1);
    let cut = false;
    for (let i = 0; i < ticks; i++) {
      cut ||= (run.events & EVENT.respawn) !== 0;
      history.undo();
    }
    if (ticks > 0) this.onRewind(cut);
  }
}
