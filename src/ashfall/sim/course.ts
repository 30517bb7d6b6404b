import type { Terrain } from '../../core/collision/terrain.ts';
import { arenaAt } from '../level/arena.ts';
import type { Level } from '../level/level.ts';
import { type Moveset, movesetOf, movesetsOfEnemy } from '../level/rules/movesets.ts';
import type { Rules } from '../level/rules/rules.ts';
import { terrainOf } from '../level/terrain.ts';

/** Raise this with any change to the step that could make an old replay play out differently. */
export const RULES_VERSION = 5;

/** A level made ready to play: all that a step reads and never changes. */
export interface Course {
  level: Level;
  rules: Rules;
  terrain: Terrain;
  /** By `movesetName`. */
  movesets: Record<string, Moveset>;
  /** For each of the level's enemies, the ground that its named encounter stands on, or else its own place. */
  spans: { left: number; right: number }[];
  /** For each arena, the indices of the bosses who are posted in it. */
  lairs: number[][];
}

/** A weapon and a class of load, or a kind of enemy and its phase. */
export const movesetName = (owner: string, variant: string | number): string => `${owner}/${variant}`;

export const createCourse = (level: Level, rules: Rules): Course => ({
  level,
  rules,
  terrain: terrainOf(level, rules),
  movesets: movesetsOf(rules),
  spans: spansOf(level),
  lairs: lairsOf(level, rules),
});

function lairsOf(level: Level, rules: Rules): Course['lairs'] {
  const lairs = level.arenas.map((): number[] => []);
  for (const [index, post] of level.enemies.entries())
    if (rules.enemies[post.kind].boss) lairs[arenaAt(post, level)]?.push(index);
  return lairs;
}

function spansOf({ enemies }: Level): Course['spans'] {
  const named = new Map<string, Course['spans'][number]>();
  return enemies.map(({ x, encounter }) => {
    const span = (encounter !== '' && named.get(encounter)) || { left: x, right: x };
    named.set(encounter, span);
    return Object.assign(span, { left: Math.min(span.left, x), right: Math.max(span.right, x) });
  });
}

function movesetsOf({ moves: shared, weapons, loads, enemies }: Rules): Course['movesets'] {
  const common = movesetOf(shared);
  const knights = Object.entries(weapons).flatMap(([weapon, { moves }]) => {
    const armed = { ...common, ...movesetOf(moves) };
    return loads.map(({ name, roll }) => [movesetName(weapon, name), { ...armed, ...movesetOf({ roll }) }]);
  });
  const others = Object.entries(enemies).flatMap(([name, kind]) =>
    movesetsOfEnemy(kind, common).map((moves, phase) => [movesetName(name, phase), moves]),
  );
  return Object.fromEntries([...knights, ...others]);
}
