// Which enemies a tick has to look at. An area has a hundred, and all but a few are asleep and far away.

import { AIR } from '../../../core/collision/body.ts';
import { isBoss, isGone, kindOf, type Scene } from '../fighter.ts';
import type { Enemy } from '../state.ts';

/** Metres that the knight may go, across or up, before the muster is taken again. */
const STRAY = 4;

/** Whether the knight is within some metres across of an enemy's encounter, and some more than a storey in height. */
function isWithin(enemy: Enemy, across: number, up: number, { world, rules, spans }: Scene): boolean {
  const { x, y } = world.knight;
  const { left, right } = spans[enemy.id - 1];
  if (Math.abs(y - enemy.y) > rules.encounter.storey + up) return false;
  return Math.min(Math.abs(enemy.x - x), Math.max(left - x, x - right)) <= across;
}

export function isAwake(enemy: Enemy, scene: Scene): boolean {
  if (enemy.ground === AIR && enemy.y >= scene.level.killPlane) return true;
  if (enemy.state === 'dead') return !isGone(enemy, scene);
  return enemy.state !== 'idle' || enemy.summoned || isWithin(enemy, scene.rules.encounter.sleeps, 0, scene);
}

/** A sleeper can be carried by a mover, called by an ally if it would hunt from there, or wounded through another part. */
function mayStir(enemy: Enemy, scene: Scene): boolean {
  if (enemy.summoned || isBoss(enemy, scene) || isAwake(enemy, scene)) return true;
  if (scene.terrain.grid.at(enemy.x, enemy.y).some((solid) => solid.mover)) return true;
  const reach = Math.max(scene.rules.encounter.sleeps, kindOf(enemy, scene).loses);
  return enemy.state === 'idle' && isWithin(enemy, reach + STRAY, STRAY, scene);
}

/** In the order of the world's list. */
export function mustered(scene: Scene): Enemy[] {
  const { enemies, knight } = scene.world;
  let { muster } = scene;
  const strayed = muster && Math.max(Math.abs(knight.x - muster.x), Math.abs(knight.y - muster.y)) >= STRAY;
  if (muster?.of !== enemies || muster.length !== enemies.length || strayed) {
    const indices = enemies.filter((enemy) => mayStir(enemy, scene)).map(({ id }) => id - 1);
    muster = { x: knight.x, y: knight.y, of: enemies, length: enemies.length, indices };
    scene.muster = muster;
  }
  return muster.indices.map((index) => enemies[index]);
}
