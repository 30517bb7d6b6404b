import type { Box } from '../../../../core/geometry.ts';
import type { Surface } from '../../../level/level.ts';
import { distanceTo } from '../../boxes.ts';
import type { Moment } from '../../moment.ts';
import type { Pen } from '../../paint/pen.ts';
import type { Side } from '../../terrain/outline.ts';
import type { Theme } from '../../theme.ts';

const LIT_DEPTH = 80;

/** A stretch of a surface's side that is open to the air, as a box with no thickness. */
export interface Face extends Box {
  side: Side;
  /** The turn that makes "up" point out of it. */
  outward: number;
}

export interface Slab {
  box: Surface;
  faces: Face[];
  theme: Theme;
}

/** How one kind of surface looks. */
export interface Material {
  /** Fills an area of the slab. */
  paintBody(pen: Pen, slab: Slab, area: Box): void;
  /** Its edges and all that moves. */
  paintLife(pen: Pen, slab: Slab, moment: Moment, sight: Box): void;
}

/** From 0 at an open face to nearly 1 deep inside. Like stone, a surface darkens away from the play. */
export function buried({ faces }: Slab, x: number, y: number): number {
  const depth = faces.reduce((least, face) => Math.min(least, distanceTo(face, { x, y })), Infinity);
  return 1 - Math.exp(-depth / LIT_DEPTH);
}
