// Places as a designer knows them: in the pixels of a map, with y down.

import { contains, type Point } from '../../../core/geometry.ts';
import { type Keyed, type Level, PIXELS_PER_METRE } from '../../level/level.ts';

const ORIGIN = { x: 0, y: 0 };

const pixelsFrom = (origin: Point, { x, y }: Point): string =>
  `${Math.round((x - origin.x) * PIXELS_PER_METRE)},${Math.round((origin.y - y) * PIXELS_PER_METRE)}`;

export const fromPixels = ({ x, y }: Point, origin = ORIGIN): Point => ({
  x: origin.x + x / PIXELS_PER_METRE,
  y: origin.y - y / PIXELS_PER_METRE,
});

/** In the whole area, and then in its chunk's own file. Chunks may overlap, so name the chunk where it is known. */
export function placeText(point: Point, { chunks }: Level, name?: string): string {
  const chunk = chunks.find(
    (one) => one.name !== '' && (name === undefined ? contains(one, point) : one.name === name),
  );
  return pixelsFrom(ORIGIN, point) + (chunk ? ` (${chunk.name} ${pixelsFrom(chunk.origin, point)})` : '');
}

/** The name of the chunk that a piece was drawn in. */
export const chunkOf = ({ key }: Keyed): string => key.slice(0, key.indexOf('/'));
