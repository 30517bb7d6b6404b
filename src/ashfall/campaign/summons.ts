// Enemies to order in training: where they come in, and why one may not.

import type { Course } from '../sim/course.ts';
import { roomFor, summon } from '../sim/enemy/summon.ts';
import { isAlive, type Scene } from '../sim/fighter.ts';
import type { World } from '../sim/state.ts';

/** No more can be summoned while this many of the summoned live. */
export const MOST_SUMMONED = 11;

/** Metres from the knight to the first enemy that is summoned, and between those on one side. */
const SUMMONED = { at: 5, apart: 1.3 };

export type Hindrance = 'tooMany' | 'noRoom';

const livingIn = ({ enemies }: World): number => enemies.filter((enemy) => enemy.summoned && isAlive(enemy)).length;

/** Why a summons would bring nobody now. Undefined if it would be answered. */
export function hindranceTo(kind: string, world: World, course: Course): Hindrance | undefined {
  if (livingIn(world) >= MOST_SUMMONED) return 'tooMany';
  return roomFor(kind, world.knight, course) ? undefined : 'noRoom';
}

/** Ahead of the knight and behind him in turn. */
export function summonNear(kind: string, scene: Scene): void {
  const { world } = scene;
  if (hindranceTo(kind, world, scene)) return;
  const { knight } = world;
  const living = livingIn(world);
  const side = living % 2 === 0 ? knight.facing : -knight.facing;
  summon(kind, knight, side * (SUMMONED.at + SUMMONED.apart * (living >> 1)), scene);
}
