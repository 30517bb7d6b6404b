// What moves is mostly finished drawings in new places. Each drawing is sent to the GPU once, and a frame sends only its
// marks, and a list of slugs: a word each, which gives a mark room for a few triangles. The vertex shader does the rest.
import { type Drawing, WORDS } from '../paint/drawing.ts';
import { MARK, type Marks } from '../paint/marks.ts';
import { CORNERS_IN_ROW, CORNERS_IN_SLUG, MARK_ROW } from './corners.ts';
import { Table, UNITS } from './table.ts';

/** Beyond this many corners the stock is emptied, and fills again with only what is still in use. */
const MOST_STOCKED = 240_000;

/** A lone triangle has no drawing. */
const slugsFor = (drawing: Drawing | undefined): number => (drawing ? Math.ceil(drawing.count / CORNERS_IN_SLUG) : 1);

export class Press {
  readonly stock = new Table(CORNERS_IN_ROW, UNITS.stock);
  readonly marks = new Table(MARK_ROW, UNITS.marks);
  /** The slugs of the last `add`: the first one's word, and how many there are. */
  start = 0;
  count = 0;
  /** Words of marks that outlast a frame. */
  private kept = 0;
  /** The first corner of each drawing in the stock. */
  private stocked = new WeakMap<Drawing, number>();

  /** Forgets the last frame, but for what was kept. Says whether that has gone too, as it does if asked or if the stock is full. */
  begin(afresh = false): boolean {
    const full = this.stock.length > MOST_STOCKED * WORDS;
    if (full) {
      this.stock.clear();
      this.stocked = new WeakMap();
    }
    if (full || afresh) this.kept = 0;
    this.marks.clear(this.kept);
    return full || afresh;
  }

  /** What has been added so far stays from frame to frame. */
  keep(): void {
    this.kept = this.marks.length;
  }

  /**
   * Copies the marks, and lists their slugs after them. A slug is the texel of its mark, and shows the stock from that mark's
   * `base`, plus `CORNERS_IN_SLUG` for each word of the table before it, up to the mark's `end`. A lone triangle's `end` is 0.
   */
  add({ drawings, integers, length }: Marks): void {
    let count = 0;
    for (let mark = 0; mark < length; mark++) count += slugsFor(drawings[mark]);
    const size = length * MARK.words;
    // In whole marks, so that none of the next pen's lies across two rows.
    const first = this.marks.claim(size + Math.ceil(count / MARK.words) * MARK.words);
    const { words } = this.marks;
    for (let i = 0; i < size; i++) words[first + i] = integers[i];
    this.start = first + size;
    this.count = count;
    for (let mark = 0, at = first, slug = this.start; mark < length; mark++, at += MARK.words) {
      const drawing = drawings[mark];
      const corner = drawing ? (this.stocked.get(drawing) ?? this.store(drawing)) : 0;
      words[at + MARK.base] = corner - slug * CORNERS_IN_SLUG;
      words[at + MARK.end] = corner + (drawing?.count ?? 0);
      for (let left = slugsFor(drawing); left > 0; left--) words[slug++] = at / WORDS;
    }
  }

  private store(drawing: Drawing): number {
    const start = this.stock.claim(drawing.integers.length);
    this.stock.words.set(drawing.integers, start);
    this.stocked.set(drawing, start / WORDS);
    return start / WORDS;
  }
}
