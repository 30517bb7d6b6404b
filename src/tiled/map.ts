export type Properties = Record<string, unknown>;

export type ShapeName = 'point' | 'rectangle' | 'polygon' | 'polyline' | 'ellipse' | 'capsule' | 'text' | 'image';

/** Pixels with y down, from the map's origin: the offsets of layers and groups are already added. */
export interface MapObject {
  /** How an error names it, so that the designer can find it in Tiled. */
  label: string;
  /** Trimmed and in lower case; empty if it has none. */
  class: string;
  shape: ShapeName;
  x: number;
  y: number;
  width: number;
  height: number;
  /** A polygon's corners. */
  points: { x: number; y: number }[];
  properties: Properties;
}

/** A map, whichever way it was saved. The filled cells of a tile layer are rectangles of the layer's class. */
export interface TiledMap {
  properties: Properties;
  objects: MapObject[];
}

export class MapError extends Error {
  constructor(place: string, cause: string) {
    super(`${place}: ${cause}`);
  }
}
