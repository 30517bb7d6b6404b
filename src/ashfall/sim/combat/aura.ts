import { lengthOf } from '../../../core/maths.ts';
import type { Course } from '../course.ts';
import { isAlive, kindOf } from '../fighter.ts';
import type { Enemy } from '../state.ts';

/** The share that the strongest aura in range adds to an enemy's damage. Auras do not add up, or help their bearers. */
export function auraOn(enemy: Enemy, others: readonly Enemy[], course: Course): number {
  let most = 0;
  for (const bearer of others) {
    const { aura } = kindOf(bearer, course);
    if (!aura || bearer === enemy || !isAlive(bearer)) continue;
    if (lengthOf(bearer.x - enemy.x, bearer.y - enemy.y) <= aura.range) most = Math.max(most, aura.damage);
  }
  return most;
}
