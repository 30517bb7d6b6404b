export type Properties = Record<string, unknown>;

export interface Point {
  x: number;
  y: number;
}

/** A `tile` is a tile object or a cell. It serves as its rectangle, or as the point that it stands on. */
export type ShapeName = 'point' | 'rectangle' | 'tile' | 'polygon' | 'polyline' | 'ellipse' | 'capsule' | 'text';

/** An object or a block of cells, with all that it inherits filled in. */
export interface MapObject {
  /** How an error names it, so that the designer can find it in Tiled. */
  label: string;
  /** Trimmed and in lower case; empty if it has none. */
  class: string;
  shape: ShapeName;
  /** Degrees clockwise. The corners are already turned. */
  rotation: number;
  /** A polygon's, or else those of its rectangle. In pixels from the map's origin, with y down. */
  corners: Point[];
  properties: Properties;
}

/** The shapes that each of a game's classes can take. */
export type Shapes = Record<string, { shapes: readonly ShapeName[] }>;

/** A map, whichever way it was saved. */
export interface TiledMap {
  properties: Properties;
  /** A tile layer may give its class by its name, so the layers are read only once the game's classes are known. */
  objects(classes: Shapes): Iterable<MapObject>;
}

/** A layer, an object or a tile of this class is the designer's own, and is left out on purpose. */
export const NOTE = 'note';

export class MapError extends Error {
  constructor(place: string, cause: string) {
    super(`${place}: ${cause}`);
  }
}

/** Runs work, and puts a place before that of any fault that it finds. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof MapError ? new MapError(place, error.message) : error;
  }
}

export const shorten = (text: string, most = 200): string => (text.length > most ? `${text.slice(0, most)}…` : text);

/** Shortened and escaped, because a name in a file can hold anything. */
export const quote = (text: string): string => JSON.stringify(shorten(text));
