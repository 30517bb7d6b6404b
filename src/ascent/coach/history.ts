import { toTicks } from '../../core/ticks.ts';
import { copyRun, copyRunInto } from '../sim/copy.ts';
import type { Run } from '../sim/state.ts';

/** How far back a run can be wound, in ticks. */
export const MEMORY = toTicks(30);

/** The last states of a run, in a ring that is made once. */
export class History {
  private readonly states: Run[];
  private next = 0;
  /** How many ticks can be undone. */
  length = 0;

  constructor(private readonly run: Run) {
    this.states = Array.from({ length: MEMORY }, () => copyRun(run));
  }

  /** Called before a tick. */
  remember(): void {
    copyRunInto(this.states[this.next], this.run);
    this.next = (this.next + 1) % MEMORY;
    this.length = Math.min(this.length + 1, MEMORY);
  }

  /** Puts the run back as it was before its last tick. There must be one to undo. */
  undo(): void {
    this.next = (this.next + MEMORY - 1) % MEMORY;
    this.length--;
    // Assists are settings, not history.
    const { extraDashes, invincible } = this.run;
    copyRunInto(this.run, this.states[this.next]);
    this.run.extraDashes = extraDashes;
    this.run.invincible = invincible;
  }
}
