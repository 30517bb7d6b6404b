// The shipped levels as a whole: their order, which are open to a player, and what has been won in them.

import { LEVELS_IN_ACT } from '../level/level.ts';
import { type Medal, type MedalTimes, medalFor } from './medals.ts';
import { NO_RECORD, type Save } from './save.ts';

/** What is known of a level before its map is downloaded. */
export interface Listing {
  name: string;
  /** 0 for a practice room. */
  number: number;
  hasCollectible: boolean;
  /** Absent while no shipped proof finishes it. */
  medals?: MedalTimes;
}

/** By id. */
export type Catalogue = Record<string, Listing>;

/** The ids of the campaign's levels, in the order that they are played. */
export const orderOf = (catalogue: Catalogue): string[] =>
  Object.keys(catalogue)
    .filter((id) => catalogue[id].number > 0)
    .sort((a, b) => catalogue[a].number - catalogue[b].number);

export const actOf = ({ number }: Listing): number => Math.ceil(number / LEVELS_IN_ACT);

/** Everything is open up to the level after the furthest that has been finished or skipped. */
export const unlocked = (order: string[], records: Save['records']): string[] =>
  order.slice(0, order.findLastIndex((id) => id in records) + 2);

export interface Totals {
  levels: number;
  finished: number;
  collectibles: number;
  collected: number;
  medals: Record<Medal, number>;
}

export function totalsOf(catalogue: Catalogue, records: Save['records']): Totals {
  const levels = orderOf(catalogue).map((id) => ({ listing: catalogue[id], record: records[id] ?? NO_RECORD }));
  const count = (test: (level: (typeof levels)[number]) => boolean) => levels.filter(test).length;
  const won = (medal: Medal) => count(({ listing, record }) => medalFor(record.best, listing.medals) === medal);
  return {
    levels: levels.length,
    finished: count(({ record }) => record.completions > 0),
    collectibles: count(({ listing }) => listing.hasCollectible),
    collected: count(({ listing, record }) => listing.hasCollectible && record.collected),
    medals: { gold: won('gold'), silver: won('silver'), bronze: won('bronze') },
  };
}
