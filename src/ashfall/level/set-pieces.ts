import type { Point } from '../../core/geometry.ts';

/** The values that a `set_piece` object's `kind` may take. */
export const SET_PIECE_KINDS = ['house', 'headframe', 'gate'] as const;

/** Scenery whose foot is at a point of the map, pushed back (or forward) to the lane `z`, in metres. */
export interface SetPiece extends Point {
  kind: (typeof SET_PIECE_KINDS)[number];
  z: number;
  /** Chooses among the kind's variations. */
  seed: number;
}
