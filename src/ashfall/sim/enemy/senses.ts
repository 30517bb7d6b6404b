// When an enemy takes up the hunt, and when it gives up.

import { clearAbove, clearAcross } from '../../../core/collision/probe.ts';
import { begin, isAlive, kindOf, postOf, type Scene, sideOf } from '../fighter.ts';
import type { Enemy, Fighter } from '../state.ts';
import { flag, isFlagged, meeting } from '../world/flags.ts';
import { arenaOf } from './arena.ts';
import { senses } from './hearing.ts';

const sharesStorey = (enemy: Enemy, { world, rules }: Scene): boolean =>
  Math.abs(world.knight.y - enemy.y) <= rules.encounter.storey;

export function hunts(enemy: Enemy, scene: Scene): boolean {
  const { knight, finished } = scene.world;
  const near = Math.abs(knight.x - enemy.x) <= kindOf(enemy, scene).loses && sharesStorey(enemy, scene);
  return near && isAlive(knight) && !finished;
}

/** A boss in an arena waits for its gates to seal, and then needs no sight. */
export function notices(enemy: Enemy, scene: Scene): boolean {
  const { knight, arena } = scene.world;
  if (!hunts(enemy, scene) || !senses(enemy, scene)) return false;
  const lair = arenaOf(enemy, scene);
  if (lair >= 0) return lair === arena;
  const { sight, lurks } = kindOf(enemy, scene);
  const [furthest, up] = sight;
  // A wound gives a lurker away.
  const across = lurks !== undefined && enemy.hp === enemy.maxHp ? lurks : furthest;
  if (Math.abs(knight.x - enemy.x) > across || Math.abs(knight.y - enemy.y) > up) return false;
  // The line of sight runs level at the higher pair of eyes, and down from there to the lower.
  const eyes = Math.max(enemy.y + enemy.height, knight.y + knight.height) - 0.2;
  const sees = ({ x, y, height }: Fighter) => clearAbove(scene.terrain, x, y + height / 2, eyes);
  return clearAcross(scene.terrain, enemy.x, knight.x, eyes) && sees(enemy) && sees(knight);
}

/** A named encounter wakes together. Others wake those who stand near enough to hear. */
export function wake(enemy: Enemy, scene: Scene): void {
  const { world } = scene;
  const { boss } = kindOf(enemy, scene);
  const firstMeeting = boss && !enemy.summoned && !isFlagged(world, meeting(postOf(enemy, scene)));
  if (firstMeeting) flag(world, meeting(postOf(enemy, scene)));
  enemy.state = 'alert';
  enemy.facing = sideOf(enemy, world.knight);
  begin(enemy, firstMeeting ? boss.entrance : 'alert');
  for (const ally of world.enemies) {
    if (ally.state !== 'idle' || ally.encounter !== enemy.encounter || arenaOf(ally, scene) >= 0) continue;
    const hears = Math.abs(ally.x - enemy.x) + Math.abs(ally.y - enemy.y) <= kindOf(ally, scene).hearing;
    if ((enemy.encounter !== '' || hears) && hunts(ally, scene)) wake(ally, scene);
  }
}
