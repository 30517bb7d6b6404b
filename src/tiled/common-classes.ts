// The classes and map properties that mean the same in both games. `docs/levels.md` describes them.

import * as v from 'valibot';
import { check } from './check.ts';
import { type Piece, pieceClass } from './classes.ts';
import { numeric, pixels } from './document.ts';
import { MapError, type TiledMap } from './map.ts';

/** One of some words, however it is spaced or capitalised. */
export const word = <const Words extends readonly string[]>(words: Words) =>
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(words, `must be one of ${words.join(', ')}`));

export const between = (low: number, high: number) =>
  v.pipe(
    numeric,
    v.check((value) => value >= low && value <= high, `must be from ${low} to ${high}`),
  );

export const wholeBetween = (low: number, high: number) =>
  v.pipe(between(low, high), v.integer('must be a whole number'));

const yesOrNo = v.pipe(
  v.unknown(),
  v.transform(String),
  word(['true', 'false']),
  v.transform((value) => value === 'true'),
);

/** Seconds. Three ticks each way, at the least. */
const SHORTEST_TRIP = 0.1;

export const COMMON_CLASSES = {
  one_way: pieceClass(['rectangle'], {}),
  spikes: pieceClass(['rectangle'], {}),
  goal: pieceClass(['rectangle'], {}),
  frame: pieceClass(['rectangle'], {}),
  mover: pieceClass(['rectangle'], {
    dx: v.optional(pixels, 0),
    dy: v.optional(pixels, 0),
    period: v.optional(between(SHORTEST_TRIP, 3600), 4),
    rest: v.optional(between(0, 1800), 0),
    one_way: v.optional(yesOrNo, false),
  }),
};

/** A mover in the game's units with y up. Its times stay in seconds. */
export function moverOf(piece: Piece<v.InferOutput<typeof COMMON_CLASSES.mover.properties>>, pixelsPerUnit: number) {
  const { dx, dy, period, rest, one_way: oneWay } = piece.properties;
  if (period - 2 * rest < SHORTEST_TRIP)
    throw new MapError(piece.label, `two rests of ${rest} s leave no time to travel in a period of ${period} s`);
  return { ...piece.box, dx: dx / pixelsPerUnit, dy: 0 - dy / pixelsPerUnit, period, rest, oneWay };
}

/** Other properties of the map are the designer's own. */
const MapProperties = v.object({
  game: v.optional(word(['ascent', 'ashfall']), 'ascent'),
  name: v.optional(v.pipe(v.unknown(), v.transform(String)), ''),
  number: v.optional(wholeBetween(0, 999), 0),
  kill_plane: v.optional(pixels),
});

export const mapProperties = (map: TiledMap) => check(MapProperties, map.properties, "the map's properties");
