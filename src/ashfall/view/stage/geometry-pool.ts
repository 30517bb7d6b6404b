import { BufferGeometry, type TypedArray } from 'three';
import { Allotments, type Span } from './allotments.ts';
import { RoomyAttribute } from './gpu/buffers.ts';

/** How one attribute is stored. */
export interface Format {
  type: new (length: number) => TypedArray;
  size: number;
  normalized?: boolean;
}

/** A mesh's index and attributes, by name, in the pool's formats. */
export type Arrays<Name extends string> = Record<Name | 'index' | 'position', TypedArray>;

/** One mesh's place in a pool. */
export interface Lot {
  readonly vertices: Span;
  readonly indices: Span;
  /** Vertices that have yet to be copied in. It can be drawn when there are none. */
  waiting: number;
}

const INDEX: Format = { type: Uint32Array, size: 1 };
/** A pool that is full grows by this much. That uploads all of it again, so it should start large enough. */
const GROWTH = 1.5;

function createAttribute({ type, size, normalized }: Format, count: number, from?: RoomyAttribute): RoomyAttribute {
  // Its usage stays static: on Direct3D, ANGLE copies what it needs of a dynamic buffer again for every draw.
  const attribute = new RoomyAttribute(new type(count * size), size, normalized);
  if (from) attribute.array.set(from.array);
  attribute.filled = from?.filled ?? 0;
  return attribute;
}

function touch(attribute: RoomyAttribute, start: number, length: number): void {
  // To WebGL a length of 0 means all the rest.
  if (length === 0) return;
  attribute.filled = Math.max(attribute.filled, start + length);
  attribute.addUpdateRange(start, length);
  attribute.needsUpdate = true;
}

/** Many meshes in one set of buffers, so that a batch can draw any of them in one call. */
export class GeometryPool<Name extends string> {
  readonly geometry = new BufferGeometry();
  private readonly vertices = new Allotments();
  private readonly indices = new Allotments();
  /** Oldest first. */
  private readonly pending = new Map<Lot, Arrays<Name>>();
  private attributes: [Name, RoomyAttribute][] = [];
  private index = createAttribute(INDEX, 0);

  constructor(
    private readonly formats: Record<Name, Format>,
    private room: { vertices: number; indices: number },
  ) {
    this.allocate();
  }

  /** Finds room for a mesh. `pour` or `fill` then copies it in. */
  add(arrays: Arrays<Name>): Lot {
    const vertices = this.vertices.claim(arrays.position.length / 3);
    const indices = this.indices.claim(arrays.index.length);
    const grown = (room: number, { start, count }: Span) =>
      start + count > room ? Math.ceil((start + count) * GROWTH) : room;
    const room = { vertices: grown(this.room.vertices, vertices), indices: grown(this.room.indices, indices) };
    if (room.vertices > this.room.vertices || room.indices > this.room.indices) {
      this.room = room;
      this.allocate();
    }
    const lot = { vertices, indices, waiting: vertices.count };
    if (lot.waiting > 0) this.pending.set(lot, arrays);
    return lot;
  }

  release(lot: Lot): void {
    this.pending.delete(lot);
    this.vertices.release(lot.vertices);
    this.indices.release(lot.indices);
  }

  /** Copies in some more of the mesh that has waited longest. */
  pour(mostVertices: number): void {
    if (this.pending.size === 0) return;
    const [oldest] = this.pending.keys();
    this.fill(oldest, mostVertices);
  }

  /** Copies in the rest of a mesh, or so many more of its vertices and a like share of its index. */
  fill(lot: Lot, mostVertices = lot.waiting): void {
    const arrays = this.pending.get(lot);
    if (!arrays) return;
    const { vertices, indices } = lot;
    const from = vertices.count - lot.waiting;
    const to = Math.min(vertices.count, from + mostVertices);
    for (const [name, attribute] of this.attributes) {
      const { itemSize } = attribute;
      attribute.array.set(arrays[name].subarray(from * itemSize, to * itemSize), (vertices.start + from) * itemSize);
      touch(attribute, (vertices.start + from) * itemSize, (to - from) * itemSize);
    }
    const [first, end] = [from, to].map((vertex) => Math.round((vertex / vertices.count) * indices.count));
    const { array } = this.index;
    for (let i = first; i < end; i++) array[indices.start + i] = vertices.start + arrays.index[i];
    touch(this.index, indices.start + first, end - first);
    lot.waiting = vertices.count - to;
    if (lot.waiting === 0) this.pending.delete(lot);
  }

  private allocate(): void {
    const { geometry, formats, room } = this;
    geometry.dispose();
    this.attributes = (Object.keys(formats) as Name[]).map((name, i) => [
      name,
      createAttribute(formats[name], room.vertices, this.attributes.at(i)?.[1]),
    ]);
    this.index = createAttribute(INDEX, room.indices, this.index);
    for (const [name, attribute] of this.attributes) geometry.setAttribute(name, attribute);
    geometry.setIndex(this.index);
  }
}
