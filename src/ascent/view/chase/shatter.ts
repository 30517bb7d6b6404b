// These rework a boss that is already painted, so they suit every boss alike.

import type { Point } from '../../../core/geometry.ts';
import { hash } from '../paint/chance.ts';
import { type Colour, fade, mix } from '../paint/colour.ts';
import { CORNER, type Drawing, WORDS } from '../paint/drawing.ts';

/** Triangles whose middles share a square of this size fly as one shard. */
const SHARD = 20;
const FLIGHT = 260;

/** Turns it toward one colour, and leaves it as clear as it was. */
export function bleach({ integers, count }: Drawing, colour: Colour, share: number): void {
  for (let i = CORNER.colour; i < count * WORDS; i += WORDS)
    integers[i] = mix(integers[i], fade(colour, (integers[i] >>> 24) / 255), share);
}

/** Breaks it into shards that spin away from a point, and have shrunk to nothing when `flown` is 1. */
export function shatter({ floats, count }: Drawing, from: Point, flown: number): void {
  const mean = (word: number): number => (floats[word] + floats[word + WORDS] + floats[word + 2 * WORDS]) / 3;
  for (let i = 0; i < count * WORDS; i += 3 * WORDS) {
    const column = Math.round((mean(i + CORNER.x) - from.x) / SHARD);
    const row = Math.round((mean(i + CORNER.y) - from.y) / SHARD);
    const luck = hash(column, row);
    const spread = SHARD + (flown * FLIGHT * (0.3 + luck)) / Math.sqrt(column * column + row * row + 0.5);
    const spin = (hash(row, column) - 0.5) * 9 * flown;
    const cos = Math.cos(spin) * (1 - flown * flown);
    const sin = Math.sin(spin) * (1 - flown * flown);
    for (let corner = i; corner < i + 3 * WORDS; corner += WORDS) {
      const x = floats[corner + CORNER.x] - from.x - column * SHARD;
      const y = floats[corner + CORNER.y] - from.y - row * SHARD;
      floats[corner + CORNER.x] = from.x + column * spread + x * cos - y * sin;
      floats[corner + CORNER.y] = from.y + row * spread + x * sin + y * cos;
    }
  }
}
