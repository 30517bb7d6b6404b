// The line that says what can be done here.

import { contains } from '../../../core/geometry.ts';
import type { Campaign } from '../../campaign/campaign.ts';
import { isAlive } from '../../sim/fighter.ts';
import { inReach, type Use } from '../../sim/world/interact.ts';

const PROMPTS: Record<Use['kind'], string> = {
  wayshrine: 'ashfall.rest',
  smith: 'ashfall.talk',
  person: 'ashfall.listen',
  inscription: 'ashfall.read',
  pickup: 'ashfall.take',
  cresset: 'ashfall.kindleCresset',
  shortcut: 'ashfall.open',
  barred: 'ashfall.barred',
};

/** Its key. `naming` is whether a district's name is on the screen, which is the moment to think of the map. */
export function hintOf(campaign: Campaign, naming: boolean): string | undefined {
  const { sim, course } = campaign;
  const { knight, finished } = sim;
  if (!isAlive(knight) || finished || sim.visiting || sim.heeding) return undefined;
  const use = inReach(sim, course);
  if (use?.kind === 'wayshrine' && sim.character.points > 0) return 'ashfall.restAndAssign';
  if (use) return PROMPTS[use.kind];
  const neverDrunk = knight.flasks === knight.build.flasks && sim.arena < 0;
  if (neverDrunk && knight.hp < knight.maxHp / 2) return 'ashfall.drink';
  if (campaign.renewals > 0 || sim.enemies.some((enemy) => enemy.summoned && isAlive(enemy))) return undefined;
  return lessonOf(campaign) ?? (naming ? 'ashfall.hint.map' : undefined);
}

/** What the map teaches where he stands, unless it needs a skill that he has yet to learn. */
function lessonOf({ sim, course }: Campaign): string | undefined {
  const lesson = course.level.hints.find((box) => contains(box, sim.knight))?.hint;
  if (lesson === 'plunge' && sim.character.stats.level < course.rules.skills.airAttack) return undefined;
  return lesson && `ashfall.hint.${lesson}`;
}
