import { WAY, YARD_BACK } from './terrain/terrain.ts';

/** Scenery is cut across the level into lanes by depth, and each lane into chunks of this width. */
export const LANES = {
  street: { width: 8, back: WAY.back },
  yard: { width: 12, back: YARD_BACK },
  country: { width: 24, back: -48 },
} as const;

export type Lane = keyof typeof LANES;

/** The chunk from `index` widths to one more. */
export interface Chunk {
  lane: Lane;
  index: number;
}

export const laneAt = (z: number): Lane =>
  z > LANES.street.back ? 'street' : z > LANES.yard.back ? 'yard' : 'country';
