import type { Point } from '../../../core/geometry.ts';
import { type Colour, type Paint, WHITE } from './colour.ts';
import type { Drawing } from './drawing.ts';
import { MARK, Marks } from './marks.ts';

const FRAME_SIZE = 6;
const MOST_FRAMES = 16;

/** Collects triangles and stamps. Once it has grown to fit a picture, clearing it and painting again allocates nothing. */
export class Pen {
  readonly marks = new Marks();
  /** A stack of frames, each an x axis, a y axis and an origin. The first never changes, and `top` is the current one. */
  private readonly frames = new Float64Array(FRAME_SIZE * MOST_FRAMES);
  private top = FRAME_SIZE;

  constructor() {
    this.frames.set([1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0]);
  }

  /** Corners painted so far. */
  get count(): number {
    return this.marks.cornersFrom(0);
  }

  clear(): this {
    this.marks.clear();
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
    const { frames, top, marks } = this;
    const own = marks.lacking === 0 ? 0 : 3 - marks.lacking;
    const at = own === 0 ? marks.add(undefined) : (marks.length - 1) * MARK.words;
    marks.lacking = 2 - own;
    marks.floats[at + own * 2] = frames[top] * x + frames[top + 2] * y + frames[top + 4];
    marks.floats[at + own * 2 + 1] = frames[top + 1] * x + frames[top + 3] * y + frames[top + 5];
    marks.integers[at + MARK.colours + own] = typeof paint === 'number' ? paint : paint(x, y);
    return this;
  }

  triangle(first: Point, second: Point, third: Point, paint: Paint): this {
    return this.corner(first.x, first.y, paint).corner(second.x, second.y, paint).corner(third.x, third.y, paint);
  }

  /** Paints a finished drawing in the current frame, its colours multiplied by a tint. */
  stamp(drawing: Drawing, tint: Colour = WHITE): this {
    return this.place(drawing, this.top, tint);
  }

  /** The same at a place and a size, with no frame of its own. */
  stampAt(drawing: Drawing, { x, y }: Point, size: number, tint: Colour): void {
    const { frames, top, marks } = this;
    const at = marks.add(drawing);
    const { floats } = marks;
    for (let i = 0; i < 4; i++) floats[at + i] = frames[top + i] * size;
    floats[at + 4] = frames[top] * x + frames[top + 2] * y + frames[top + 4];
    floats[at + 5] = frames[top + 1] * x + frames[top + 3] * y + frames[top + 5];
    marks.integers[at + MARK.colours] = tint;
  }

  /** Adds a drawing just as it is, whatever the frame. */
  append(drawing: Drawing): void {
    this.place(drawing, 0, WHITE);
  }

  /** What has been painted, as one drawing. */
  finish(): Drawing {
    return this.marks.flatten();
  }

  private place(drawing: Drawing, frame: number, tint: Colour): this {
    const { frames, marks } = this;
    const at = marks.add(drawing);
    for (let i = 0; i < FRAME_SIZE; i++) marks.floats[at + i] = frames[frame + i];
    marks.integers[at + MARK.colours] = tint;
    return this;
  }
}

export function sketch(paint: (pen: Pen) => void): Drawing {
  const pen = new Pen();
  paint(pen);
  return pen.finish();
}
