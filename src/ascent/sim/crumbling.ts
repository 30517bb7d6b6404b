import { AIR, overlaps, overlapsAcross } from '../../core/collision/body.ts';
import type { Course } from './course.ts';
import { EVENT, type Run } from './state.ts';

/** A block falls away a moment after it is stood on, and always comes back, so that it can strand nobody. */
export function stepCrumbling(run: Run, { rules, terrain }: Course): void {
  const { runner, crumbling } = run;
  for (let i = 0; i < crumbling.length; i++) {
    const block = terrain.solids[i];
    // Not `ground`, which names only one of the solids under the feet.
    const stoodOn = runner.ground !== AIR && runner.y === block.top && overlapsAcross(runner, block);
    if (crumbling[i] >= rules.crumble.back) {
      if (!overlaps(runner, block)) crumbling[i] = 0;
    } else if (crumbling[i] > 0 || stoodOn) crumbling[i]++;
    if (crumbling[i] === rules.crumble.hold + 1) run.events |= EVENT.crumble;
    block.present = crumbling[i] <= rules.crumble.hold;
  }
}
