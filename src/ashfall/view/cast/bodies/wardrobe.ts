// Which baked bodies are worn by whom.

import type { Gear } from '../../../level/character.ts';
import { originalOf } from '../../../level/rules/variants.ts';
import type { Course } from '../../../sim/course.ts';
import type { World } from '../../../sim/state.ts';
import { isFlagged } from '../../../sim/world/flags.ts';

/** Metres: ten seconds at a sprint, in which the other bodies can be downloaded. */
const SOON_MET = 60;

/** The names of the bodies that make up the knight, or an enemy that is no variant. */
export const bodiesOf = (kind: string, { armour, weapon, shield }: Gear): string[] =>
  kind === 'knight' ? [armour, weapon, shield] : [kind];

/** Those that may be seen soon: the knight's, and those of enemies near him or a lit Wayshrine, with their summons. */
export function bodiesIn({ level, rules }: Course, world: World): string[] {
  const places = [world.knight, ...level.wayshrines.filter((shrine) => isFlagged(world, shrine))];
  const near = level.enemies.filter((post) => places.some(({ x }) => Math.abs(post.x - x) < SOON_MET));
  return [...bodiesOf('knight', world.character.gear), ...bodiesAt(near, rules)];
}

/** Those of the enemies at some posts, and of whatever they summon. */
function bodiesAt(posts: readonly { kind: string }[], rules: Course['rules']): string[] {
  const posted = posts.map(({ kind }) => kind);
  const summoned = posted.flatMap((kind) => rules.enemies[kind].boss?.phases.flatMap(({ summons }) => summons) ?? []);
  return [...new Set([...posted, ...summoned].map((kind) => originalOf(kind, rules)))];
}

/** Of all the bodies, those that a level can show. One with no enemies of its own is a room for trying everything. */
export function bodiesFor({ level, rules }: Course, all: readonly string[]): string[] {
  const met = bodiesAt(level.enemies, rules);
  return all.filter((name) => level.enemies.length === 0 || !(name in rules.enemies) || met.includes(name));
}
