import { lerp } from '../../../core/maths.ts';
import { copyPursuitInto } from '../../sim/copy.ts';
import { noPursuit, type Pursuit } from '../../sim/state.ts';

/**
 * Remembers the last two ticks of a pursuit, and gives one that lies between them. Minions and threats are then placed
 * by the simulation's own functions, so the picture cannot differ from what catches.
 */
export class Tracker {
  private readonly previous = noPursuit();
  private readonly between = noPursuit();
  readonly latest = noPursuit();

  observe(pursuit: Pursuit, cut: boolean): void {
    copyPursuitInto(this.previous, cut ? pursuit : this.latest);
    copyPursuitInto(this.latest, pursuit);
  }

  /** The result is overwritten by the next call. */
  at(blend: number): Pursuit {
    const { previous, latest, between } = this;
    copyPursuitInto(between, latest);
    between.x = lerp(previous.x, latest.x, blend);
    between.y = lerp(previous.y, latest.y, blend);
    between.headingX = lerp(previous.headingX, latest.headingX, blend);
    between.headingY = lerp(previous.headingY, latest.headingY, blend);
    between.elapsed = lerp(previous.elapsed, latest.elapsed, blend);
    // Nothing lies between the end of one threat and the wait for the next.
    if (latest.threatTick === previous.threatTick + 1) between.threatTick = previous.threatTick + blend;
    return between;
  }
}
