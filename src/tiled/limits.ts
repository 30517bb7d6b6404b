// Every bound on a map. Each is far above a real level, and keeps the worst file that passes quick to load and to play.

import { MapError } from './map.ts';

export const LIMITS = {
  /** The map and the files that it refers to, together. */
  megabytes: 16,
  /** Chunks, templates and tilesets read for one map, and tilesets listed by one file. */
  files: 1000,
  /** XML tags, or JSON objects and arrays, in all the files. */
  nodes: 500_000,
  /** Of XML elements, or of JSON objects and arrays. */
  nesting: 100,
  layers: 5000,
  /** Around any one layer. */
  groups: 32,
  /** Compressed tile data, before it is unpacked. */
  packedMegabytes: 2,
  /** In all tile layers, empty cells included. Each unpacks to four bytes. */
  cells: 16_000_000,
  /** Objects, and the rectangles that cells are joined into. */
  objects: 50_000,
  /** Of each class that moves, changes or has to be stood on the ground. */
  activePieces: 5000,
  enemies: 500,
  /** Solid parts near any one spot: a body there is tested against them all. */
  crowd: 1000,
  cornersOfPolygon: 1000,
  corners: 50_000,
  /** The upright strips that collision cuts polygons into. A comb of n corners makes about n * n / 8. */
  strips: 100_000,
  propertiesOfObject: 200,
  /** Of a value that a game reads, or of a path. */
  characters: 1000,
  /** From 0. Near enough that collision keeps its precision. */
  pixels: 1_000_000,
  /** Pixels a second. Collision makes a long move in many short parts. */
  moverSpeed: 20_000,
} as const;

export const MEGABYTE = 1_048_576;

/** The limits that count up over a whole map, with what to call their units. */
const TOTALS = {
  megabytes: 'MB of text',
  files: 'templates, tilesets and chunks',
  nodes: 'XML tags or JSON brackets',
  packedMegabytes: 'MB of compressed tile data',
  layers: 'layers',
  cells: 'cells',
  objects: 'objects and blocks of tiles',
  corners: 'polygon corners',
  strips: 'upright strips of polygon (one for each corner above or below a part)',
};

/** Keeps count for one map and its chunks. Work is paid for before it is done, so a refusal is quick. */
export class Budget {
  constructor(private readonly spent = new Map<keyof typeof TOTALS, number>()) {}

  copy(): Budget {
    return new Budget(new Map(this.spent));
  }

  spend(total: keyof typeof TOTALS, amount: number, place: string): void {
    const sum = (this.spent.get(total) ?? 0) + amount;
    if (sum > LIMITS[total]) throw new MapError(place, `the map has more than ${LIMITS[total]} ${TOTALS[total]}`);
    this.spent.set(total, sum);
  }
}
