// Sorts a map's objects into a game's classes, checks each, and turns its pixels into the game's units with y up.

import * as v from 'valibot';
import { check } from './check.ts';
import { LIMITS } from './limits.ts';
import { MapError, type MapObject, NOTE, type Point, quote, type ShapeName, type TiledMap } from './map.ts';
import { polygonFault, twiceArea } from './polygon.ts';
import { snap } from './shape.ts';

export interface PieceClass {
  shapes: ShapeName[];
  properties: v.GenericSchema & { entries: v.ObjectEntries };
  /** How many a map may have. */
  most: number;
}

export const pieceClass = <Entries extends v.ObjectEntries>(
  shapes: ShapeName[],
  properties: Entries,
  most: number = LIMITS.objects,
) => ({ shapes, properties: v.object(properties), most });

export interface Piece<Properties = unknown> {
  label: string;
  /** Its object's. In an area every piece has one of its own, which starts with the name of its chunk. */
  id?: string;
  /** The middle of the box's bottom edge: where a point is, and what a tile stands on. */
  point: Point;
  box: { left: number; right: number; bottom: number; top: number };
  /** A polygon's or a rectangle's corners, counter-clockwise. */
  outline: Point[];
  properties: Properties;
}

export type Pieces<Classes extends Record<string, PieceClass>> = {
  [Name in keyof Classes]: Piece<v.InferOutput<Classes[Name]['properties']>>[];
};

export function readPieces<Classes extends Record<string, PieceClass>>(
  map: Pick<TiledMap, 'objects'>,
  classes: Classes,
  pixelsPerUnit: number,
): Pieces<Classes> {
  const names = Object.keys(classes);
  const pieces = new Map(names.map((name): [string, Piece[]] => [name, []]));
  for (const object of map.objects(classes)) {
    const { label, id } = object;
    const list = pieces.get(object.class);
    if (!list) {
      const fault = object.class ? `unknown class ${quote(object.class)}` : 'has no class';
      throw new MapError(label, `${fault}; the classes are ${names.join(', ')} and ${NOTE}`);
    }
    const { shapes, properties, most } = classes[object.class];
    if (list.length === most) throw new MapError(label, `the map has more than ${most} of class "${object.class}"`);
    const corners = cornersOf(object, shapes);
    list.push({ label, id, ...place(corners, pixelsPerUnit), properties: propertiesOf(object, properties) });
  }
  return Object.fromEntries(pieces) as Pieces<Classes>;
}

function propertiesOf({ label, properties, class: name }: MapObject, schema: PieceClass['properties']): unknown {
  const stray = Object.keys(properties).find((key) => !Object.hasOwn(schema.entries, key));
  if (stray === undefined) return check(schema, properties, label);
  const known = Object.keys(schema.entries).join(', ') || 'none';
  throw new MapError(label, `${quote(stray)} is not one of its properties; "${name}" has ${known}`);
}

/** The object's corners, as one of the shapes that its class takes. */
function cornersOf({ label, shape, rotation, corners, class: name }: MapObject, shapes: ShapeName[]): Point[] {
  const { left, right, least: top, greatest: bottom } = boundsOf(corners);
  if (Math.max(-left, right, -top, bottom) > LIMITS.pixels)
    throw new MapError(label, `it must lie within ${LIMITS.pixels} pixels of 0`);
  if (shape === 'tile' && shapes.includes('point')) return [{ x: snap((left + right) / 2), y: bottom }];
  if (!shapes.includes(shape === 'tile' ? 'rectangle' : shape))
    throw new MapError(label, `"${name}" must be a ${shapes.join(' or a ')}, not this ${shape}`);
  if (shape === 'point') return corners;
  if (shape === 'polygon' || rotation % 90 !== 0) {
    if (!shapes.includes('polygon'))
      throw new MapError(label, `is rotated by ${rotation} degrees; "${name}" can be turned only by 90, 180 or 270`);
    const fault = polygonFault(corners);
    if (fault) throw new MapError(label, fault);
    return corners;
  }
  if (!(left < right && top < bottom))
    throw new MapError(
      label,
      `is ${snap(right - left)} by ${snap(bottom - top)} pixels; its width and height must be above 0`,
    );
  // Always from the same corner, so that a turned rectangle is the same piece as one drawn in its place.
  return [
    { x: left, y: bottom },
    { x: right, y: bottom },
    { x: right, y: top },
    { x: left, y: top },
  ];
}

/** `least` and `greatest` are of y, whichever way it points. */
function boundsOf(points: readonly Point[]) {
  const bounds = { left: Infinity, right: -Infinity, least: Infinity, greatest: -Infinity };
  for (const { x, y } of points) {
    bounds.left = Math.min(bounds.left, x);
    bounds.right = Math.max(bounds.right, x);
    bounds.least = Math.min(bounds.least, y);
    bounds.greatest = Math.max(bounds.greatest, y);
  }
  return bounds;
}

function place(corners: readonly Point[], pixelsPerUnit: number) {
  // Subtracting from 0 never gives -0.
  const outline = corners.map(({ x, y }) => ({ x: x / pixelsPerUnit, y: 0 - y / pixelsPerUnit }));
  if (twiceArea(outline) < 0) outline.reverse();
  const { left, right, least: bottom, greatest: top } = boundsOf(outline);
  return { point: { x: (left + right) / 2, y: bottom }, box: { left, right, bottom, top }, outline };
}

/** The piece of a class that a map may have at most one of. */
export function atMostOne<T extends Piece>(pieces: T[], name: string): T | undefined {
  if (pieces.length > 1) throw new MapError(pieces[1].label, `is a second "${name}"; the first is ${pieces[0].label}`);
  return pieces[0];
}

export function theSpawn<T extends Piece>(spawns: T[]): T {
  const spawn = atMostOne(spawns, 'spawn');
  if (!spawn) throw new MapError('the map', 'has no spawn; add a point and set its class to "spawn"');
  return spawn;
}

export const boxesOf = (pieces: Piece[]): Piece['box'][] => pieces.map((piece) => piece.box);

/** Refuses a heap of solids. `near` is the game's collision index, which is asked at each corner of each piece. */
export function checkCrowding(pieces: Piece[], near: { at(x: number, y: number): readonly unknown[] }): void {
  const crowded = pieces.find(({ outline }) => outline.some(({ x, y }) => near.at(x, y).length > LIMITS.crowd));
  if (crowded) throw new MapError(crowded.label, `more than ${LIMITS.crowd} solid parts are heaped up here`);
}
