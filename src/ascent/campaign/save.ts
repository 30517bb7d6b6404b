import * as v from 'valibot';
import { count, PointSchema } from '../../core/schema.ts';

/** Times are in ticks; 0 means none yet. */
const RecordSchema = v.strictObject({
  best: count,
  /** With an assist, or in practice. */
  assistedBest: count,
  completions: count,
  /** The collectible has been carried to the goal. */
  collected: v.boolean(),
  skipped: v.boolean(),
});

/** Ticks, by level. */
const TimesSchema = v.record(v.string(), count);

const TimerSchema = v.strictObject({
  attempts: count,
  /** The latest run of the whole game, finished or not. A split is the time at which its level was left. */
  latest: v.optional(v.strictObject({ ticks: count, splits: TimesSchema, assisted: v.boolean() })),
  /** The splits of the fastest clean run. */
  best: TimesSchema,
  /** The least that each level has taken in any clean run. */
  bestSegments: TimesSchema,
});

/** `docs/saves.md` says what may change here without a migration. */
const SaveSchema = v.strictObject({
  level: v.string(),
  /** A run that has passed a checkpoint. That is kept as a place, not an index, so that it outlives edits to the map. */
  run: v.optional(
    v.strictObject({
      checkpoint: PointSchema,
      /** The checkpoints that were left for a newer one. */
      passed: v.optional(v.array(PointSchema), []),
      clock: count,
      attempts: count,
      banked: v.boolean(),
      assisted: v.boolean(),
    }),
  ),
  records: v.record(v.string(), RecordSchema),
  timer: TimerSchema,
  deaths: count,
  ticksPlayed: count,
});

export type Save = v.InferOutput<typeof SaveSchema>;
export type LevelRecord = v.InferOutput<typeof RecordSchema>;
export type Timer = v.InferOutput<typeof TimerSchema>;

export const SAVE_FORMAT = { game: 'ascent', migrations: [], schema: SaveSchema };

export const NO_RECORD: LevelRecord = { best: 0, assistedBest: 0, completions: 0, collected: false, skipped: false };

export const NEW_GAME: Save = {
  level: 'ascent/01',
  records: {},
  timer: { attempts: 0, best: {}, bestSegments: {} },
  deaths: 0,
  ticksPlayed: 0,
};
