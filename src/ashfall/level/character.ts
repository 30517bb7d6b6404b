// Who the knight is: all of him that outlives a death.

import type { Rules } from './rules/rules.ts';

export const STATS = ['vigor', 'endurance', 'might', 'finesse', 'emberBound'] as const;

export type Stat = (typeof STATS)[number];

export type Stats = Record<Stat | 'level', number>;

/** Keys of the rules' weapons, shields and armours. */
export interface Gear {
  weapon: string;
  shield: string;
  armour: string;
}

export interface Character {
  stats: Stats;
  /** Bought, and not yet assigned. */
  points: number;
  gear: Gear;
  /** Those that he wears. */
  trinkets: string[];
  /** All his gear and trinkets, worn or not. */
  owned: string[];
  /** Steps at the forge, by weapon. */
  forged: Record<string, number>;
  ore: number;
  shards: number;
  /** Steps by which the flask has been strengthened. */
  kindled: number;
}

export const newCharacter = (stats: Stats, gear: Gear): Character => ({
  stats,
  points: 0,
  gear,
  trinkets: [],
  owned: Object.values(gear),
  forged: {},
  ore: 0,
  shards: 0,
  kindled: 0,
});

export type Slot = keyof Gear | 'trinket';

/** Every item that can be worn, with where it goes. */
export const slotsOf = ({ weapons, shields, armours, trinkets }: Rules): Record<string, Slot> =>
  Object.fromEntries(
    Object.entries({ weapon: weapons, shield: shields, armour: armours, trinket: trinkets }).flatMap(([slot, items]) =>
      Object.keys(items).map((item) => [item, slot as Slot]),
    ),
  );

/** What a pickup may hold, besides those. They come in amounts. */
export const GOODS = ['embers', 'ore', 'ash_shard'] as const;
