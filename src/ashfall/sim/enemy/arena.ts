// An arena's two sides are fog gates. They seal behind the knight, and open for good when its boss dies.

import { clamp } from '../../../core/maths.ts';
import { FLOOR_MARGIN, isInArena } from '../../level/arena.ts';
import type { Course } from '../course.ts';
import { isAlive, kindOf, type Scene } from '../fighter.ts';
import type { Enemy, Fighter, World } from '../state.ts';

/** The index of the arena that a boss was posted in; -1 for any other enemy. */
export const arenaOf = ({ id }: Enemy, { lairs }: Course): number => lairs.findIndex((lair) => lair.includes(id - 1));

/** The first of an arena's bosses who lives. */
function bossIn(arena: number, { enemies }: World, { lairs }: Course): Enemy | undefined {
  for (const index of lairs[arena]) if (isAlive(enemies[index])) return enemies[index];
  return undefined;
}

/** Whether an arena's boss lives, so that its gates are fog. */
export const isFogged = (arena: number, world: World, course: Course): boolean =>
  bossIn(arena, world, course) !== undefined;

/** The index of the fogged arena that the knight is in; -1 for none. */
const arenaEntered = (world: World, course: Course): number =>
  course.level.arenas.findIndex((arena, i) => isInArena(world.knight, arena) && isFogged(i, world, course));

/** The living boss of the arena that is sealed. */
export const sealedBoss = (world: World, course: Course): Enemy | undefined =>
  world.arena < 0 ? undefined : bossIn(world.arena, world, course);

const isEntering = (enemy: Enemy, course: Course): boolean => enemy.action === kindOf(enemy, course).boss?.entrance;

/** The boss who is making his entrance in the sealed arena. The knight stands and watches. */
export function entrantIn(world: World, course: Course): Enemy | undefined {
  const boss = sealedBoss(world, course);
  return boss && isEntering(boss, course) ? boss : undefined;
}

/** A boss cannot be hit until his gates have sealed, and he has made his entrance. */
export function waitsInArena(enemy: Enemy, scene: Scene): boolean {
  const lair = enemy.state === 'idle' || isEntering(enemy, scene) ? arenaOf(enemy, scene) : -1;
  return lair >= 0 && (lair !== scene.world.arena || isEntering(enemy, scene));
}

/** -1 or 1: toward the middle of the sealed arena. Outside one, the way that it faces. */
export function roomierSide({ x, facing }: Fighter, { world, level }: Scene): number {
  const arena = level.arenas[world.arena];
  return (arena && Math.sign((arena.left + arena.right) / 2 - x)) || facing;
}

export const inLivingArena = (world: World, course: Course): boolean => arenaEntered(world, course) >= 0;

export function stepGates(scene: Scene): void {
  const { world, level, rules } = scene;
  const entered = arenaEntered(world, scene);
  const arena = level.arenas[entered];
  const { x } = world.knight;
  if (entered < 0 || Math.min(x - arena.left, arena.right - x) >= rules.encounter.gateClearance) world.arena = entered;
}

/** The part of a move that sealed gates leave room for, from either side. */
export function withinGates({ x, y, halfWidth }: Fighter, dx: number, { world, level }: Scene): number {
  if (world.arena < 0) return dx;
  const { left, right, bottom, top } = level.arenas[world.arena];
  if (y < bottom - FLOOR_MARGIN || y > top) return dx;
  if (x < left) return Math.min(dx, Math.max(0, left - halfWidth - x));
  if (x > right) return Math.max(dx, Math.min(0, right + halfWidth - x));
  return clamp(dx, Math.min(0, left + halfWidth - x), Math.max(0, right - halfWidth - x));
}
