// These rework what a pen has already painted, from one of its corners on, so they suit every boss alike.

import type { Point } from '../../../core/geometry.ts';
import { hash } from '../paint/chance.ts';
import { type Colour, fade, mix } from '../paint/colour.ts';
import type { Drawing, Pen } from '../paint/pen.ts';

/** Triangles whose middles share a square of this size fly as one shard. */
const SHARD = 20;
const FLIGHT = 260;

export function dim(pen: Pen, start: number, opacity: number): void {
  for (let i = start; i < pen.count; i++) pen.colours[i] = fade(pen.colours[i], opacity);
}

/** Adds a picture at a quarter of its opacity. */
export function echo(pen: Pen, picture: Drawing): void {
  const start = pen.count;
  pen.append(picture);
  for (let i = start; i < pen.count; i++) pen.colours[i] = (pen.colours[i] >>> 2) & 0x3f3f3f3f;
}

/** Turns it toward one colour, and leaves it as clear as it was. */
export function bleach(pen: Pen, start: number, colour: Colour, share: number): void {
  const { colours } = pen;
  for (let i = start; i < pen.count; i++) colours[i] = mix(colours[i], fade(colour, (colours[i] >>> 24) / 255), share);
}

/** Breaks it into shards that spin away from a point, and have shrunk to nothing when `flown` is 1. */
export function shatter(pen: Pen, start: number, from: Point, flown: number): void {
  const { positions } = pen;
  for (let i = start * 2; i < pen.count * 2; i += 6) {
    const column = Math.round(((positions[i] + positions[i + 2] + positions[i + 4]) / 3 - from.x) / SHARD);
    const row = Math.round(((positions[i + 1] + positions[i + 3] + positions[i + 5]) / 3 - from.y) / SHARD);
    const luck = hash(column, row);
    const spread = SHARD + (flown * FLIGHT * (0.3 + luck)) / Math.sqrt(column * column + row * row + 0.5);
    const spin = (hash(row, column) - 0.5) * 9 * flown;
    const cos = Math.cos(spin) * (1 - flown * flown);
    const sin = Math.sin(spin) * (1 - flown * flown);
    for (let corner = i; corner < i + 6; corner += 2) {
      const x = positions[corner] - from.x - column * SHARD;
      const y = positions[corner + 1] - from.y - row * SHARD;
      positions[corner] = from.x + column * spread + x * cos - y * sin;
      positions[corner + 1] = from.y + row * spread + x * sin + y * cos;
    }
  }
}
