import { AIR } from '../../../core/collision/body.ts';
import { freePlace, insideSolid } from '../../../core/collision/probe.ts';
import type { Point } from '../../../core/geometry.ts';
import { sizeOf } from '../../level/terrain.ts';
import type { Course } from '../course.ts';
import { begin, isGone, type Scene, sideOf } from '../fighter.ts';
import { stride } from '../motion.ts';
import { spawnEnemy } from '../spawn.ts';
import type { Enemy, Fighter } from '../state.ts';

/** Metres. */
const PACE = 0.1;

/** Where an enemy fits around a fighter. One that is larger than he is may have to stand off from a wall, or up a slope. */
export function roomFor(kind: string, { x, y, halfWidth }: Fighter, { terrain, rules }: Course): Point | undefined {
  const size = sizeOf(rules.enemies[kind]);
  if (!insideSolid(terrain, { x, y, ...size, ground: AIR })) return { x, y };
  const spare = Math.max(0, size.halfWidth - halfWidth);
  return [0, spare, -spare].map((aside) => freePlace(terrain, { x: x + aside, y }, size)).find(Boolean);
}

/**
 * Brings an enemy in beside a fighter: `offset` metres to its right, or as far that way as could be walked. Undefined
 * if there is no room for it.
 */
export function summon(kind: string, beside: Fighter, offset: number, scene: Scene): Enemy | undefined {
  const { world } = scene;
  const place = roomFor(kind, beside, scene);
  if (!place) return undefined;
  // The place of one that is long gone is taken again, so that the list does not grow.
  const gone = world.enemies.find((other) => other.summoned && isGone(other, scene));
  const id = gone?.id ?? world.enemies.length + 1;
  const enemy = spawnEnemy({ kind, ...place, facing: 1, encounter: '' }, id, scene);
  for (let left = Math.abs(offset); left > PACE / 2 && enemy.ground !== AIR; left -= PACE)
    stride(enemy, Math.sign(offset) * PACE, scene);
  enemy.summoned = true;
  enemy.peak = enemy.y;
  enemy.state = 'alert';
  enemy.facing = sideOf(enemy, world.knight);
  begin(enemy, 'alert');
  world.enemies[id - 1] = enemy;
  world.events.push({ type: 'summon', fighter: id });
  return enemy;
}
