// Solids that come and go, and refills.

import { AIR, overlaps, overlapsAcross } from '../../core/collision/body.ts';
import { countDown } from '../../core/maths.ts';
import type { Course } from './course.ts';
import { EVENT, type Run } from './state.ts';

export function stepBlocks(run: Run, course: Course): void {
  const { crumbling, cracked, refills } = run;
  const { solids } = course.terrain;
  const feet = run.runner.y;
  for (let i = 0; i < crumbling.length; i++) {
    // Most are whole and nowhere near, and the solver pays for each on every tick.
    if (crumbling[i] === 0 && solids[i].top !== feet) solids[i].present = true;
    else crumble(run, i, course);
  }
  for (let i = 0; i < cracked.length; i++) solids[crumbling.length + i].present = cracked[i] === 0;
  for (let i = 0; i < refills.length; i++) refills[i] = countDown(refills[i]);
}

/** A block falls away a moment after it is stood on, and always comes back, so that it can strand nobody. */
function crumble(run: Run, index: number, { rules, terrain }: Course): void {
  const { runner, crumbling } = run;
  const block = terrain.solids[index];
  // Not `ground`, which names only one of the solids under the feet.
  const stoodOn = runner.ground !== AIR && runner.y === block.top && overlapsAcross(runner, block);
  if (crumbling[index] >= rules.crumble.back) {
    if (!overlaps(runner, block)) crumbling[index] = 0;
  } else if (crumbling[index] > 0 || stoodOn) crumbling[index]++;
  if (crumbling[index] === rules.crumble.hold + 1) run.events |= EVENT.crumble;
  block.present = crumbling[index] <= rules.crumble.hold;
}

/** Breaks every cracked block under the runner's feet. False if there is none. */
export function shatter(run: Run, { terrain }: Course): boolean {
  const { runner, crumbling, cracked } = run;
  let broke = false;
  for (const block of terrain.near(runner.x, runner.y)) {
    const index = block.index - crumbling.length;
    if (
      index < 0 ||
      index >= cracked.length ||
      !block.present ||
      block.top !== runner.y ||
      !overlapsAcross(runner, block)
    )
      continue;
    cracked[index] = 1;
    block.present = false;
    broke = true;
  }
  if (broke) run.events |= EVENT.shatter;
  return broke;
}
