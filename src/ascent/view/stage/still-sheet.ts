import { WORDS } from '../paint/drawing.ts';
import { SOURCE } from './block.ts';
import { PERIOD } from './shaders.ts';
import { Sheet } from './sheet.ts';
import type { Table } from './table.ts';

/** How far a shape may stick out past the ends of a repeating sheet. */
const OVERHANG = 320;

/** A sheet whose picture stays on the GPU until it is painted again. */
export class StillSheet extends Sheet {
  changed = false;
  /** In one copy. */
  private corners = 0;
  private motes = new Int32Array();

  /** Shows what the pen holds, which it must keep. `motes` has four more floats for each corner, and follows them. */
  upload(motes = new Float32Array()): void {
    this.corners = this.pen.count;
    this.count = this.corners;
    this.look[SOURCE.corners] = this.corners;
    this.motes = new Int32Array(motes.buffer);
    this.changed = true;
  }

  /** As `moveTo`, with as many copies side by side as it takes to cross the view. */
  repeatFrom(x: number, y: number, viewWidth: number): void {
    const reach = viewWidth / 2 + OVERHANG;
    const first = Math.floor((-reach - x) / PERIOD);
    this.count = this.corners * (Math.floor((reach - x) / PERIOD) - first + 1);
    this.moveTo(x + first * PERIOD, y);
  }

  /** Adds its corners and motes to the end of a table. */
  writeTo(table: Table): void {
    const size = this.corners * WORDS;
    const start = table.claim(size + this.motes.length);
    this.pen.marks.flatten(table.words.subarray(start));
    table.words.set(this.motes, start + size);
    this.look[SOURCE.start] = start / WORDS;
    this.changed = false;
  }
}
