import type { Box } from '../geometry.ts';
import type { Size } from './body.ts';
import { Grid } from './grid.ts';
import { type Mover, moverSpan } from './mover.ts';
import { type Shape, Solid } from './solid.ts';

export interface Layout {
  solids: readonly Shape[];
  oneWays: readonly Box[];
  movers: readonly Mover[];
}

/**
 * Everything that a body can collide with. It holds no state of its own: where its movers are is worked out again from
 * the tick on every step, so any number of copied states can share one.
 */
export class Terrain {
  /** The layout's solids, then its one-ways, then its movers. */
  readonly solids: Solid[];
  readonly movers: { mover: Mover; solid: Solid }[];
  /** The longest move that one look-up covers. Longer ones are made in parts. */
  readonly stride: number;
  readonly grid: Grid<Solid>;

  /**
   * @param largest No body that collides here is wider or taller.
   * @param steepest Rise over run of the steepest slope that can be stood on.
   */
  constructor(
    layout: Layout,
    largest: Size,
    readonly steepest = 0,
  ) {
    const firstOneWay = layout.solids.length;
    const firstMover = firstOneWay + layout.oneWays.length;
    this.movers = layout.movers.map((mover, i) => ({ mover, solid: new Solid(firstMover + i, mover, mover.oneWay) }));
    this.solids = [
      ...layout.solids.map((shape, i) => new Solid(i, shape, false)),
      ...layout.oneWays.map((box, i) => new Solid(firstOneWay + i, box, true)),
      ...this.movers.map(({ solid }) => solid),
    ];
    this.stride = largest.height / 3;
    const spanOf = (solid: Solid) =>
      solid.index < firstMover ? solid : moverSpan(layout.movers[solid.index - firstMover]);
    this.grid = new Grid(this.solids, (solid) => feetNear(spanOf(solid), largest, this.stride), largest.height / 2);
  }

  /** Whether the solid with this index is a mover. */
  moves(index: number): boolean {
    return index >= this.solids.length - this.movers.length;
  }
}

/** Where a body's feet can be while it is within `margin` of a box. */
export const feetNear = (box: Box, { halfWidth, height }: Size, margin: number): Box => ({
  left: box.left - halfWidth - margin,
  right: box.right + halfWidth + margin,
  bottom: box.bottom - height - margin,
  top: box.top + margin,
});
