import type { Box } from '../../../core/geometry.ts';
import { heightOf, holds, meet, widthOf } from '../boxes.ts';
import type { Pen } from '../paint/pen.ts';
import { type Chunks, rangeOf } from './chunks.ts';
import { COATS, type Layer } from './coats.ts';

/** What is gathered holds for every sight whose corner is in one square of this size, so it is seldom sent again. */
const SLACK = 160;
/** More than the view is ever shaken by. */
const SHAKEN = 16;
/** Keeps the error in a sight's width from adding a pixel to it, and so a column of chunks. */
const ROUNDING = 1e-6;

/** One layer of all that stands still in the plane of play. What is in sight of it is gathered on to one sheet. */
export class Terrain {
  /** All that those sights cover. */
  private held: Box = { left: Infinity, right: 0, bottom: 0, top: 0 };

  constructor(
    private readonly chunks: Chunks,
    private readonly layer: Layer,
  ) {}

  /** Refills the pen if the sight has left what was last gathered, and says whether it did. */
  gather(pen: Pen, sight: Box): boolean {
    if (holds(this.held, sight)) return false;
    const left = Math.floor(sight.left / SLACK) * SLACK;
    const bottom = Math.floor(sight.bottom / SLACK) * SLACK;
    const right = left + Math.ceil(widthOf(sight) - ROUNDING) + SLACK;
    this.held = { left, right, bottom, top: bottom + Math.round(heightOf(sight)) + SLACK };
    pen.clear();
    for (let coat = 0; coat < COATS.length; coat++) if (COATS[coat].layer === this.layer) this.gatherCoat(pen, coat);
    this.chunks.foresee(this.held);
    return true;
  }

  private gatherCoat(pen: Pen, coat: number): void {
    const { chunks, held } = this;
    const { left, right, bottom, top } = rangeOf(held, COATS[coat].reach);
    for (let y = bottom; y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const swatches = chunks.swatchesOf(coat, x, y);
        for (let i = 0; i < swatches.length; i++)
          if (meet(swatches[i].bounds, held, SHAKEN)) pen.append(swatches[i].drawing);
      }
    }
  }
}
