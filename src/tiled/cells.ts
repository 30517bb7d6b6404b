// Decodes a tile layer, in any encoding and whether or not it is in chunks, into one grid of tile ids.

import { describe } from './check.ts';
import type { LayerData } from './document.ts';
import { type Budget, MEGABYTE } from './limits.ts';
import { MapError } from './map.ts';
import { unpack } from './unpack.ts';

/** In cells, with y down. */
export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Cells extends Area {
  /** Row by row, with their flip bits. */
  ids: Uint32Array;
}

type Chunk = NonNullable<LayerData['chunks']>[number];

const BYTES_IN_CELL = 4;

export function readCells(layer: LayerData, place: string, budget: Budget): Cells {
  const chunks = layer.chunks ?? [{ x: 0, y: 0, width: layer.width, height: layer.height, data: layer.data ?? [] }];
  const whole = enclose(chunks.filter((chunk) => sizeOf(chunk) > 0));
  const stored = chunks.reduce((sum, chunk) => sum + sizeOf(chunk), 0);
  budget.spend('cells', Math.max(stored, sizeOf(whole)), place);
  if (!layer.chunks) return { ...whole, ids: decode(chunks[0], layer, place, budget) };
  const ids = new Uint32Array(sizeOf(whole));
  for (const chunk of chunks) {
    const { x, y, width } = chunk;
    const part = decode(chunk, layer, `${place}, chunk ${x},${y}`, budget);
    for (let row = 0; row * width < part.length; row++)
      ids.set(part.subarray(row * width, (row + 1) * width), (y + row - whole.y) * whole.width + x - whole.x);
  }
  return { ...whole, ids };
}

const sizeOf = ({ width, height }: Area): number => width * height;

const enclose = (areas: Area[]): Area =>
  areas.reduce((all, area) => {
    const x = Math.min(all.x, area.x);
    const y = Math.min(all.y, area.y);
    const width = Math.max(all.x + all.width, area.x + area.width) - x;
    return { x, y, width, height: Math.max(all.y + all.height, area.y + area.height) - y };
  }, areas[0] ?? { x: 0, y: 0, width: 0, height: 0 });

function decode({ data, width, height }: Chunk, layer: LayerData, place: string, budget: Budget): Uint32Array {
  const ids = new Uint32Array(width * height);
  let count: number;
  if (typeof data !== 'string') count = fromList(data, ids, place);
  else if (layer.encoding === 'csv') count = fromCsv(data, ids, place);
  else count = fromBase64(data, ids, { compression: layer.compression, place, budget });
  if (count !== ids.length) throw new MapError(place, `holds ${count} cells, but is ${width} by ${height}`);
  return ids;
}

const notAnId = (found: unknown, index: number, place: string) =>
  new MapError(place, `cell number ${index + 1} is ${describe(found)}, which is not a tile id`);

function fromList(list: unknown[], ids: Uint32Array, place: string): number {
  for (let i = 0; i < list.length; i++) {
    const item = list[i];
    const id = typeof item === 'string' && /^\d+$/.test(item) ? Number(item) : item;
    if (typeof id !== 'number' || id >>> 0 !== id) throw notAnId(item, i, place);
    ids[i] = id;
  }
  return list.length;
}

const [SPACE, COMMA, ZERO] = [...' ,0'].map((character) => character.charCodeAt(0));

/** By character codes: splitting the text would make a string for each of perhaps millions of cells. */
function fromCsv(text: string, ids: Uint32Array, place: string): number {
  let count = 0;
  let id = -1;
  for (let i = 0; i <= text.length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : SPACE;
    if (code > SPACE && code !== COMMA) {
      const digit = code - ZERO;
      id = Math.max(id, 0) * 10 + digit;
      if (digit < 0 || digit > 9 || id > 0xffffffff) throw notAnId(wordAround(text, i), count, place);
    } else if (id >= 0) {
      ids[count++] = id;
      id = -1;
    }
  }
  return count;
}

function wordAround(text: string, index: number): string {
  const before = text.slice(Math.max(0, index - 20), index).split(/[\s,]/);
  return `${before.at(-1)}${text.slice(index, index + 20).split(/[\s,]/)[0]}`;
}

interface Packing {
  compression: LayerData['compression'];
  place: string;
  budget: Budget;
}

/** Tiled writes the low byte first, as every machine that runs a browser keeps it. */
function fromBase64(text: string, ids: Uint32Array, { compression, place, budget }: Packing): number {
  const bytes = orDamaged(place, 'base64', () => bytesOf(atob(text)));
  const into = new Uint8Array(ids.buffer);
  if (compression === '') {
    into.set(bytes.subarray(0, into.length));
    return bytes.length / BYTES_IN_CELL;
  }
  budget.spend('packedMegabytes', bytes.length / MEGABYTE, place);
  return orDamaged(place, compression, () => unpack(bytes, compression, into)) / BYTES_IN_CELL;
}

function bytesOf(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

function orDamaged<T>(place: string, format: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new MapError(place, `its tile data is damaged (${format}: ${(error as Error).message})`);
  }
}
