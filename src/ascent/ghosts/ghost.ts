// A finished run as it is kept and sent. `docs/sharing.md` describes the format.

import * as v from 'valibot';
import type { Identity } from '../../core/play.ts';
import { count } from '../../core/schema.ts';
import { toTicks } from '../../core/ticks.ts';

export const GHOST_VERSION = 1;

/** Ticks. Of a longer run, only the end is kept. */
export const LONGEST_TRACK = toTicks(10 * 60);

/** Places are rounded to this share of a pixel: any coarser, and a ghost would tremble. */
export const GRAIN = 0.5;

/** Bits of a pose: what the runner was doing, as far as its path does not tell. */
export const POSE = {
  grounded: 1 << 0,
  facingLeft: 1 << 1,
  /** Not merely carried. */
  running: 1 << 2,
  wallLeft: 1 << 3,
  wallRight: 1 << 4,
  dashing: 1 << 5,
  spinning: 1 << 6,
  sliding: 1 << 7,
  pounding: 1 << 8,
  wallRunning: 1 << 9,
  grappling: 1 << 10,
  gliding: 1 << 11,
  floating: 1 << 12,
  jumped: 1 << 13,
  kicked: 1 << 14,
  dead: 1 << 15,
  respawned: 1 << 16,
} as const;

/** In grains: twice as far out as any piece can be. */
const FURTHEST = 4_000_000;

const track = v.pipe(
  v.array(v.pipe(v.number(), v.integer(), v.minValue(-FURTHEST), v.maxValue(FURTHEST))),
  v.minLength(1),
  v.maxLength(LONGEST_TRACK),
);

const hash = v.pipe(v.string(), v.maxLength(100));

const GhostSchema = v.pipe(
  v.object({
    version: v.literal(GHOST_VERSION),
    map: hash,
    rules: hash,
    /** The finishing time. The tracks end on this tick of the clock. */
    ticks: v.pipe(count, v.maxValue(toTicks(1000 * 3600))),
    /** The run had an assist, or was practice. */
    assisted: v.optional(v.literal(true)),
    /** A script that plays the run again; absent if none could. */
    inputs: v.optional(v.string()),
    /** For each tick, the change in the place of the feet. The first is from the origin. */
    x: track,
    y: track,
    poses: track,
  }),
  v.check(({ x, y, poses, ticks }) => x.length === poses.length && y.length === poses.length && poses.length <= ticks),
);

export type Ghost = v.InferOutput<typeof GhostSchema>;

/** Takes anything, from storage or from a link. */
export function readGhost(data: unknown): Ghost | 'newer' | 'damaged' {
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(GHOST_VERSION)) }), data)) return 'newer';
  const { success, output } = v.safeParse(GhostSchema, data, { abortEarly: true });
  return success ? output : 'damaged';
}

/** Why its inputs cannot be played again here, if they cannot. It can be raced all the same. */
export function obstacleTo(ghost: Ghost, here: Identity): 'rules' | 'map' | 'inputs' | undefined {
  if (ghost.rules !== here.rules) return 'rules';
  if (ghost.map !== here.map) return 'map';
  return ghost.inputs === undefined ? 'inputs' : undefined;
}
