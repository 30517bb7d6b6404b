import { gunzipSync, unzlibSync } from 'fflate';
import type { LayerData } from './document.ts';
import { MapError } from './map.ts';

/** In cells, with y down. */
interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MOST_CELLS = 16_000_000;

/** A tile's id is the low 28 bits. The rest say how it is flipped. */
const ID_BITS = 0x0fffffff;

/** Covers a tile layer's filled cells with few rectangles: runs along each row, joined down where they line up. */
export function filledBlocks(layer: LayerData, place: string): Block[] {
  const chunks = layer.chunks ?? [{ x: 0, y: 0, width: layer.width, height: layer.height, data: layer.data ?? [] }];
  if (chunks.reduce((sum, { width, height }) => sum + Math.abs(width * height), 0) > MOST_CELLS)
    throw new MapError(place, `has more than ${MOST_CELLS} cells`);
  return chunks.flatMap(({ data, ...area }) => {
    const expected = area.width * area.height;
    const cells = typeof data === 'string' ? decode(data, layer.compression, expected, place) : data;
    if (cells.length !== expected)
      throw new MapError(place, `holds ${cells.length} cells, but is ${area.width} by ${area.height}`);
    return blocksOf(cells, area);
  });
}

function blocksOf(cells: ArrayLike<number>, area: Block): Block[] {
  const blocks: Block[] = [];
  const lastFrom = new Map<number, Block>();
  for (let row = 0; row < area.height && area.width > 0; row++) {
    const filled = (column: number) => column < area.width && (cells[row * area.width + column] & ID_BITS) !== 0;
    for (let column = 0; column < area.width; column++) {
      if (!filled(column)) continue;
      const run = { x: area.x + column, y: area.y + row, width: 1, height: 1 };
      for (; filled(column + 1); column++) run.width++;
      const above = lastFrom.get(run.x);
      if (above?.width === run.width && above.y + above.height === run.y) above.height++;
      else {
        blocks.push(run);
        lastFrom.set(run.x, run);
      }
    }
  }
  return blocks;
}

const UNPACKERS = new Map<string, (bytes: Uint8Array, into: { out: Uint8Array }) => Uint8Array>([
  ['', (bytes) => bytes.slice()],
  ['gzip', gunzipSync],
  ['zlib', unzlibSync],
]);

function decode(base64: string, compression: string, expected: number, place: string): Uint32Array {
  const unpack = UNPACKERS.get(compression);
  if (!unpack) throw new MapError(place, `${compression} compression is not supported; save it as CSV, zlib or gzip`);
  try {
    // A fixed buffer bounds what a small file can unpack to. One spare cell shows when there are too many.
    const out = new Uint8Array((expected + 1) * 4);
    const bytes = unpack(
      Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
      { out },
    );
    return new Uint32Array(bytes.buffer, 0, bytes.length >> 2);
  } catch (error) {
    throw new MapError(place, `its tile data is damaged (${(error as Error).message})`);
  }
}
