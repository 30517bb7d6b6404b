// An object takes whatever it does not set from its template, and then from its tile.

import { check } from './check.ts';
import { classOf, type ObjectData, ObjectSchema } from './document.ts';
import { MapError, type MapObject, NOTE, type Point, quote, type ShapeName, shorten, within } from './map.ts';
import { stripCount } from './polygon.ts';
import type { Template } from './references.ts';
import { markedShape, placed, rectangle } from './shape.ts';
import type { Surroundings } from './surroundings.ts';
import { classFrom, type Tile } from './tileset.ts';

/** Undefined for a note. */
export function readObject(data: unknown, layer: string, around: Surroundings): MapObject | undefined {
  const id = idOf(data);
  const place = `${nameOf(data, id)} in ${layer}`;
  const own = check(ObjectSchema, data, place);
  if (classOf(own) === NOTE) return undefined;
  const { template: path } = own;
  const template = path ? within(place, () => around.references.template(path, around.path)) : undefined;
  const object = template ? inherit(own, template.object) : own;
  if (classOf(object) === NOTE) return undefined;
  const tile = tileOf(own, template, place, around);
  const sources = [template?.label, tile?.label].filter(Boolean);
  const label = sources.length > 0 ? `${place} (from ${sources.join(' and ')})` : place;
  const objectClass = classOf(object) || (tile ? classFrom(tile, label) : '');
  if (objectClass === NOTE) return undefined;
  return {
    label,
    id,
    class: objectClass,
    ...geometryOf(object, tile, label, around),
    properties: tile ? { ...tile.properties, ...object.properties } : object.properties,
  };
}

function idOf(data: unknown): string | undefined {
  const { id } = Object(data);
  return typeof id === 'number' || typeof id === 'string' ? shorten(String(id)) : undefined;
}

function nameOf(data: unknown, id: string | undefined): string {
  const { name } = Object(data);
  const number = id === undefined ? '' : ` ${id}`;
  return `object${number}${name && typeof name === 'string' ? ` ${quote(name)}` : ''}`;
}

/** Tiled overrides the size as a whole and the shape as a whole, and the place is always the object's own. */
function inherit(own: ObjectData, base: ObjectData): ObjectData {
  const { width, height } = own.width > 0 && own.height > 0 ? own : base;
  return {
    ...(markedShape(own) ? own : base),
    type: classOf(own) || classOf(base),
    x: own.x,
    y: own.y,
    width,
    height,
    rotation: own.rotation ?? base.rotation,
    properties: { ...base.properties, ...own.properties },
  };
}

/** A template numbers its tiles by its own tileset, not by the map's. */
function tileOf(own: ObjectData, template: Template | undefined, place: string, around: Surroundings) {
  if (own.gid) return around.findTile(own.gid, place);
  return template?.object.gid ? template.findTile(template.object.gid, `${place}: ${template.label}`) : undefined;
}

function geometryOf(object: ObjectData, tile: Tile | undefined, label: string, { origin, budget }: Surroundings) {
  const { width, height, rotation = 0 } = object;
  if (width < 0 || height < 0) throw new MapError(label, `is ${width} by ${height} pixels; a size cannot be negative`);
  const shape = tile ? 'tile' : shapeOf(object);
  const outline = tile ? tileCorners(object, tile) : plainCorners(object, shape);
  const corners = placed(outline, { x: origin.x + object.x, y: origin.y + object.y }, rotation);
  if (shape === 'polygon') {
    budget.spend('corners', corners.length, label);
    budget.spend('strips', stripCount(corners), label);
  }
  return { shape, rotation, corners };
}

/** A click with the rectangle tool leaves a rectangle of no size, which looks like a point and is meant as one. */
const shapeOf = (object: ObjectData): ShapeName =>
  markedShape(object) ?? (object.width === 0 && object.height === 0 ? 'point' : 'rectangle');

function plainCorners({ polygon, width, height }: ObjectData, shape: ShapeName): Point[] {
  const origin = { x: 0, y: 0 };
  return shape === 'point' ? [origin] : (polygon ?? rectangle(origin, width, height));
}

/** The tileset's offset is stretched with the tile. */
function tileCorners(object: ObjectData, { anchor, offset, ...natural }: Tile): Point[] {
  const width = object.width || natural.width;
  const height = object.height || natural.height;
  const x = width * ((natural.width > 0 ? offset.x / natural.width : 0) - anchor.x);
  const y = height * ((natural.height > 0 ? offset.y / natural.height : 0) - anchor.y);
  return rectangle({ x, y }, width, height);
}
