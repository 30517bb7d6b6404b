import type { Point } from '../../../../core/geometry.ts';
import type { Level } from '../../../level/level.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** Metres from a clearing beyond which the street is given another. */
const LONGEST_STREET = 30;
/** Enemies further apart than this have clearings of their own. */
const FIGHT_SPAN = 7;
/** A fight this many metres over the land has the sky behind it already. */
const OVER_THE_EAVES = 5;

function fightMiddles(enemies: Level['enemies']): number[] {
  const fights: number[][] = [];
  for (const x of enemies.map((enemy) => enemy.x).sort((one, other) => one - other)) {
    const last = fights.at(-1);
    if (last && x - last[0] < FIGHT_SPAN) last.push(x);
    else fights.push([x]);
  }
  return fights.map((fight) => (fight[0] + fight[fight.length - 1]) / 2);
}

/** The designer's clearings, one for each fight in the open that has none, and one in each long stretch that is left. */
export function clearingsOf(level: Level, terrain: Terrain): number[] {
  const clearings = level.scenery.setPieces.filter(({ kind }) => kind === 'clearing').map(({ x }) => x);
  const add = (x: number, apart: number) => {
    if (clearings.every((other) => Math.abs(other - x) > apart)) clearings.push(x);
  };
  const inStreet = ({ x, y }: Point) =>
    !terrain.isUnderground({ x, y }) && !terrain.isIndoors(x, y) && y < terrain.yard.profile.at(x) + OVER_THE_EAVES;
  for (const x of fightMiddles(level.enemies.filter(inStreet))) add(x, FIGHT_SPAN);
  add(level.spawn.x + 2, FIGHT_SPAN * 2);
  for (let x = level.frame.left; x < level.frame.right; x += 4) add(x, LONGEST_STREET);
  return clearings;
}
