import type { Box, Point } from '../../../core/geometry.ts';
import { CHUNK, COATS, paintCoat, type Subject, type Swatch } from './coats.ts';

/** Chunks kept: some twenty screens. */
const KEPT = 256;
/** How far round the view chunks are ordered. It is more than any coat's reach, by a dash's worth. */
const FORESIGHT = 400;
const ROWS_IN_KEY = 2 ** 14;

/** A square of a level, by its column and row, with those of its coats that have been painted. */
export interface Chunk extends Point {
  coats: Swatch[][];
}

/** Every coat of some chunks. */
export const paintChunks = (subject: Subject, places: Point[]): Chunk[] =>
  places.map((place) => ({ ...place, coats: COATS.map((coat) => paintCoat(subject, coat, place)) }));

/** The columns and rows whose paint may reach into an area. */
export const rangeOf = (area: Box, reach: number): Box => ({
  left: Math.floor((area.left - reach) / CHUNK),
  right: Math.ceil((area.right + reach) / CHUNK) - 1,
  bottom: Math.floor((area.bottom - reach) / CHUNK),
  top: Math.ceil((area.top + reach) / CHUNK) - 1,
});

/**
 * The painted part of a level, so that its size costs neither loading time nor memory. Chunks are ordered before they
 * come into sight. One that has not arrived by then is painted on the spot, so the picture never depends on timing.
 */
export class Chunks {
  /** Asks for chunks to be painted elsewhere, and handed to `receive`. */
  order?: (places: Point[]) => void;
  /** Oldest first. */
  private readonly known = new Map<number, Chunk & { ordered: boolean }>();

  constructor(private readonly subject: Subject) {}

  swatchesOf(coat: number, x: number, y: number): Swatch[] {
    const chunk = this.at(x, y);
    chunk.coats[coat] ??= paintCoat(this.subject, COATS[coat], chunk);
    return chunk.coats[coat];
  }

  /** Orders whatever is lacking round an area. */
  foresee(area: Box): void {
    const { left, right, bottom, top } = rangeOf(area, FORESIGHT);
    const places: Point[] = [];
    for (let y = bottom; y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const chunk = this.at(x, y);
        if (!chunk.ordered) places.push({ x, y });
        chunk.ordered = true;
      }
    }
    if (places.length > 0) this.order?.(places);
  }

  receive(chunks: Chunk[]): void {
    for (const { x, y, coats } of chunks) this.at(x, y).coats = coats;
  }

  private at(x: number, y: number) {
    const key = x * ROWS_IN_KEY + y;
    const known = this.known.get(key);
    if (known) return known;
    const [oldest] = this.known.keys();
    if (this.known.size >= KEPT) this.known.delete(oldest);
    const chunk = { x, y, coats: [] as Swatch[][], ordered: false };
    this.known.set(key, chunk);
    return chunk;
  }
}
