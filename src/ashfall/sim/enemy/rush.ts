// A rush runs on through other bodies, until it is spent or the ground ends it.

import { AIR } from '../../../core/collision/body.ts';
import { followGround, moveAcross } from '../../../core/collision/slopes.ts';
import { type Move, travelled } from '../../level/rules/movesets.ts';
import { leaveOpen } from '../combat/damage.ts';
import { attackPhase, begin, type Scene } from '../fighter.ts';
import { safeAhead } from '../motion.ts';
import type { Enemy } from '../state.ts';

/** Metres between the places at which it looks for ground. */
const GLANCE = 0.25;

/** Whether the ground ends, or stakes begin, within so many metres ahead. A wall hides what lies beyond it. */
function nearsBrink(enemy: Enemy, metres: number, scene: Scene): boolean {
  const scout = { ...enemy };
  const step = enemy.facing * GLANCE;
  for (let gone = 0; gone < metres; gone += GLANCE) {
    if (scout.ground === AIR || !safeAhead(scout, step, scene)) return true;
    if (moveAcross(scene.terrain, scout, step) !== undefined) return false;
    followGround(scene.terrain, scout, step);
  }
  return false;
}

/** Call once it has moved. It sees a brink in time to skid, but a wall stuns it. */
export function checkRush(enemy: Enemy, rush: NonNullable<Move['rush']>, scene: Scene): void {
  if (attackPhase(enemy, scene) !== 'active') return;
  const skid = scene.movesets[enemy.moveset][rush.brink];
  if (nearsBrink(enemy, travelled(skid, skid.length) + enemy.halfWidth / 2, scene)) {
    begin(enemy, rush.brink);
    enemy.state = 'recover';
  } else if (enemy.vx === 0) {
    leaveOpen(enemy, rush.wall);
    scene.world.events.push({ type: 'poiseBreak', fighter: enemy.id });
  }
}
