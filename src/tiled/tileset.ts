import * as v from 'valibot';
import { ALIGNMENTS, classOf, ObjectSchema, type TilesetData } from './document.ts';
import { MapError, NOTE, type Point, type Properties } from './map.ts';
import { markedShape } from './shape.ts';

/** A tile's id is the low 28 bits. The rest say how it is flipped, which leaves its rectangle where it was. */
export const ID_BITS = 0x0fffffff;

export interface Tile {
  label: string;
  class: string;
  properties: Properties;
  width: number;
  height: number;
  /** Which point of a tile object its x and y give, as shares of its width and height. */
  anchor: Point;
  /** Pixels, at the tile's own size. */
  offset: Point;
  /** Whether Tiled's collision editor gave it some other shape than its whole rectangle. */
  shaped: boolean;
}

export class Tileset {
  private readonly plain: Tile;
  private readonly described = new Map<number, Tile>();

  constructor(
    data: TilesetData,
    private readonly label: string,
  ) {
    const { tilewidth: width, tileheight: height, tileoffset: offset } = data;
    const anchor = ALIGNMENTS[data.objectalignment];
    this.plain = { label, class: '', properties: {}, width, height, anchor, offset, shaped: false };
    for (const tile of data.tiles) {
      const size = { width: tile.width || tile.imagewidth || width, height: tile.height || tile.imageheight || height };
      const shaped = !coversWhole(tile.objectgroup?.objects ?? [], size);
      this.described.set(tile.id, {
        ...this.plain,
        ...size,
        class: classOf(tile),
        properties: tile.properties,
        shaped,
      });
    }
  }

  tile(id: number): Tile {
    return { ...(this.described.get(id) ?? this.plain), label: `tile ${id} of ${this.label}` };
  }
}

function coversWhole(shapes: unknown[], size: { width: number; height: number }): boolean {
  if (shapes.length !== 1) return shapes.length === 0;
  const { success, output } = v.safeParse(ObjectSchema, shapes[0]);
  if (!success || markedShape(output) || output.rotation) return false;
  return output.x === 0 && output.y === 0 && output.width === size.width && output.height === size.height;
}

/** The class that a tile gives to a cell or an object that has none. A drawn slope must not quietly become a block. */
export function classFrom(tile: Tile, place: string): string {
  if (tile.shaped && tile.class !== NOTE && tile.class !== '') {
    const fix = 'remove them, or give the layer or the object a class of its own to use the whole rectangle';
    throw new MapError(place, `the collision shapes of tiles are not supported; ${fix}`);
  }
  return tile.class;
}
