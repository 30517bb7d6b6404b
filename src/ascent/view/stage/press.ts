// What moves is mostly finished drawings in new places. Each drawing is sent to the GPU once, and a frame sends only a
// list of slugs: a place and a tint for a few triangles of one. The vertex shader does the rest.
import { type Drawing, WORDS } from '../paint/drawing.ts';
import { MARK, type Marks } from '../paint/marks.ts';
import { CORNERS_IN_ROW, CORNERS_IN_SLUG, SLUGS_IN_ROW, TEXELS_IN_SLUG } from './corners.ts';
import { Table, UNITS } from './table.ts';

/** A slug is a mark and the corners of the stock that it shows. A lone triangle has no drawing, and a `count` of 0. */
const SLUG = { first: MARK.words, count: MARK.words + 1, words: TEXELS_IN_SLUG * WORDS };
/** Beyond this many corners the stock is emptied, and fills again with only what is still in use. */
const MOST_STOCKED = 120_000;

export class Press {
  readonly stock = new Table(CORNERS_IN_ROW, UNITS.stock);
  readonly slugs = new Table(SLUGS_IN_ROW * TEXELS_IN_SLUG, UNITS.slugs);
  /** The first corner of each drawing in the stock. */
  private stocked = new WeakMap<Drawing, number>();

  /** Slugs in this frame so far. */
  get count(): number {
    return this.slugs.length / SLUG.words;
  }

  /** Forgets the last frame. */
  begin(): void {
    this.slugs.clear();
    if (this.stock.length <= MOST_STOCKED * WORDS) return;
    this.stock.clear();
    this.stocked = new WeakMap();
  }

  add({ drawings, integers, length }: Marks): void {
    let count = 0;
    for (let mark = 0; mark < length; mark++) count += Math.ceil((drawings[mark]?.count ?? 3) / CORNERS_IN_SLUG);
    let at = this.slugs.claim(count * SLUG.words);
    const { words } = this.slugs;
    for (let mark = 0; mark < length; mark++) {
      const drawing = drawings[mark];
      const first = drawing ? (this.stocked.get(drawing) ?? this.store(drawing)) : 0;
      const corners = drawing?.count ?? 3;
      for (let done = 0; done < corners; done += CORNERS_IN_SLUG, at += SLUG.words) {
        for (let word = 0; word < MARK.words; word++) words[at + word] = integers[mark * MARK.words + word];
        words[at + SLUG.first] = first + done;
        words[at + SLUG.count] = drawing ? Math.min(CORNERS_IN_SLUG, corners - done) : 0;
      }
    }
  }

  private store(drawing: Drawing): number {
    const start = this.stock.claim(drawing.integers.length);
    this.stock.words.set(drawing.integers, start);
    this.stocked.set(drawing, start / WORDS);
    return start / WORDS;
  }
}
