import { Pen } from '../paint/pen.ts';
import { LOOK } from './block.ts';
import type { Press } from './press.ts';
import type { Program } from './program.ts';

export type Look = Partial<Record<keyof typeof LOOK, number | number[]>>;

/** One draw call: what a pen has painted, slid across the view as a whole. */
export class Sheet {
  readonly pen = new Pen();
  /** The draw's corners, and how many times it repeats. */
  first = 0;
  count = 0;
  copies = 1;
  /** Where the corners are, unless the shader looks them up. */
  array: WebGLVertexArrayObject | null = null;

  constructor(
    readonly program: Program,
    readonly number: number,
    /** Its part of the block. */
    private readonly look: Float32Array,
  ) {}

  set(look: Look): void {
    for (const [name, value] of Object.entries(look)) this.look.set([value].flat(), LOOK[name as keyof Look]);
  }

  /** Puts the sheet's origin at a place, measured from the middle of the view's bottom edge. */
  moveTo(x: number, y: number): void {
    this.look[LOOK.offset] = x;
    this.look[LOOK.offset + 1] = y;
  }

  /** Shows what the pen holds in the next frame only, and clears it. */
  printWith(press: Press): void {
    this.first = press.corners;
    press.add(this.pen.marks, this.number);
    this.count = press.corners - this.first;
    this.pen.clear();
  }
}
