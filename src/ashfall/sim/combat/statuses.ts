// Rot and bleed: meters that fill, drain when left alone, and hurt only once full.

import { DT } from '../../../core/ticks.ts';
import { isAlive, isKnight, type Scene, traitsOf } from '../fighter.ts';
import type { Affliction, Fighter } from '../state.ts';
import { suffer } from './health.ts';

export const FULL_METER = 100;

/** `share` scales what is added. A status that has taken hold runs its course, and gains nothing. */
export function inflict(fighter: Fighter, amounts: Record<string, number>, share: number, scene: Scene): void {
  for (const [status, amount] of Object.entries(amounts)) {
    if (!isAlive(fighter)) return;
    const affliction = afflictionOf(fighter, status);
    if (affliction.lastsFor > 0) continue;
    const { drainDelay, lasts } = scene.rules.statuses[status];
    affliction.meter = Math.min(
      FULL_METER,
      affliction.meter + amount * share * (isKnight(fighter) ? fighter.build.buildUp : 1),
    );
    affliction.drainDelay = drainDelay;
    if (affliction.meter < FULL_METER) continue;
    scene.world.events.push({ type: 'afflicted', fighter: fighter.id, status });
    affliction.lastsFor = lasts;
    if (lasts > 0) continue;
    affliction.meter = 0;
    pulse(fighter, status, scene);
  }
}

function afflictionOf({ afflictions }: Fighter, status: string): Affliction {
  const known = afflictions.find((affliction) => affliction.status === status);
  return known ?? afflictions[afflictions.push({ status, meter: 0, drainDelay: 0, lastsFor: 0 }) - 1];
}

function pulse(fighter: Fighter, status: string, scene: Scene): void {
  const { damage, share, type } = scene.rules.statuses[status];
  const resisted = traitsOf(fighter, scene).resists[type] ?? 0;
  suffer(fighter, status, (damage + share * fighter.maxHp) * (1 - resisted), scene);
}

export function stepStatuses(fighter: Fighter, scene: Scene): void {
  if (fighter.afflictions.length === 0) return;
  for (const affliction of fighter.afflictions) {
    const { drain, every, lasts } = scene.rules.statuses[affliction.status];
    if (affliction.lastsFor > 0) {
      affliction.lastsFor--;
      affliction.meter = (FULL_METER * affliction.lastsFor) / lasts;
      if (affliction.lastsFor % every === 0) pulse(fighter, affliction.status, scene);
    } else if (affliction.drainDelay > 0) affliction.drainDelay--;
    else affliction.meter -= drain * DT;
  }
  fighter.afflictions = fighter.afflictions.filter(({ meter }) => meter > 0);
}
