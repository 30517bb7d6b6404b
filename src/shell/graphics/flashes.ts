import { TICKS_PER_SECOND } from '../../core/ticks.ts';

const MOST_A_SECOND = 3;

/** Keeps flashes to three in any one second, the limit that WCAG 2.3.1 sets for photosensitive players. */
export class FlashLimiter {
  private readonly recent = Array<number>(MOST_A_SECOND).fill(Number.NEGATIVE_INFINITY);

  /** Whether a flash may start on this tick. Those of one tick are seen as one. Ticks must never go back. */
  allow(tick: number): boolean {
    if (tick === this.recent.at(-1)) return true;
    if (tick - this.recent[0] <= TICKS_PER_SECOND) return false;
    this.recent.shift();
    this.recent.push(tick);
    return true;
  }
}
