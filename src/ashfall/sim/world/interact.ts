// What the knight can use: Wayshrines, the smith, people, inscriptions, pickups, cressets and shortcuts.

import { AIR } from '../../../core/collision/body.ts';
import { clearAcross } from '../../../core/collision/probe.ts';
import type { Point } from '../../../core/geometry.ts';
import { type Level, leverOf } from '../../level/level.ts';
import type { Course } from '../course.ts';
import { begin, moveOf, type Scene, sideOf } from '../fighter.ts';
import { refit, refresh, restoreEnemies } from '../spawn.ts';
import type { World } from '../state.ts';
import { flag, isFlagged } from './flags.ts';
import { listen, read } from './heeding.ts';

export interface Use extends Point {
  /** `barred` is a shortcut from the side that it does not open from. */
  kind: 'wayshrine' | 'smith' | 'person' | 'inscription' | 'pickup' | 'cresset' | 'shortcut' | 'barred';
  /** In the level's list of such pieces. */
  index: number;
}

/** The nearest thing that interact would use now. */
export function inReach(world: World, course: Course): Use | undefined {
  const { knight } = world;
  const { wayshrines, smiths, people, inscriptions, pickups, cressets, shortcuts } = course.level;
  if (knight.ground === AIR || moveOf(knight, course)) return undefined;
  let nearest: Use | undefined;
  let least = course.rules.reach.interact;
  const consider = (kind: Use['kind'], index: number, { x, y }: Point) => {
    const distance = Math.max(Math.abs(x - knight.x), Math.abs(y - knight.y));
    if (distance > least || !isInSight(x, y, knight, course)) return;
    least = distance;
    nearest = { kind, index, x, y };
  };
  const considerAll = (kind: Use['kind'], pieces: readonly Point[]) => {
    for (let i = 0; i < pieces.length; i++) consider(kind, i, pieces[i]);
  };
  for (let i = 0; i < pickups.length; i++) if (!isFlagged(world, pickups[i])) consider('pickup', i, pickups[i]);
  for (let i = 0; i < cressets.length; i++) if (!isFlagged(world, cressets[i])) consider('cresset', i, cressets[i]);
  if (world.arena >= 0) return nearest;
  considerAll('wayshrine', wayshrines);
  considerAll('smith', smiths);
  for (let i = 0; i < shortcuts.length; i++) {
    const gate = shortcuts[i];
    const side = Math.sign(knight.x - (gate.left + gate.right) / 2);
    if (!isFlagged(world, gate))
      consider(side === gate.opensFrom ? 'shortcut' : 'barred', i, leverOf({ ...gate, opensFrom: side }));
  }
  // Words never stand in the way of something to do.
  if (nearest) return nearest;
  considerAll('person', people);
  considerAll('inscription', inscriptions);
  return nearest;
}

/** Nothing is used through a wall or a floor. */
function isInSight(x: number, y: number, knight: World['knight'], { terrain }: Course): boolean {
  const short = Math.max(0, Math.abs(x - knight.x) - knight.halfWidth) * Math.sign(x - knight.x);
  return clearAcross(terrain, knight.x, knight.x + short, Math.max(y, knight.y) + knight.height / 2);
}

export function interact(scene: Scene): void {
  const { world, level } = scene;
  const { knight } = world;
  const use = inReach(world, scene);
  if (use?.kind !== world.heeding?.to || use?.index !== world.heeding?.index) world.heeding = undefined;
  if (!use || use.kind === 'barred') return;
  knight.facing = sideOf(knight, use);
  if (use.kind === 'wayshrine') rest(use.index, scene);
  else if (use.kind === 'pickup') take(level.pickups[use.index], scene);
  else if (use.kind === 'cresset') kindle(use.index, scene);
  else if (use.kind === 'person') listen(use.index, scene);
  else if (use.kind === 'inscription') read(use.index, scene);
  else if (use.kind === 'shortcut') {
    begin(knight, 'heave');
    flag(world, level.shortcuts[use.index]);
    world.events.push({ type: 'shortcut', index: use.index });
  } else {
    knight.vx = 0;
    world.visiting = 'smith';
  }
}

function rest(index: number, scene: Scene): void {
  const { world, level } = scene;
  begin(world.knight, 'rest');
  refresh(world.knight);
  flag(world, level.wayshrines[index]);
  world.wayshrine = index;
  world.visiting = 'wayshrine';
  restoreEnemies(world, scene);
  scene.awake = [];
  world.events.push({ type: 'rest' });
}

function kindle(index: number, { world, level }: Scene): void {
  begin(world.knight, 'stoop');
  flag(world, level.cressets[index]);
  world.events.push({ type: 'kindle', index });
}

function take(pickup: Level['pickups'][number], scene: Scene): void {
  const { world } = scene;
  const { knight, character } = world;
  const { item, amount } = pickup;
  begin(knight, 'stoop');
  flag(world, pickup);
  if (item === 'embers') world.embers += amount;
  else if (item === 'ore') character.ore += amount;
  else if (item === 'ash_shard') character.shards += amount;
  else if (!character.owned.includes(item)) character.owned.push(item);
  const charges = knight.build.flasks;
  refit(knight, character, scene);
  knight.flasks += knight.build.flasks - charges;
  world.events.push({ type: 'pickup', item, amount, x: pickup.x, y: pickup.y });
}

/** A visit lasts until the knight does anything else, or has anything done to him. */
export function keepVisit(world: World): void {
  if (world.knight.action !== 'rest' && world.knight.action !== 'idle') world.visiting = '';
}
