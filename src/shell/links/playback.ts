import { signal } from '@preact/signals';
import type { Play } from '../../core/play.ts';
import { replay } from '../../core/replay.ts';
import { type Script, ticksIn } from '../../core/script.ts';

/** A recorded run that plays in the player's place, until they take over. */
export class Playback {
  /** `stopped`: it has ended short of the goal. */
  readonly stage = signal<'playing' | 'stopped' | 'taken'>('playing');
  /** In ticks, as is `played`. */
  readonly length: number;
  played = 0;
  private readonly ticks: Iterator<void>;

  constructor(
    script: Script,
    private readonly play: Play,
  ) {
    this.ticks = replay(script, play);
    this.length = ticksIn(script.steps);
  }

  get inControl(): boolean {
    return this.stage.value !== 'taken';
  }

  surrender(): void {
    this.stage.value = 'taken';
  }

  /** Runs a tick, unless the run has stopped. Past the goal time goes on, as it does for a player. */
  tick(): boolean {
    if (!this.ticks.next().done) this.played++;
    else if (this.play.finished) this.play.step(0);
    else this.stage.value = 'stopped';
    return this.stage.value === 'playing';
  }
}
