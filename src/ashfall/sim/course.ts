import type { Terrain } from '../../core/collision/terrain.ts';
import { clamp } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import type { Level, Stats } from '../level/level.ts';
import type { Rules } from '../level/rules.ts';
import { terrainOf } from '../level/terrain.ts';

/** Raise this with any change to the step that could make an old replay play out differently. */
export const RULES_VERSION = 1;

/** A level made ready to play: all that a step reads and never changes. */
export interface Course {
  level: Level;
  rules: Rules;
  terrain: Terrain;
  build: ReturnType<typeof buildOf>;
  /** For each of the level's enemies, the ids of all in its encounter. */
  encounters: number[][];
}

export const createCourse = (level: Level, rules: Rules): Course => ({
  level,
  rules,
  terrain: terrainOf(level, rules),
  build: buildOf(level.stats, rules),
  encounters: encountersOf(level),
});

function encountersOf({ enemies }: Level): number[][] {
  const byName = new Map<string, number[]>();
  return enemies.map(({ encounter }, i) => {
    const ids = byName.get(encounter) ?? [];
    byName.set(encounter, ids);
    ids.push(i + 1);
    return ids;
  });
}

/** What the knight's stats and gear come to. */
function buildOf(stats: Stats, { stats: curves, knight, guard }: Rules) {
  const worth = (points: number) =>
    curves.softCaps.reduce(
      (sum, cap, i) => sum - Math.max(0, points - cap.from) * ((curves.softCaps[i - 1]?.worth ?? 1) - cap.worth),
      points,
    );
  const grown = ({ base, perPoint }: typeof curves.hp, points: number) => base + perPoint * worth(points);
  const { might = 0, finesse = 0 } = knight.weapon.scaling;
  const scaling = (might * worth(stats.might) + finesse * worth(stats.finesse)) / curves.scalingDivisor;
  return {
    maxHp: Math.round(grown(curves.hp, stats.vigor)),
    maxStamina: Math.round(grown(curves.stamina, stats.endurance)),
    staminaPerTick: grown(curves.staminaRefill, stats.endurance) * DT,
    /** Raw damage of a move whose multiplier is 1. */
    damage: knight.weapon.base * (1 + scaling),
    stability: clamp(knight.shield.stability + worth(stats.might) * guard.stabilityPerMight, 0, guard.mostStability),
  };
}
