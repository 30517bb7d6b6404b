import { AIR } from '../../../core/collision/body.ts';
import { begin, isGone, type Scene, sideOf } from '../fighter.ts';
import { stride } from '../motion.ts';
import { spawnEnemy } from '../spawn.ts';
import type { Enemy, Fighter } from '../state.ts';

/** Metres. */
const PACE = 0.1;

/** Brings an enemy in beside a fighter: `offset` metres to its right, or as far that way as could be walked. */
export function summon(kind: string, beside: Fighter, offset: number, scene: Scene): Enemy {
  const { world } = scene;
  // The place of one that is long gone is taken again, so that the list does not grow.
  const gone = world.enemies.find((other) => other.summoned && isGone(other, scene));
  const id = gone?.id ?? world.enemies.length + 1;
  const enemy = spawnEnemy({ kind, x: beside.x, y: beside.y, facing: 1, encounter: '' }, id, scene);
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
