// Turns a tile layer into few rectangles: runs of like cells along each row, joined down where they line up.

import { type Area, type Cells, readCells } from './cells.ts';
import type { LayerData } from './document.ts';
import { MapError, type MapObject, NOTE, type Properties } from './map.ts';
import { remember } from './references.ts';
import { placed, rectangle } from './shape.ts';
import type { Surroundings } from './surroundings.ts';
import { classFrom, ID_BITS } from './tileset.ts';
import { tidy } from './values.ts';

/** What a cell is. Neighbours of one kind join, unless each stands for a point. */
interface Kind {
  class: string;
  properties: Properties;
  joins: boolean;
  /** Where its class came from, for a label. */
  source: string;
}

/** Null for a cell that is left out. */
type KindAt = (id: number, column: number, row: number) => Kind | null;

type Block = Area & { kind: Kind };

export function readTiles(layer: LayerData, label: string, around: Surroundings): MapObject[] {
  const { tileWidth, tileHeight, origin, budget } = around;
  const cells = readCells(layer, label, budget);
  const blocks = blocksOf(cells, kindsOf(layer, label, around), () => budget.spend('objects', 1, label));
  if (blocks.length > 0 && !(tileWidth > 0 && tileHeight > 0))
    throw new MapError(label, `the map's tiles are ${tileWidth} by ${tileHeight} pixels; both must be above 0`);
  return blocks.map(({ x, y, width, height, kind }) => ({
    label: `cell ${x},${y} of ${label}${kind.source}`,
    class: kind.class,
    shape: 'tile',
    rotation: 0,
    corners: placed(rectangle({ x: x * tileWidth, y: y * tileHeight }, width * tileWidth, height * tileHeight), origin),
    properties: kind.properties,
  }));
}

/** The layer's class; else its name, if that is a class; else the class of each cell's tile. */
function kindsOf(layer: LayerData, label: string, { classes, findTile }: Surroundings): KindAt {
  const isClass = (name: string) => Object.hasOwn(classes, name);
  const kindOf = (name: string, properties: Properties, source = ''): Kind => ({
    class: name,
    properties,
    joins: !isClass(name) || classes[name].shapes.includes('rectangle'),
    source,
  });
  if (layer.class || isClass(tidy(layer.name))) {
    const kind = kindOf(layer.class || tidy(layer.name), layer.properties);
    return () => kind;
  }
  const alike = new Map<string, Kind>();
  const byId = new Map<number, Kind | null>();
  const lookUp: KindAt = (id, column, row) => {
    const place = `cell ${column},${row} of ${label}, which has no class`;
    const tile = findTile(id, place);
    const name = classFrom(tile, `${place}: ${tile.label}`);
    if (name === NOTE) return null;
    if (!name)
      throw new MapError(place, `${tile.label} has none either; give one of them a class, such as solid or ${NOTE}`);
    const key = JSON.stringify([name, tile.properties]);
    return remember(alike, key, () => kindOf(name, tile.properties, ` (from ${tile.label})`));
  };
  return (id, column, row) => {
    if (!byId.has(id)) byId.set(id, lookUp(id, column, row));
    return byId.get(id) ?? null;
  };
}

function blocksOf(cells: Cells, kindAt: KindAt, pay: () => void): Block[] {
  const blocks: Block[] = [];
  const lastFrom = new Map<number, Block>();
  for (let row = 0; row < cells.height; row++) {
    for (const run of runsOf(cells, row, kindAt)) {
      const above = lastFrom.get(run.x);
      if (run.kind.joins && above?.kind === run.kind && above.width === run.width && above.y + above.height === run.y) {
        above.height++;
        continue;
      }
      pay();
      blocks.push(run);
      lastFrom.set(run.x, run);
    }
  }
  return blocks;
}

function* runsOf({ ids, x, y, width }: Cells, row: number, kindAt: KindAt): Generator<Block> {
  let run: Block | undefined;
  let lastId = 0;
  let kind: Kind | null = null;
  for (let column = 0; column < width; column++) {
    const id = ids[row * width + column] & ID_BITS;
    if (id !== lastId) kind = id === 0 ? null : kindAt(id, x + column, y + row);
    lastId = id;
    if (run && kind?.joins && run.kind === kind) run.width++;
    else {
      if (run) yield run;
      run = kind ? { x: x + column, y: y + row, width: 1, height: 1, kind } : undefined;
    }
  }
  if (run) yield run;
}
