import type { Point } from '../../core/geometry.ts';
import { lengthOf } from '../../core/maths.ts';
import type { Level } from '../level/level.ts';
import { enterPhase, isChased } from './chase.ts';
import type { Course } from './course.ts';
import { EVENT, type Run } from './state.ts';

/** One that has been left for another is not taken again, so a fall past it costs nothing. It still banks the star. */
export function reachCheckpoint(run: Run, index: number, course: Course): void {
  const taken = run.reached[index] === 0 || liesBeyond(index, run.checkpoint, course.level);
  if (taken || run.banked !== run.collected) run.events |= EVENT.checkpoint;
  run.banked = run.collected;
  if (!taken) return;
  run.checkpoint = index;
  run.reached[index] = 1;
  const { phase } = course.level.checkpoints[index];
  if (run.pursuit.phase > 0 && phase > run.pursuit.phase && isChased(course)) enterPhase(run, phase, course);
}

/**
 * A runner who falls to a checkpoint that it had skipped must be able to win back the one above.
 * A map may be listed in any order and a route may double back, so both signs have to agree.
 */
function liesBeyond(index: number, other: number, level: Level): boolean {
  const { checkpoints } = level;
  return index > other && distanceToGoal(checkpoints[index], level) < distanceToGoal(checkpoints[other], level);
}

function distanceToGoal({ x, y }: Point, { goals }: Level): number {
  let least = Number.POSITIVE_INFINITY;
  for (let i = 0; i < goals.length; i++)
    least = Math.min(least, lengthOf((goals[i].left + goals[i].right) / 2 - x, goals[i].bottom - y));
  return least;
}
