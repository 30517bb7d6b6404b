import type { Point } from '../../../core/geometry.ts';
import { CLEAR, type Colour, multiply, type Paint, WHITE } from './colour.ts';

/** Coloured triangles in the order they are painted: x and y, and a colour, for each corner. */
export interface Drawing {
  readonly positions: Float32Array;
  readonly colours: Int32Array;
}

const FIRST_CAPACITY = 96;
const FRAME_SIZE = 6;

/** Collects triangles. Once it has grown to fit a picture, clearing it and painting again allocates nothing. */
export class Pen {
  positions = new Float32Array(FIRST_CAPACITY * 2);
  colours = new Int32Array(FIRST_CAPACITY);
  /** Corners painted so far. */
  count = 0;
  /** A stack of frames, each an x axis, a y axis and an origin. `top` is where the current one starts. */
  private readonly frames = [1, 0, 0, 1, 0, 0];
  private top = 0;

  clear(): this {
    this.count = 0;
    return this;
  }

  /** Paints around a new origin until the matching `pop`, which also undoes `turn` and `scale`. */
  push(x: number, y: number): this {
    const { frames, top } = this;
    for (let i = 0; i < FRAME_SIZE; i++) frames[top + FRAME_SIZE + i] = frames[top + i];
    this.top += FRAME_SIZE;
    frames[this.top + 4] += frames[top] * x + frames[top + 2] * y;
    frames[this.top + 5] += frames[top + 1] * x + frames[top + 3] * y;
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
    if (this.count === this.colours.length) this.reserve(1);
    const { frames, top } = this;
    this.positions[this.count * 2] = frames[top] * x + frames[top + 2] * y + frames[top + 4];
    this.positions[this.count * 2 + 1] = frames[top + 1] * x + frames[top + 3] * y + frames[top + 5];
    this.colours[this.count++] = typeof paint === 'number' ? paint : paint(x, y);
    return this;
  }

  triangle(first: Point, second: Point, third: Point, paint: Paint): this {
    return this.corner(first.x, first.y, paint).corner(second.x, second.y, paint).corner(third.x, third.y, paint);
  }

  /** Paints a finished drawing in the current frame, its colours multiplied by a tint. */
  stamp({ positions, colours }: Drawing, tint: Colour = WHITE): this {
    // Most of a frame's corners pass through here, so this is `corner` with all that does not change taken out.
    this.reserve(colours.length);
    const { frames, top, count, positions: toPositions, colours: toColours } = this;
    const xx = frames[top];
    const xy = frames[top + 1];
    const yx = frames[top + 2];
    const yy = frames[top + 3];
    const originX = frames[top + 4];
    const originY = frames[top + 5];
    for (let from = 0, to = count * 2; from < positions.length; from += 2, to += 2) {
      const x = positions[from];
      const y = positions[from + 1];
      toPositions[to] = xx * x + yx * y + originX;
      toPositions[to + 1] = xy * x + yy * y + originY;
    }
    if (tint === WHITE) toColours.set(colours, count);
    else
      for (let i = 0; i < colours.length; i++) {
        const colour = colours[i];
        toColours[count + i] = colour === WHITE ? tint : colour === CLEAR ? CLEAR : multiply(colour, tint);
      }
    this.count += colours.length;
    return this;
  }

  /** Adds a drawing just as it is, whatever the frame: far faster than a stamp. */
  append({ positions, colours }: Drawing, corners = colours.length): void {
    this.reserve(corners);
    this.positions.set(positions.subarray(0, corners * 2), this.count * 2);
    this.colours.set(colours.subarray(0, corners), this.count);
    this.count += corners;
  }

  /** A copy of what has been painted. */
  finish(): Drawing {
    return { positions: this.positions.slice(0, this.count * 2), colours: this.colours.slice(0, this.count) };
  }

  private reserve(corners: number): void {
    if (this.count + corners <= this.colours.length) return;
    const { positions, colours } = this;
    const capacity = (this.count + corners) * 2;
    this.positions = new Float32Array(capacity * 2);
    this.colours = new Int32Array(capacity);
    this.positions.set(positions);
    this.colours.set(colours);
  }
}

export function sketch(paint: (pen: Pen) => void): Drawing {
  const pen = new Pen();
  paint(pen);
  return pen.finish();
}
