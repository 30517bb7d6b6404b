// Sorts a map's objects into a game's classes, checks each, and turns its pixels into the game's units with y up.

import * as v from 'valibot';
import { check } from './check.ts';
import { MapError, type MapObject, type ShapeName, type TiledMap } from './map.ts';
import { polygonFault, twiceArea } from './polygon.ts';

interface PieceClass {
  shapes: ShapeName[];
  properties: v.GenericSchema;
}

export const pieceClass = <Entries extends v.ObjectEntries>(shapes: ShapeName[], properties: Entries) => ({
  shapes,
  properties: v.strictObject(properties),
});

export interface Piece<Properties = unknown> {
  label: string;
  point: { x: number; y: number };
  box: { left: number; right: number; bottom: number; top: number };
  /** A polygon's or a rectangle's corners, counter-clockwise. */
  outline: { x: number; y: number }[];
  properties: Properties;
}

export type Pieces<Classes extends Record<string, PieceClass>> = {
  [Name in keyof Classes]: Piece<v.InferOutput<Classes[Name]['properties']>>[];
};

export function readPieces<Classes extends Record<string, PieceClass>>(
  map: TiledMap,
  classes: Classes,
  pixelsPerUnit: number,
): Pieces<Classes> {
  const names = Object.keys(classes);
  const pieces = new Map(names.map((name): [string, Piece[]] => [name, []]));
  for (const object of map.objects) {
    const list = pieces.get(object.class);
    if (!list) {
      const fault = object.class ? `unknown class "${object.class}"` : 'has no class';
      throw new MapError(object.label, `${fault}; the classes are ${names.join(', ')} and note`);
    }
    const { shapes, properties } = classes[object.class];
    checkShape(object, shapes);
    list.push({ ...place(object, pixelsPerUnit), properties: check(properties, object.properties, object.label) });
  }
  return Object.fromEntries(pieces) as Pieces<Classes>;
}

function checkShape({ label, shape, width, height, points, class: name }: MapObject, shapes: ShapeName[]): void {
  if (!shapes.includes(shape))
    throw new MapError(label, `"${name}" must be a ${shapes.join(' or a ')}, not this ${shape}`);
  if (shape === 'rectangle' && !(width > 0 && height > 0))
    throw new MapError(label, `is ${width} by ${height} pixels; its width and height must be above 0`);
  const fault = shape === 'polygon' && polygonFault(points);
  if (fault) throw new MapError(label, fault);
}

function place({ label, shape, x, y, width, height, points }: MapObject, pixelsPerUnit: number) {
  // Subtracting from 0 never gives -0.
  const upright = (point: { x: number; y: number }) => ({ x: point.x / pixelsPerUnit, y: 0 - point.y / pixelsPerUnit });
  const rectangle = [
    { x, y: y + height },
    { x: x + width, y: y + height },
    { x: x + width, y },
    { x, y },
  ];
  const outline = (shape === 'polygon' ? points : rectangle).map(upright);
  if (twiceArea(outline) < 0) outline.reverse();
  const xs = outline.map((point) => point.x);
  const ys = outline.map((point) => point.y);
  const box = { left: Math.min(...xs), right: Math.max(...xs), bottom: Math.min(...ys), top: Math.max(...ys) };
  return { label, point: upright({ x, y }), box, outline };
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
