// What the knight's stats and gear come to.

import { clamp } from '../../core/maths.ts';
import type { Character } from '../level/level.ts';
import type { Rules } from '../level/rules/rules.ts';

/** What so many points of a stat count for, after the soft caps. */
const worth = (points: number, { softCaps }: Rules['stats']): number =>
  softCaps.reduce(
    (sum, cap, i) => sum - Math.max(0, points - cap.from) * ((softCaps[i - 1]?.worth ?? 1) - cap.worth),
    points,
  );

/** It has the fields that an enemy's kind has for combat, so that one set of rules serves both. */
export function buildOf({ stats, gear }: Character, rules: Rules) {
  const { stats: curves, guard, flask, finesse: nimble } = rules;
  const weapon = rules.weapons[gear.weapon];
  const shield = rules.shields[gear.shield];
  const armour = rules.armours[gear.armour];
  const grown = ({ base, perPoint }: typeof curves.hp, points: number) => base + perPoint * worth(points, curves);
  const scaled = (stat: 'might' | 'finesse') =>
    ((curves.grades[weapon.scaling[stat] ?? ''] ?? 0) * worth(stats[stat], curves)) / curves.scalingDivisor;
  const load = (weapon.weight + shield.weight + armour.weight) / grown(curves.capacity, stats.endurance);
  const stability = shield.stability + worth(stats.might, curves) * guard.stabilityPerMight;
  return {
    hp: Math.round(grown(curves.hp, stats.vigor)),
    stamina: Math.round(grown(curves.stamina, stats.endurance)),
    staminaRefill: grown(curves.staminaRefill, stats.endurance),
    /** Raw damage of a move whose multiplier is 1. */
    damage: weapon.base * (1 + scaled('might') + scaled('finesse')),
    type: weapon.type,
    inflicts: weapon.inflicts,
    steadfast: weapon.steadfast,
    defense: armour.defense,
    resists: armour.resists,
    poise: armour.poise,
    poiseRefill: rules.knight.poiseRefill,
    poiseDelay: rules.knight.poiseDelay,
    afterRiposte: rules.knight.afterRiposte,
    shield: { absorption: shield.absorption, stability: clamp(stability, 0, guard.mostStability) },
    /** Ticks added to the parry's window. */
    parryBonus: shield.parry,
    loadClass: (rules.loads.findLast(({ from }) => load >= from) ?? rules.loads[0]).name,
    /** Multiplies the roll's travel. */
    rollLength: 1 + (worth(stats.finesse, curves) - nimble.from) * nimble.rollPerPoint,
    /** Ticks added to the roll's untouchable span. */
    rollBonus: nimble.untouchableAt.filter((points) => stats.finesse >= points).length,
    heals: flask.heals * (1 + flask.perEmberBound * worth(stats.emberBound, curves)),
  };
}

export type Build = ReturnType<typeof buildOf>;
