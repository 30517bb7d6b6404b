import { MeshoptSimplifier } from 'meshoptimizer';
import type { Box3, Vector3 } from 'three';
import { vec } from '../../kit/curves.ts';
import type { Field } from './sculpt.ts';

interface Net {
  points: Vector3[];
  normals: Vector3[];
  index: number[];
}

const AXES = [0, 1, 2];
/** The corners of a cell. Bit 0, 1 and 2 of the number tell whether it lies at the far x, y and z. */
const CORNERS = [0, 1, 2, 3, 4, 5, 6, 7];
/** Cells further than this many from the surface cannot touch it. */
const NEAR = 3;

/** A field's values at the corners of even cells. */
class Lattice {
  readonly values: Float32Array;
  /** From one entry to the next along each axis. */
  readonly strides: number[];
  private readonly origin: Vector3;
  private readonly size: Vector3;

  constructor(
    field: Field,
    bounds: Box3,
    private readonly cell: number,
  ) {
    const padded = bounds.clone().expandByScalar(cell * (NEAR + 1));
    this.origin = padded.min;
    this.size = padded.getSize(vec()).divideScalar(cell).ceil();
    this.strides = [1, this.size.x, this.size.x * this.size.y];
    this.values = new Float32Array(this.strides[2] * this.size.z);
    const point = vec();
    let distance = 0;
    for (let i = 0; i < this.values.length; i++) {
      // Far from the surface, the last distance bounds the next, which saves most of the field's calls.
      const far = i % this.size.x > 0 && distance > cell * NEAR;
      distance = far ? distance - cell * 1.2 : field(...this.cornerOf(i, point).toArray());
      this.values[i] = distance;
    }
  }

  /** The mean of the points where the surface cuts a cell's edges, if it does. */
  crossing(i: number): Vector3 | undefined {
    const { values, strides, cell } = this;
    if (Math.abs(values[i]) > cell * NEAR) return undefined;
    const sum = vec();
    let count = 0;
    for (const corner of CORNERS) {
      const [x, y, z] = AXES.map((axis) => (corner >> axis) & 1);
      const start = i + x + y * strides[1] + z * strides[2];
      for (const axis of AXES) {
        const from = values[start];
        const to = values[start + strides[axis]];
        if ((corner >> axis) & 1 || from < 0 === to < 0) continue;
        sum.add(vec(x, y, z).setComponent(axis, from / (from - to)));
        count++;
      }
    }
    return count > 0 ? this.cornerOf(i, vec()).addScaledVector(sum, cell / count) : undefined;
  }

  private cornerOf(i: number, out: Vector3): Vector3 {
    const { size, strides } = this;
    out.set(i % size.x, Math.floor(i / size.x) % size.y, Math.floor(i / strides[2]));
    return out.multiplyScalar(this.cell).add(this.origin);
  }
}

/** One point in each cell that the surface crosses, and a quad across each edge that it cuts. */
function weave(lattice: Lattice): Omit<Net, 'normals'> {
  const { values, strides } = lattice;
  const pointOf = new Int32Array(values.length);
  const points: Vector3[] = [];
  const index: number[] = [];
  for (let i = 0; i < values.length; i++) {
    const point = lattice.crossing(i);
    if (!point) continue;
    pointOf[i] = points.push(point) - 1;
    for (const axis of AXES) {
      if (values[i] < 0 === values[i + strides[axis]] < 0) continue;
      const u = strides[(axis + 1) % 3];
      const v = strides[(axis + 2) % 3];
      const quad = [i, i - u, i - u - v, i - v].map((cell) => pointOf[cell]);
      if (values[i] >= 0) quad.reverse();
      index.push(quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]);
    }
  }
  return { points, index };
}

const gradient = (field: Field, { x, y, z }: Vector3, step: number): Vector3 =>
  vec(
    field(x + step, y, z) - field(x - step, y, z),
    field(x, y + step, z) - field(x, y - step, z),
    field(x, y, z + step) - field(x, y, z - step),
  ).normalize();

/** Meshes a field's surface at `cell` metres, then simplifies it to about `triangles`. */
export async function surfaceNet(
  { field, bounds }: { field: Field; bounds: Box3 },
  { cell, triangles }: { cell: number; triangles: number },
): Promise<Net> {
  await MeshoptSimplifier.ready;
  const dense = weave(new Lattice(field, bounds, cell));
  const positions = new Float32Array(dense.points.flatMap((point) => point.toArray()));
  const [kept] = MeshoptSimplifier.simplify(new Uint32Array(dense.index), positions, 3, triangles * 3, 1);
  const used = [...new Set(kept)];
  const points = used.map((i) => dense.points[i]);
  return {
    points,
    normals: points.map((point) => gradient(field, point, cell * 0.8)),
    index: Array.from(kept, (i) => used.indexOf(i)),
  };
}
