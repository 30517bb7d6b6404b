// The parts of Tiled's JSON formats that matter here. XML is first rewritten into the same shape.

import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { PropertiesSchema as properties } from './properties.ts';
import { numeric, pixels, tidy, wholeBetween } from './values.ts';

const text = v.optional(v.string(), '');
const className = v.optional(v.pipe(v.string(), v.transform(tidy)), '');
const path = v.optional(v.pipe(v.string(), v.maxLength(LIMITS.characters, 'is too long for a path')));
const offset = v.optional(pixels, 0);
const flag = v.optional(v.boolean());
const tileId = wholeBetween(0, 0xffffffff);
const cellCount = wholeBetween(0, LIMITS.cells);
const cellPlace = wholeBetween(-LIMITS.pixels, LIMITS.pixels);

/** Left as it is, for a later check that can say which item is at fault, or that is cheaper. */
const unchecked = v.custom<unknown[]>(Array.isArray, 'must be a list');
const items = v.optional(unchecked, []);

/** Base64, or a list of tile ids. */
const cells = v.union([v.string(), unchecked], 'must be a list of tile ids, or base64');

const corners = v.pipe(
  unchecked,
  v.maxLength(LIMITS.cornersOfPolygon, `has more than the limit of ${LIMITS.cornersOfPolygon} corners`),
  v.array(v.object({ x: pixels, y: pixels })),
);

const tilesets = v.optional(
  v.pipe(
    v.array(v.looseObject({ firstgid: tileId, source: path })),
    v.maxLength(LIMITS.files, `the limit is ${LIMITS.files} tilesets`),
  ),
  [],
);

/** Tiled 1.9 alone saves the class of an object or a tile as `class`; the others save it as `type`. */
export const classOf = (data: { type: string; class: string }): string => data.type || data.class;

export const ObjectSchema = v.object({
  type: className,
  class: className,
  x: offset,
  y: offset,
  width: offset,
  height: offset,
  rotation: v.optional(numeric),
  gid: v.optional(tileId, 0),
  template: path,
  point: flag,
  ellipse: flag,
  capsule: flag,
  text: v.optional(v.unknown()),
  polygon: v.optional(corners),
  polyline: v.optional(v.unknown()),
  properties,
});

export const TemplateSchema = v.object({ tilesets, object: ObjectSchema });

const TileSchema = v.object({
  id: tileId,
  type: className,
  class: className,
  /** Of a tile in a collection of images: the part that is used, or else the whole image. */
  width: offset,
  height: offset,
  imagewidth: offset,
  imageheight: offset,
  objectgroup: v.optional(v.object({ objects: items })),
  properties,
});

export const ALIGNMENTS = {
  topleft: { x: 0, y: 0 },
  top: { x: 0.5, y: 0 },
  topright: { x: 1, y: 0 },
  left: { x: 0, y: 0.5 },
  center: { x: 0.5, y: 0.5 },
  right: { x: 1, y: 0.5 },
  bottomleft: { x: 0, y: 1 },
  bottom: { x: 0.5, y: 1 },
  bottomright: { x: 1, y: 1 },
  unspecified: { x: 0, y: 1 },
};

export const TilesetSchema = v.object({
  name: text,
  source: v.optional(v.undefined('a tileset file cannot refer to another')),
  tilewidth: pixels,
  tileheight: pixels,
  objectalignment: v.optional(v.picklist(Object.keys(ALIGNMENTS) as (keyof typeof ALIGNMENTS)[]), 'unspecified'),
  tileoffset: v.optional(v.object({ x: offset, y: offset }), {}),
  tiles: v.optional(v.array(TileSchema), []),
});

export const LayerSchema = v.object({
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: className,
  offsetx: offset,
  offsety: offset,
  parallaxx: v.optional(numeric, 1),
  parallaxy: v.optional(numeric, 1),
  width: v.optional(cellCount, 0),
  height: v.optional(cellCount, 0),
  encoding: v.optional(v.picklist(['', 'csv', 'base64'], 'must be csv or base64')),
  compression: v.optional(v.picklist(['', 'gzip', 'zlib', 'zstd'], 'must be gzip, zlib or zstd'), ''),
  data: v.optional(cells),
  chunks: v.optional(
    v.array(v.object({ x: cellPlace, y: cellPlace, width: cellCount, height: cellCount, data: cells })),
  ),
  properties,
  objects: items,
  layers: items,
});

export const MapSchema = v.object({
  orientation: v.optional(
    v.literal('orthogonal', (issue) => `${issue.received} maps are not supported; only orthogonal ones are`),
  ),
  tilewidth: offset,
  tileheight: offset,
  properties,
  tilesets,
  layers: unchecked,
});

export type LayerData = v.InferOutput<typeof LayerSchema>;
export type ObjectData = v.InferOutput<typeof ObjectSchema>;
export type TilesetData = v.InferOutput<typeof TilesetSchema>;
export type TilesetEntry = v.InferOutput<typeof tilesets>[number];
