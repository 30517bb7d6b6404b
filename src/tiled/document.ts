// The parts of Tiled's JSON format that matter here. TMX is first rewritten into the same shape.

import * as v from 'valibot';

/** A number, or one written as text: XML has no other kind, and Tiled's properties are text unless told otherwise. */
export const numeric = v.pipe(
  v.union([v.number(), v.string()], 'must be a number'),
  v.transform((value) => (typeof value === 'string' && value.trim() === '' ? Number.NaN : Number(value))),
  v.finite('must be a number such as 12 or 0.5'),
);

/** Pixels. Far beyond any real level, and near enough to 0 that collision keeps its precision. */
const FARTHEST = 1_000_000;

export const pixels = v.pipe(
  numeric,
  v.check((value) => Math.abs(value) <= FARTHEST, `must be within ${FARTHEST} pixels of 0`),
);

const text = v.optional(v.string(), '');
const offset = v.optional(pixels, 0);
const flag = v.optional(v.boolean(), false);
const points = v.optional(v.array(v.object({ x: pixels, y: pixels })));
const properties = v.optional(v.array(v.object({ name: v.string(), value: v.optional(v.unknown(), '') })), []);
const cells = v.union([v.string(), v.array(v.number())]);

export const ObjectSchema = v.object({
  type: text,
  class: text,
  x: offset,
  y: offset,
  width: offset,
  height: offset,
  rotation: v.optional(numeric, 0),
  gid: v.optional(numeric),
  template: v.optional(v.string()),
  point: flag,
  ellipse: flag,
  capsule: flag,
  text: v.optional(v.unknown()),
  polygon: points,
  polyline: points,
  properties,
});

export const LayerSchema = v.object({
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  offsetx: offset,
  offsety: offset,
  width: v.optional(numeric, 0),
  height: v.optional(numeric, 0),
  compression: text,
  data: v.optional(cells),
  chunks: v.optional(v.array(v.object({ x: pixels, y: pixels, width: numeric, height: numeric, data: cells }))),
  properties,
  // Checked one at a time, so that an error can name the object or the layer.
  objects: v.optional(v.array(v.looseObject({})), []),
  layers: v.optional(v.array(v.looseObject({})), []),
});

export const MapSchema = v.object({
  orientation: v.optional(
    v.literal('orthogonal', (issue) => `${issue.received} maps are not supported; only orthogonal ones are`),
  ),
  tilewidth: v.optional(pixels, 0),
  tileheight: v.optional(pixels, 0),
  properties,
  layers: v.array(v.looseObject({})),
});

export type LayerData = v.InferOutput<typeof LayerSchema>;
export type ObjectData = v.InferOutput<typeof ObjectSchema>;
