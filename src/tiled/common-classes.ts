// The classes and map properties that mean the same in both games. `docs/map-format.md` describes them.

import * as v from 'valibot';
import { check } from './check.ts';
import { type Piece, pieceClass } from './classes.ts';
import { LIMITS } from './limits.ts';
import { MapError, type TiledMap } from './map.ts';
import { anyText, between, pixels, wholeBetween, word, yesOrNo } from './values.ts';

/** Seconds. Three ticks each way, at the least. */
const SHORTEST_TRIP = 0.1;

export const COMMON_CLASSES = {
  one_way: pieceClass(['rectangle'], {}),
  spikes: pieceClass(['rectangle'], {}),
  goal: pieceClass(['rectangle'], {}),
  frame: pieceClass(['rectangle'], {}),
  mover: pieceClass(
    ['rectangle'],
    {
      dx: v.optional(pixels, 0),
      dy: v.optional(pixels, 0),
      period: v.optional(between(SHORTEST_TRIP, 3600), 4),
      rest: v.optional(between(0, 1800), 0),
      one_way: v.optional(yesOrNo, false),
    },
    LIMITS.activePieces,
  ),
};

/** A mover in the game's units with y up. Its times stay in seconds. */
export function moverOf(piece: Piece<v.InferOutput<typeof COMMON_CLASSES.mover.properties>>, pixelsPerUnit: number) {
  const { dx, dy, period, rest, one_way: oneWay } = piece.properties;
  const travelling = period - 2 * rest;
  if (travelling < SHORTEST_TRIP)
    throw new MapError(piece.label, `two rests of ${rest} s leave no time to travel in a period of ${period} s`);
  if ((2 * Math.max(Math.abs(dx), Math.abs(dy))) / travelling > LIMITS.moverSpeed)
    throw new MapError(piece.label, `it would move more than ${LIMITS.moverSpeed} pixels a second`);
  return { ...piece.box, dx: dx / pixelsPerUnit, dy: 0 - dy / pixelsPerUnit, period, rest, oneWay };
}

/** Tiled shows a value for every member of a class, so "not set" has to be one: empty text. */
const pixelsOrEmpty = v.pipe(
  v.unknown(),
  v.transform((value) => (value === '' ? undefined : value)),
  v.optional(pixels),
);

/** Other properties of the map are the designer's own. */
export const MapProperties = v.object({
  game: v.optional(word(['ascent', 'ashfall']), 'ascent'),
  name: v.optional(anyText, ''),
  number: v.optional(wholeBetween(0, 999), 0),
  kill_plane: v.optional(pixelsOrEmpty, ''),
});

export const mapProperties = (map: TiledMap) => check(MapProperties, map.properties, "the map's properties");
