import * as v from 'valibot';
import { positive } from '../../core/schema.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';

/** The best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const;

export type Medal = (typeof MEDALS)[number];

/** The most ticks that win each medal. */
export type MedalTimes = Record<Medal, number>;

/** `content/ascent/medals.toml`. */
export const MedalSharesSchema = v.pipe(
  v.strictObject({ gold: positive, silver: positive, bronze: positive }),
  v.check(
    ({ gold, silver, bronze }) => gold >= 1 && gold < silver && silver < bronze,
    'gold must be at least 1, silver more than gold, and bronze more than silver',
  ),
);

/** Medal times are rounded up to this many ticks, so that they are easy to hold in mind. */
const ROUNDING = TICKS_PER_SECOND / 2;

export function medalTimes(proof: number, shares: v.InferOutput<typeof MedalSharesSchema>): MedalTimes {
  const time = (medal: Medal) => Math.ceil(Math.round(proof * shares[medal]) / ROUNDING) * ROUNDING;
  return { gold: time('gold'), silver: time('silver'), bronze: time('bronze') };
}

/** A time of 0 is no time at all. */
export const medalFor = (ticks: number, times: MedalTimes | undefined): Medal | undefined =>
  MEDALS.find((medal) => times && ticks > 0 && ticks <= times[medal]);

/** The least medal that a time has not won. */
export const nextMedal = (ticks: number, times: MedalTimes): Medal | undefined =>
  MEDALS.findLast((medal) => ticks === 0 || ticks > times[medal]);
