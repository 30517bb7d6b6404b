// A piece in its place, and whether it leaves room for another.
import type { PieceKind } from '../pieces/catalogue.ts';
import type { Fitting } from '../pieces/piece.ts';
import { KEPT_APART } from './rows.ts';

export interface Placement extends Fitting {
  kind: PieceKind | 'fitting';
  seed: number;
  shrine: number;
}

const STOREY = 3.5;
/** The depths that a piece takes up, if it names none. */
const SLENDER = [-0.4, 0.4];
/** Metres of depth that are kept between two pieces. */
const ALLEY = 0.6;

const depthsOf = ({ piece, foot }: Placement): number[] =>
  (piece.claims ?? piece.covers ?? SLENDER).map((z) => z + foot.z);

export function collide(one: Placement, other: Placement, gap: number): boolean {
  if (Math.abs(one.foot.x - other.foot.x) - (one.piece.width + other.piece.width) / 2 >= gap) return false;
  const [back, front] = depthsOf(one);
  const [otherBack, otherFront] = depthsOf(other);
  // What is built high over a street, or deep under it, leaves room for what stands in it.
  const level = [one, other].every(({ kind }) => kind !== 'fitting') || Math.abs(one.foot.y - other.foot.y) < STOREY;
  return level && back < otherFront + ALLEY && otherBack < front + ALLEY;
}

export const repeats = (one: Placement, other: Placement): boolean =>
  one.kind !== 'fitting' &&
  one.kind === other.kind &&
  Math.abs(one.foot.x - other.foot.x) < (KEPT_APART[one.kind] ?? 0);
