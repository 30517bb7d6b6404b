import * as v from 'valibot';
import { count, PointSchema } from '../../core/schema.ts';

/** Times are in ticks; 0 means none yet. */
const RecordSchema = v.strictObject({ best: count, slowedBest: count, completions: count });

/** `docs/saves.md` says what may change here without a migration. */
const SaveSchema = v.strictObject({
  level: v.string(),
  /** A run that has passed a checkpoint. That is kept as a place, not an index, so that it outlives edits to the map. */
  run: v.optional(v.strictObject({ checkpoint: PointSchema, clock: count, attempts: count, slowed: v.boolean() })),
  records: v.record(v.string(), RecordSchema),
  deaths: count,
  ticksPlayed: count,
});

export type Save = v.InferOutput<typeof SaveSchema>;

export const SAVE_FORMAT = { game: 'ascent', migrations: [], schema: SaveSchema };

export const NO_RECORD = { best: 0, slowedBest: 0, completions: 0 };
