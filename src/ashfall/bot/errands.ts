// What takes the bot from place to place.

import { clearAcross } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import { isInArena } from '../level/arena.ts';
import type { Scene } from '../sim/fighter.ts';
import { isFlagged } from '../sim/world/flags.ts';
import { isWading } from '../sim/world/footing.ts';
import { inReach, type Use } from '../sim/world/interact.ts';
import { isLowOnFuel, isRefuelling } from '../sim/world/light.ts';

/** Metres that it will go out of its way for fuel, across and up. */
const DETOUR = { across: 12, up: 1 };

export interface Target extends Point {
  kind: Exclude<Use['kind'], 'barred' | 'person' | 'inscription'> | 'enemy' | 'bloodstain' | 'place' | 'goal';
  /** In the level's list of such pieces. An enemy's is its id. */
  index: number;
}

/** What is left to do, given the living enemies. The bot goes to whichever target is nearest. */
export type Errand = (scene: Scene, enemies: readonly (Point & { id: number })[]) => Target[];

export const slaying =
  (wanted: (id: number) => boolean): Errand =>
  (_, enemies) =>
    enemies.filter(({ id }) => wanted(id)).map(({ id, x, y }) => ({ kind: 'enemy', index: id, x, y }));

export const finishing: Errand = ({ world, level }) =>
  world.finished ? [] : level.goals.map(({ left, bottom }, index) => ({ kind: 'goal', index, x: left, y: bottom }));

const slayingAll = slaying(() => true);

/** Whether he could be there, given any fog gates that have sealed behind him. */
export const isOpenTo = (point: Point, { world, level }: Scene): boolean =>
  world.arena < 0 || isInArena(point, level.arenas[world.arena]);

const breakingOut: Errand = (scene, enemies) =>
  scene.world.arena < 0 ? [] : slayingAll(scene, enemies).filter((enemy) => isOpenTo(enemy, scene));

const recovering: Errand = ({ world: { bloodstain } }) =>
  bloodstain ? [{ kind: 'bloodstain', index: 0, x: bloodstain.x, y: bloodstain.y }] : [];

/** With nothing else to do, it does not stand in rot water. */
export const wadingOut: Errand = (scene) =>
  isWading(scene.world.knight, scene) ? [{ kind: 'place', index: 0, ...scene.world.safe }] : [];

/** Any cresset that it passes. */
const kindling: Errand = (scene) => {
  const use = scene.level.cressets.length > 0 ? inReach(scene.world, scene) : undefined;
  return use?.kind === 'cresset' ? [{ ...use, kind: use.kind }] : [];
};

/** Only to a fire in plain view: a way round would take it out of range, and it would turn back and forth. */
const refuelling: Errand = (scene) => {
  const { world, level, terrain } = scene;
  const { knight } = world;
  if (!isLowOnFuel(knight, scene)) return [];
  const isHandy = ({ x, y }: Point) =>
    Math.abs(x - knight.x) < DETOUR.across &&
    Math.abs(y - knight.y) < DETOUR.up &&
    clearAcross(terrain, knight.x, x, knight.y + knight.height);
  return level.cressets
    .filter((cresset) => isFlagged(world, cresset) && isHandy(cresset))
    .map(({ x, y }, index) => ({ kind: 'place', index, x, y }));
};

/** By a lit cresset, it waits until the lantern is full. */
export const tarries = (scene: Scene): boolean =>
  scene.world.knight.fuel < scene.world.knight.build.fuel && isRefuelling(scene.world, scene);

/** These come before any other. */
export const FIRST_ERRANDS: readonly Errand[] = [kindling, breakingOut, refuelling, recovering];

/** What it does with no route to follow. */
export const ROAMING: readonly Errand[] = [slayingAll, finishing];
