import type { Point } from '../../../core/geometry.ts';
import { type Colour, multiply, type Paint, WHITE } from './colour.ts';

/**
 * The four words of a corner, laid out as the GPU reads them. `glow` is 0 for plain paint; in a glow it is the corner's
 * place as seen from the glow's middle.
 */
export const CORNER = { x: 0, y: 1, colour: 2, glow: 3 } as const;
export const WORDS = 4;

/** Coloured triangles in the order they are painted. The arrays are two readings of the same words. */
export interface Drawing {
  readonly floats: Float32Array;
  readonly integers: Int32Array;
}

export const drawingOf = (integers: Int32Array): Drawing => ({
  floats: new Float32Array(integers.buffer, integers.byteOffset, integers.length),
  integers,
});

const FIRST_CAPACITY = 96;
const FRAME_SIZE = 6;
const MOST_FRAMES = 16;

/** Collects triangles. Once it has grown to fit a picture, clearing it and painting again allocates nothing. */
export class Pen {
  integers = new Int32Array(FIRST_CAPACITY * WORDS);
  floats = new Float32Array(this.integers.buffer);
  /** Corners painted so far. */
  count = 0;
  /** A stack of frames, each an x axis, a y axis and an origin. `top` is where the current one starts. */
  private readonly frames = new Float64Array(FRAME_SIZE * MOST_FRAMES);
  private top = 0;

  constructor() {
    this.frames.set([1, 0, 0, 1]);
  }

  clear(): this {
    this.count = 0;
    return this;
  }

  /** Paints around a new origin until the matching `pop`, which also undoes `turn` and `scale`. */
  push(x: number, y: number): this {
    const { frames, top } = this;
    const next = top + FRAME_SIZE;
    for (let i = 0; i < 4; i++) frames[next + i] = frames[top + i];
    frames[next + 4] = frames[top] * x + frames[top + 2] * y + frames[top + 4];
    frames[next + 5] = frames[top + 1] * x + frames[top + 3] * y + frames[top + 5];
    this.top = next;
    return this;
  }

  pop(): this {
    this.top -= FRAME_SIZE;
    return this;
  }

  /** Counter-clockwise, in radians. */
  turn(angle: number): this {
    const { frames, top } = this;
    const cos = Math.cos(angle);
    const sin = Math.sin(angle);
    for (let i = top; i < top + 2; i++) {
      const along = frames[i];
      frames[i] = along * cos + frames[i + 2] * sin;
      frames[i + 2] = frames[i + 2] * cos - along * sin;
    }
    return this;
  }

  scale(x: number, y = x): this {
    for (let i = this.top; i < this.top + 2; i++) {
      this.frames[i] *= x;
      this.frames[i + 2] *= y;
    }
    return this;
  }

  /** One corner: every three make a triangle. */
  corner(x: number, y: number, paint: Paint): this {
    const at = this.claim(1);
    const { frames, top, floats, integers } = this;
    floats[at] = frames[top] * x + frames[top + 2] * y + frames[top + 4];
    floats[at + 1] = frames[top + 1] * x + frames[top + 3] * y + frames[top + 5];
    integers[at + 2] = typeof paint === 'number' ? paint : paint(x, y);
    integers[at + 3] = 0;
    return this;
  }

  triangle(first: Point, second: Point, third: Point, paint: Paint): this {
    return this.corner(first.x, first.y, paint).corner(second.x, second.y, paint).corner(third.x, third.y, paint);
  }

  /** Paints a finished drawing in the current frame, its colours multiplied by a tint. */
  stamp({ floats, integers }: Drawing, tint: Colour = WHITE): this {
    // Most of a frame's corners pass through here, so this is `corner` with all that does not change taken out.
    const { length } = integers;
    const start = this.claim(length / WORDS);
    const { frames, top, floats: toFloats, integers: toIntegers } = this;
    const xx = frames[top];
    const xy = frames[top + 1];
    const yx = frames[top + 2];
    const yy = frames[top + 3];
    const originX = frames[top + 4];
    const originY = frames[top + 5];
    let colour = WHITE;
    let tinted = tint;
    for (let from = 0, to = start; from < length; from += 4, to += 4) {
      const x = floats[from];
      const y = floats[from + 1];
      if (integers[from + 2] !== colour) {
        colour = integers[from + 2];
        tinted = tint === WHITE ? colour : multiply(colour, tint);
      }
      toFloats[to] = xx * x + yx * y + originX;
      toFloats[to + 1] = xy * x + yy * y + originY;
      toIntegers[to + 2] = tinted;
      toIntegers[to + 3] = integers[from + 3];
    }
    return this;
  }

  /** Adds a drawing just as it is, whatever the frame: far faster than a stamp. */
  append({ integers }: Drawing): void {
    const start = this.claim(integers.length / WORDS);
    this.integers.set(integers, start);
  }

  /** What has been painted from a corner on, lent until the pen is cleared. */
  since(corner: number): Drawing {
    return drawingOf(this.integers.subarray(corner * WORDS, this.count * WORDS));
  }

  /** A copy of what has been painted. */
  finish(): Drawing {
    return drawingOf(this.integers.slice(0, this.count * WORDS));
  }

  /** Makes room for more corners, and gives the first word of it. */
  private claim(corners: number): number {
    const start = this.count * WORDS;
    this.count += corners;
    if (this.count * WORDS > this.integers.length) this.grow();
    return start;
  }

  private grow(): void {
    const { integers } = this;
    this.integers = new Int32Array(this.count * WORDS * 2);
    this.integers.set(integers);
    this.floats = new Float32Array(this.integers.buffer);
  }
}

export function sketch(paint: (pen: Pen) => void): Drawing {
  const pen = new Pen();
  paint(pen);
  return pen.finish();
}
