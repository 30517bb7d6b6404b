import type { Box } from '../../../../core/geometry.ts';
import type { Surface } from '../../../level/level.ts';
import type { Moment } from '../../moment.ts';
import type { Pen } from '../../paint/pen.ts';
import type { Side } from '../../terrain/outline.ts';
import type { Theme } from '../../theme.ts';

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
