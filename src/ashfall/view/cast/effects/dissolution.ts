import { saturate } from '../../../art/kit/curves.ts';
import type { Course } from '../../../sim/course.ts';
import { isAlive, isEnemy, moveOf } from '../../../sim/fighter.ts';
import type { Fighter } from '../../../sim/state.ts';

/** A death of one phase begins to burn this far through it. A longer one burns through its last phase. */
const BURNS_FROM = 0.32;
/** Ticks before the end of its death by which a body is gone. */
const GONE_BY = 3;

/** How far a dead enemy has burnt away, from 0 to 1. */
export function dissolution(fighter: Fighter, course: Course): number {
  const move = isEnemy(fighter) && !isAlive(fighter) && moveOf(fighter, course);
  if (!move) return 0;
  const { phases, length } = move;
  const from = phases.length > 1 ? length - phases[phases.length - 1] : length * BURNS_FROM;
  return saturate((fighter.actionTick - from) / (length - GONE_BY - from));
}
