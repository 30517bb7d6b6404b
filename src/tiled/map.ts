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
  /** Tiled's id, which stays the same when the object is moved. Cells have none. */
  id?: string;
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

/** One reading of a map's file. All the files opened from it count toward the same limits. */
export interface MapFile {
  /** From the first map's folder; empty for the first map. */
  path: string;
  objects: Iterable<MapObject>;
  /** The map that this one refers to. The same file is the same object, however it is reached. */
  open(reference: string): MapFile;
}

/** A map, whichever way it was saved. */
export interface TiledMap {
  properties: Properties;
  /** A tile layer may give its class by its name, so the layers are read only once the game's classes are known. */
  objects(classes: Shapes): Iterable<MapObject>;
  /** As `objects`, for a map that leads to others. */
  file(classes: Shapes): MapFile;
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

export const chunkLabel = (path: string): string => `chunk ${quote(path)}`;

/** Without its folder, which a browser does not give, or its extension, so that it can be saved in either format. */
export const chunkName = (path: string): string =>
  path
    .replace(/^.*\/|(?<=[^/])\.\w+$/g, '')
    .normalize()
    .toLowerCase();
