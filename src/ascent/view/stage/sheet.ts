import { Pen } from '../paint/pen.ts';
import { LOOK, SOURCE } from './block.ts';
import { CORNERS_IN_SLUG } from './corners.ts';
import type { Press } from './press.ts';
import type { Program } from './program.ts';

export type Look = Partial<Record<keyof typeof LOOK, number | number[]>>;

/** What a pen has painted, slid across the view as a whole. */
export class Sheet {
  readonly pen = new Pen();
  /** Corners to be drawn. */
  count = 0;

  constructor(
    readonly program: Program,
    /** Its part of the block. */
    protected readonly look: Float32Array,
  ) {}

  set(look: Look): void {
    for (const [name, value] of Object.entries(look)) this.look.set([value].flat(), LOOK[name as keyof Look]);
  }

  /** Puts the sheet's origin at a place, measured from the middle of the view's bottom edge. */
  moveTo(x: number, y: number): void {
    this.look[LOOK.offset] = x;
    this.look[LOOK.offset + 1] = y;
  }

  /** Shows what the pen holds, for as long as the press does. */
  printWith(press: Press): void {
    press.add(this.pen.marks);
    this.look[SOURCE.start] = press.start;
    this.count = press.count * CORNERS_IN_SLUG;
  }
}
