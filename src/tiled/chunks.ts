// Joins maps entry to exit into one area. `docs/map-format.md` describes how.

import * as v from 'valibot';
import { type Piece, type PieceClass, type Pieces, pieceClass, readPieces } from './classes.ts';
import { LIMITS } from './limits.ts';
import {
  chunkLabel,
  chunkName,
  MapError,
  type MapFile,
  type MapObject,
  type Point,
  quote,
  type TiledMap,
  within,
} from './map.ts';
import { remember } from './references.ts';
import { placed, snap } from './shape.ts';
import { anyText, filePath, tidy } from './values.ts';

const entryName = v.optional(v.pipe(anyText, v.transform(tidy)), '');

export const JOINING_CLASSES = {
  entry: pieceClass(['point'], { name: entryName }, LIMITS.activePieces),
  exit: pieceClass(['point'], { to: v.optional(filePath, ''), entry: entryName }, LIMITS.activePieces),
};

/** Where an exit and the entry that it names came to lie. They differ only in a loop that does not close. */
export interface Seam {
  /** The exit's, for a fault. */
  label: string;
  from: string;
  to: string;
  exit: Point;
  entry: Point;
}

/** In the game's units, with y up. The first map is the chunk with no name. */
interface Area<Classes extends Record<string, PieceClass>> {
  pieces: Pieces<Classes>;
  /** `origin` is where the file's pixel 0,0 lies. */
  chunks: { name: string; origin: Point }[];
  seams: Seam[];
}

/** In its own pixels, with y down. */
interface Chunk {
  file: MapFile;
  name: string;
  objects: MapObject[];
  entries: Map<string, Piece>;
  exits: Pieces<typeof JOINING_CLASSES>['exit'];
  /** Added to all of it. The first exit that leads to it decides this. */
  shift?: Point;
}

function readChunk(file: MapFile): Chunk {
  const label = chunkLabel(file.path);
  const objects = file.path
    ? within(label, () => [...file.objects]).map((object) => ({ ...object, label: `${label}: ${object.label}` }))
    : [...file.objects];
  const joints = objects.filter((object) => Object.hasOwn(JOINING_CLASSES, object.class));
  const { entry, exit: exits } = readPieces({ objects: () => joints }, JOINING_CLASSES, 1);
  const entries = new Map<string, Piece>();
  for (const piece of entry) {
    const { name } = piece.properties;
    const first = entries.get(name);
    if (first) throw new MapError(piece.label, `is a second entry named ${quote(name)}; the first is ${first.label}`);
    entries.set(name, piece);
  }
  return { file, name: chunkName(file.path), objects, entries, exits };
}

function entryOf({ entries }: Chunk, { label, properties }: Chunk['exits'][number]): Piece {
  const entry = entries.get(properties.entry);
  if (entry) return entry;
  const known = [...entries.keys()].slice(0, 10).map(quote).join(', ') || 'none';
  throw new MapError(label, `${quote(properties.to)} has no entry named ${quote(properties.entry)}; it has ${known}`);
}

const UNMOVED = { x: 0, y: 0 };

/** A piece's y is already turned up. */
const pixelOf = ({ point }: Piece, shift = UNMOVED): Point => ({
  x: snap(shift.x + point.x),
  y: snap(shift.y - point.y),
});

/** Breadth first, so each chunk is placed by the shortest chain of exits, and is read once however many lead to it. */
function join(first: MapFile): { chunks: Chunk[]; seams: Seam[] } {
  const chunks = new Map<MapFile, Chunk>([[first, { ...readChunk(first), shift: UNMOVED }]]);
  const seams: Seam[] = [];
  for (const from of chunks.values()) {
    for (const piece of from.exits) {
      const { label, properties } = piece;
      if (!properties.to) throw new MapError(label, 'it leads nowhere; set "to" to the file of the next chunk');
      const file = within(label, () => from.file.open(properties.to));
      const to = remember(chunks, file, readChunk);
      const entry = entryOf(to, piece);
      const exit = pixelOf(piece, from.shift);
      const drawn = pixelOf(entry);
      to.shift ??= { x: snap(exit.x - drawn.x), y: snap(exit.y - drawn.y) };
      seams.push({ label, from: from.name, to: to.name, exit, entry: pixelOf(entry, to.shift) });
    }
  }
  return { chunks: [...chunks.values()], seams };
}

/** The objects where they lie in the area, each with an id that no other has. */
function shifted({ name, objects, shift = UNMOVED }: Chunk): MapObject[] {
  const uses = new Map<string, number>();
  return objects.map((object) => {
    const [corner = UNMOVED] = object.corners;
    const id = `${name}/${object.id ?? `${corner.x},${corner.y}`}`;
    // Tiled never repeats an id, but a file made some other way may.
    const earlier = uses.get(id) ?? 0;
    uses.set(id, earlier + 1);
    return { ...object, id: earlier > 0 ? `${id}/${earlier}` : id, corners: placed(object.corners, shift) };
  });
}

/** The name of the chunk that a piece of an area was drawn in. */
export const chunkOf = ({ id = '' }: Piece): string => id.slice(0, id.indexOf('/'));

export function readArea<Classes extends Record<string, PieceClass>>(
  map: TiledMap,
  classes: Classes,
  pixelsPerUnit: number,
): Area<Classes> {
  const { chunks, seams } = join(map.file(classes));
  const inUnits = ({ x, y }: Point): Point => ({ x: x / pixelsPerUnit, y: 0 - y / pixelsPerUnit });
  return {
    pieces: readPieces({ objects: () => chunks.flatMap(shifted) }, classes, pixelsPerUnit),
    chunks: chunks.map(({ name, shift = UNMOVED }) => ({ name, origin: inUnits(shift) })),
    seams: seams.map((seam) => ({ ...seam, exit: inUnits(seam.exit), entry: inUnits(seam.entry) })),
  };
}
