// What is stored of a game. `docs/saves.md` says what may change here without a migration.

import * as v from 'valibot';
import { amount, count, PointSchema, positive } from '../../core/schema.ts';
import { FIRST_AREA } from './areas.ts';
import { MIGRATIONS } from './migrations.ts';

const names = v.array(v.string());

const whole = v.pipe(v.number(), v.safeInteger());

const GearSchema = v.strictObject({ weapon: v.string(), shield: v.string(), armour: v.string() });

const CharacterSchema = v.strictObject({
  stats: v.strictObject({
    level: count,
    vigor: count,
    endurance: count,
    might: count,
    finesse: count,
    emberBound: count,
  }),
  points: count,
  gear: GearSchema,
  trinkets: names,
  owned: names,
  forged: v.record(v.string(), count),
  ore: count,
  shards: count,
  kindled: count,
});

const AttemptSchema = v.strictObject({
  boss: v.string(),
  gear: GearSchema,
  moveset: v.string(),
  actions: names,
  strides: v.string(),
});

export type Attempt = v.InferOutput<typeof AttemptSchema>;

/** Pieces are named by their keys, not by index or place, so that a save outlives edits to a map. */
const SaveSchema = v.strictObject({
  area: v.string(),
  /** Absent until the first save: he is then who the map's spawn says. */
  character: v.optional(CharacterSchema),
  embers: count,
  bloodstain: v.optional(v.strictObject({ area: v.string(), place: PointSchema, embers: count })),
  /** By area. */
  flags: v.record(v.string(), names),
  wayshrine: v.optional(v.string()),
  /** By each area that he has left: the Wayshrine where he last rested in it. */
  rests: v.optional(v.record(v.string(), v.string())),
  /** Absent when he is to wake afresh at his Wayshrine. */
  outing: v.optional(
    v.strictObject({
      place: PointSchema,
      mood: v.string(),
      hp: positive,
      flasks: count,
      fuel: amount,
      afflictions: v.array(v.strictObject({ status: v.string(), meter: amount, drainDelay: count, lastsFor: count })),
      /** The HP of each enemy that has lost any. */
      hurt: v.record(v.string(), amount),
    }),
  ),
  /** By area and then by chunk: the column and row of each cell that he has been in. */
  trails: v.optional(v.record(v.string(), v.record(v.string(), v.array(whole)))),
  /** The last one at a boss who still lives. */
  attempt: v.optional(AttemptSchema),
  /** By the kind of boss: the fewest ticks in which a rematch was won. */
  rematches: v.optional(v.record(v.string(), count)),
  /** How often he has set out again after the ending. */
  renewals: v.optional(count),
  completions: count,
  deaths: count,
  ticksPlayed: count,
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT = { game: 'ashfall', migrations: MIGRATIONS, schema: SaveSchema };

export const NEW_GAME: Save = { area: FIRST_AREA, embers: 0, flags: {}, completions: 0, deaths: 0, ticksPlayed: 0 };
