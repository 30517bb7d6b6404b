import { type Colour, multiply, WHITE } from './colour.ts';
import { CORNER, type Drawing, drawingOf, WORDS, withRoom } from './drawing.ts';

/**
 * The words of a mark. A triangle has three points and three colours. A stamp has an x axis, a y axis and an origin in
 * place of the points, and its tint is the first colour. The last two words are left for the press.
 */
export const MARK = { colours: 6, broken: 9, base: 10, end: 11, words: 12 } as const;

/** What a pen has painted, in order. A stamp stays one mark however large its drawing, so the GPU can spread it out. */
export class Marks {
  integers: Int32Array = new Int32Array(MARK.words * 16);
  floats: Float32Array = new Float32Array(this.integers.buffer);
  /** For each mark, its drawing if it is a stamp. */
  readonly drawings: (Drawing | undefined)[] = [];
  length = 0;
  /** Corners that the last triangle still lacks. */
  lacking = 0;

  /** Gives the first word of a new mark. */
  add(drawing: Drawing | undefined): number {
    const at = this.length * MARK.words;
    this.drawings[this.length++] = drawing;
    this.lacking = 0;
    if (at === this.integers.length) this.grow();
    this.integers[at + MARK.broken] = 0;
    return at;
  }

  clear(): void {
    this.length = 0;
    this.lacking = 0;
  }

  /** Adds another's marks, from one of them on. */
  copy(from: Marks, start: number): void {
    for (let mark = start; mark < from.length; mark++) {
      const at = this.add(from.drawings[mark]);
      for (let i = 0; i < MARK.words; i++) this.integers[at + i] = from.integers[mark * MARK.words + i];
    }
  }

  /** Multiplies the colours of all from a mark on. */
  tint(start: number, tint: Colour): void {
    const { integers } = this;
    for (let mark = start; mark < this.length; mark++) {
      const at = mark * MARK.words + MARK.colours;
      for (let i = this.drawings[mark] ? at : at + 2; i >= at; i--) integers[i] = multiply(integers[i], tint);
    }
  }

  /** Leaves all from a mark on to the frame's `Breakage`. Only the GPU does that, and `flatten` gives them whole. */
  breakFrom(start: number): void {
    for (let mark = start; mark < this.length; mark++) this.integers[mark * MARK.words + MARK.broken] = 1;
  }

  cornersFrom(start: number): number {
    let count = -this.lacking;
    for (let mark = start; mark < this.length; mark++) count += this.drawings[mark]?.count ?? 3;
    return count;
  }

  /** Spreads them out, into the start of an array if one is lent. */
  flatten(room?: Int32Array): Drawing {
    const count = this.cornersFrom(0);
    const flat = drawingOf(room?.subarray(0, count * WORDS) ?? new Int32Array(count * WORDS));
    let corner = 0;
    for (let mark = 0; mark < this.length; mark++) {
      const drawing = this.drawings[mark];
      if (drawing) this.spreadStamp(mark * MARK.words, drawing, flat, corner * WORDS);
      else this.spreadTriangle(mark * MARK.words, Math.min(3, count - corner), flat, corner * WORDS);
      corner += drawing?.count ?? 3;
    }
    return flat;
  }

  private spreadTriangle(at: number, corners: number, { floats, integers }: Drawing, start: number): void {
    for (let i = 0, to = start; i < corners; i++, to += WORDS) {
      floats[to + CORNER.x] = this.floats[at + i * 2];
      floats[to + CORNER.y] = this.floats[at + i * 2 + 1];
      integers[to + CORNER.colour] = this.integers[at + MARK.colours + i];
      integers[to + CORNER.glow] = 0;
    }
  }

  private spreadStamp(at: number, drawing: Drawing, { floats, integers }: Drawing, start: number): void {
    const frame = this.floats;
    const xx = frame[at];
    const xy = frame[at + 1];
    const yx = frame[at + 2];
    const yy = frame[at + 3];
    const originX = frame[at + 4];
    const originY = frame[at + 5];
    const tint = this.integers[at + MARK.colours];
    const end = start + drawing.count * WORDS;
    integers.set(drawing.integers, start);
    if (tint !== WHITE)
      for (let i = start + CORNER.colour; i < end; i += WORDS) integers[i] = multiply(integers[i], tint);
    if (xx === 1 && xy === 0 && yx === 0 && yy === 1 && originX === 0 && originY === 0) return;
    for (let i = start; i < end; i += WORDS) {
      const x = floats[i];
      const y = floats[i + 1];
      floats[i] = xx * x + yx * y + originX;
      floats[i + 1] = xy * x + yy * y + originY;
    }
  }

  private grow(): void {
    this.integers = withRoom(this.integers, this.length * MARK.words);
    this.floats = new Float32Array(this.integers.buffer);
  }
}
