// Which ticks of a rehearsal are worth a picture.

import { moveOf } from '../../src/ashfall/sim/fighter.ts';
import type { Rehearsal } from './rehearsal.ts';

/** Captions, by the count of ticks played. */
export type Stills = Map<number, string>;

/** Pictures in a row that has no telling ticks. */
const EVENLY = 8;

/** Ticks. An attack that is active for longer has a picture in the middle of that. */
const LONG_ACTIVE = 10;

export const TELL = 'tell';
export const DRAWN_BACK = 'drawn back';

function tellingTicks([windUp, active, recovery]: readonly number[]): Record<string, number> {
  return {
    start: windUp / 5,
    [TELL]: windUp / 2,
    [DRAWN_BACK]: Math.max(windUp - 7, windUp / 2 + 1),
    swing: windUp - 2,
    'FIRST ACTIVE': windUp,
    ...(active > LONG_ACTIVE && { active: windUp + active / 2 }),
    'LAST ACTIVE': windUp + active - 1,
    'follow-through': windUp + active + recovery * 0.25,
    recovery: windUp + active + recovery * 0.65,
  };
}

/** Plays a rehearsal out. `every` asks for a picture every so many ticks. */
export function chooseStills(rehearsal: Rehearsal, every?: number): Stills {
  const filmed = Array.from(rehearsal.play(), (filming) => {
    const { action, actionTick } = rehearsal.fighter;
    return { filming, action, actionTick, move: moveOf(rehearsal.fighter, rehearsal.campaign.course) };
  })
    .map((tick, played) => ({ ...tick, played, caption: `${tick.action} ${tick.actionTick}` }))
    .filter(({ filming }) => filming);
  const attack = filmed.find(({ move }) => move?.attack)?.move;
  if (every || !attack) {
    const step = every ?? (filmed.length - 1) / (EVENLY - 1);
    const chosen = Array.from({ length: Math.round((filmed.length - 1) / step) + 1 }, (_, i) => Math.round(i * step));
    return new Map(filmed.filter((_, i) => chosen.includes(i)).map(({ played, caption }) => [played, caption]));
  }
  const stills: Stills = new Map();
  for (const [meaning, tick] of Object.entries(tellingTicks(attack.phases))) {
    const still = filmed.find(({ move, actionTick }) => move === attack && actionTick >= Math.floor(tick));
    if (still) stills.set(still.played, `${still.actionTick} ${meaning}`);
  }
  return stills;
}
