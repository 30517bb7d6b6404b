// Finds which attacks meet which bodies. Fighters know each other only through the blows made here.

import { clearAcross } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import type { Move } from '../level/moves.ts';
import { attackPhase, isAlive, isEnemy, isUntouchable, type Scene } from './fighter.ts';
import type { Fighter } from './state.ts';

/** One attack meeting one body, at a point. */
export interface Blow extends Point {
  attacker: Fighter;
  target: Fighter;
  move: string;
  /** Damage before a riposte, defense or a shield. */
  raw: number;
  poise: number;
  hitStop: number;
}

/** All of a tick's blows are found before any lands, so that a trade hurts both. */
export function findBlows(scene: Scene): Blow[] {
  const { knight, enemies } = scene.world;
  const blows: Blow[] = [];
  strike(knight, enemies, blows, scene);
  for (const enemy of enemies) if (enemy.state === 'attack') strike(enemy, [knight], blows, scene);
  return blows;
}

function strike(attacker: Fighter, targets: Fighter[], blows: Blow[], scene: Scene): void {
  const move = scene.rules.moves[attacker.action];
  if (!move?.strike || attacker.hitStop > 0 || attackPhase(attacker, scene) !== 'active') return;
  const { damage, poise, reach, hitStop } = move.strike;
  const raw = damage * (isEnemy(attacker) ? scene.rules.enemies[attacker.kind].damage : scene.build.damage);
  for (const target of targets) {
    const ahead = (target.x - attacker.x) * attacker.facing;
    if (ahead < -target.halfWidth || ahead > reach + target.halfWidth) continue;
    if (!isAlive(target) || isUntouchable(target, scene) || attacker.struck.includes(target.id)) continue;
    if (!canReach(attacker, target, move, scene)) continue;
    attacker.struck.push(target.id);
    const x = target.x - attacker.facing * target.halfWidth;
    blows.push({ attacker, target, move: attacker.action, raw, poise, hitStop, x, y: contactHeight(attacker, target) });
  }
}

/** Whether a target is within an attack's heights, with no wall between. */
export function canReach(attacker: Fighter, target: Fighter, { strike }: Move, { terrain }: Scene): boolean {
  if (!strike || attacker.y + strike.high <= target.y || attacker.y + strike.low >= target.y + target.height)
    return false;
  return clearAcross(terrain, attacker.x, target.x, contactHeight(attacker, target));
}

/** Chest height, as near as the target's body comes to it. */
const contactHeight = (attacker: Fighter, target: Fighter): number =>
  clamp(attacker.y + attacker.height * 0.65, target.y + target.height * 0.1, target.y + target.height * 0.9);
