import type { Box } from '../../../core/geometry.ts';
import { multiples } from './terrain/profile.ts';
import { FIELDS_BACK, HORIZON, WAY, YARD_BACK } from './terrain/terrain.ts';

/** Scenery is cut across the level into lanes by depth, and each lane into chunks of this width. */
export const LANES = {
  street: { width: 12, back: WAY.back },
  yard: { width: 12, back: YARD_BACK },
  fields: { width: 24, back: FIELDS_BACK },
  country: { width: 48, back: HORIZON },
} as const;

export type Lane = keyof typeof LANES;

/** From the nearest to the furthest. */
export const LANE_NAMES = Object.keys(LANES) as Lane[];

/** The chunk from `index` widths to one more. */
export interface Chunk {
  lane: Lane;
  index: number;
}

export const laneAt = (z: number): Lane => LANE_NAMES.find((lane) => z > LANES[lane].back) ?? 'country';

/** The skyline travels with the camera, but slips back by this share of the way, and this many metres at most. */
const SLIP = { share: 0.1, most: 44 };

/** Metres that the skyline has slipped back when the camera is at x. */
export const slipAt = ({ left, right }: Box, x: number): number =>
  (x - (left + right) / 2) * Math.min(SLIP.share, SLIP.most / (right - left));

/** Metres by which `stopsIn` looks aside, so that no stop falls on a chunk's border and is left out by both. */
const OFF_BORDER = 0.5;

/** The multiples of `pitch` that belong to the stretch between two x. */
export const stopsIn = (left: number, right: number, pitch: number): number[] =>
  multiples(left - OFF_BORDER, right - OFF_BORDER, pitch);
