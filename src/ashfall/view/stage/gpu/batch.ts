import { Drawing } from './drawing.ts';

/** A frame of the Village has about a hundred. Any beyond this are dropped. */
const MOST_RUNS = 512;

/** For a batch's vertex shader: which of its runs is being drawn. */
export const RUN_NUMBER = /* glsl */ `
#ifdef MULTI_DRAW
#define RUN_NUMBER gl_DrawID
#else
uniform int runNumber;
#define RUN_NUMBER runNumber
#endif
`;

/** Draws any runs of a pool's index in one call, or one by one in a browser without WEBGL_multi_draw. */
export class Batch extends Drawing {
  /** In bytes. */
  readonly starts = new Int32Array(MOST_RUNS);
  readonly counts = new Int32Array(MOST_RUNS);
  runs = 0;
  private end = 0;

  empty(): void {
    this.runs = 0;
  }

  addRun(start: number, end: number): void {
    if (this.runs === MOST_RUNS) return;
    this.starts[this.runs] = start * Uint32Array.BYTES_PER_ELEMENT;
    this.counts[this.runs++] = end - start;
    this.end = end;
  }

  /** Lengthens the last run instead, if this follows straight on from it. */
  joinRun(start: number, end: number): void {
    if (this.runs === 0 || start !== this.end) {
      this.addRun(start, end);
      return;
    }
    this.counts[this.runs - 1] += end - start;
    this.end = end;
  }
}
