// Which baked bodies are worn by whom.

import type { Gear } from '../../level/character.ts';
import type { Course } from '../../sim/course.ts';

/** The names of the bodies that make up a fighter. */
export const bodiesOf = (kind: string, { armour, weapon, shield }: Gear): string[] =>
  kind === 'knight' ? [armour, weapon, shield] : [kind];

/** Those that a level shows unless the knight changes his gear: his own, its enemies', and those that they summon. */
export function bodiesIn({ level, rules }: Course, gear: Gear): string[] {
  const posted = level.enemies.map(({ kind }) => kind);
  const summoned = posted.flatMap((kind) => rules.enemies[kind].boss?.phases.flatMap(({ summons }) => summons) ?? []);
  return [...new Set(['knight', ...posted, ...summoned])].flatMap((kind) => bodiesOf(kind, gear));
}
