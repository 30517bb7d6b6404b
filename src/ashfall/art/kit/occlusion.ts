import { Box3, Triangle, Vector3 } from 'three';
import { GOLDEN_ANGLE } from './curves.ts';
import type { MeshData } from './mesh-data.ts';

interface OcclusionOptions {
  /** Side of a voxel in metres. */
  cell: number;
  /** Nothing further away than this darkens a vertex. */
  reach: number;
  /** The part of the mesh to bake, which costs a byte a voxel. By default, all of it. */
  bounds?: Box3;
  /** Triangles smaller than this, in square metres, hide nothing. */
  leastArea?: number;
}

/** The places at which a ray is tried, in metres, and how open it is if it is stopped at each. */
interface March {
  distances: number[];
  openness: number[];
}

const RAY_COUNT = 20;
/** Directions spread evenly over a sphere. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, i) => {
  const y = 1 - (2 * i + 1) / RAY_COUNT;
  const radius = Math.sqrt(1 - y * y);
  return new Vector3(radius * Math.cos(i * GOLDEN_ANGLE), y, radius * Math.sin(i * GOLDEN_ANGLE));
});
/** Added to each of them, this much of the normal turns it to the side that is seen. */
const RAY_LEAN = 1.1;
/** Cells. Rays start this far along the normal, clear of the vertex's own voxel. */
const STAND_OFF = 1.3;
/** A ray's first step and its shortest, in cells. Further out, a step is a share of the way so far. */
const STEP = { first: 0.6, shortest: 0.9, share: 0.12 };
/** Points for each cell along a triangle's edge, so that it leaves no gaps. */
const SAMPLES = 1.3;

const start = new Vector3();
const heading = new Vector3();

function marchOf({ cell, reach }: OcclusionOptions): March {
  const { first, shortest, share } = STEP;
  const distances: number[] = [];
  for (let distance = cell * first; distance < reach; distance += Math.max(cell * shortest, distance * share))
    distances.push(distance);
  return { distances, openness: distances.map((distance) => (distance / reach) ** 0.8) };
}

class Voxels {
  private readonly corner: Vector3;
  private readonly width: number;
  private readonly height: number;
  private readonly depth: number;
  private readonly solid: Uint8Array;

  constructor(
    bounds: Box3,
    private readonly cell: number,
  ) {
    const { x, y, z } = bounds.getSize(new Vector3()).divideScalar(cell).ceil();
    this.corner = bounds.min;
    // As integers, which keeps the innermost loop's sums out of floating point.
    this.width = x | 0;
    this.height = y | 0;
    this.depth = z | 0;
    this.solid = new Uint8Array(x * y * z);
  }

  /** Marks every voxel that the triangle crosses. It uses the triangle up. */
  fill({ a: origin, b: first, c: second }: Triangle): void {
    const longest = Math.max(origin.distanceTo(first), origin.distanceTo(second), first.distanceTo(second));
    const steps = Math.max(1, Math.ceil((longest / this.cell) * SAMPLES));
    first.sub(origin).divideScalar(steps);
    second.sub(origin).divideScalar(steps);
    for (let u = 0; u <= steps; u++) {
      const { x, y, z } = start.copy(origin).addScaledVector(first, u);
      for (let v = 0; u + v <= steps; v++) {
        const i = this.indexAt(x + second.x * v, y + second.y * v, z + second.z * v);
        if (i >= 0) this.solid[i] = 1;
      }
    }
  }

  /** From 0, buried, to 1, nothing within reach on the side that the normal faces. */
  openness(point: Vector3, normal: Vector3, { distances, openness }: March): number {
    const { solid } = this;
    const { x, y, z } = start.copy(point).addScaledVector(normal, this.cell * STAND_OFF);
    let open = 0;
    for (const ray of RAYS) {
      const { x: across, y: up, z: out } = heading.copy(ray).addScaledVector(normal, RAY_LEAN).normalize();
      let step = 0;
      for (; step < distances.length; step++) {
        const distance = distances[step];
        const i = this.indexAt(x + across * distance, y + up * distance, z + out * distance);
        if (i >= 0 && solid[i] > 0) break;
      }
      open += step < distances.length ? openness[step] : 1;
    }
    return open / RAY_COUNT;
  }

  /** -1 outside the bounds. */
  private indexAt(x: number, y: number, z: number): number {
    const { corner, cell, width, height, depth } = this;
    const column = (x - corner.x) / cell;
    const row = (y - corner.y) / cell;
    const layer = (z - corner.z) / cell;
    const inside = column >= 0 && row >= 0 && layer >= 0 && column < width && row < height && layer < depth;
    return inside ? ((layer | 0) * height + (row | 0)) * width + (column | 0) : -1;
  }
}

/** Writes each vertex's openness into `extra`, by marching short rays through a voxel copy of the mesh. */
export function bakeOcclusion({ position, normal, extra, index }: MeshData, options: OcclusionOptions): void {
  const { cell, leastArea = 0, bounds = new Box3().setFromArray(position).expandByScalar(cell) } = options;
  const voxels = new Voxels(bounds, cell);
  const triangle = new Triangle();
  for (let i = 0; i < index.length; i += 3) {
    triangle.a.fromArray(position, index[i] * 3);
    triangle.b.fromArray(position, index[i + 1] * 3);
    triangle.c.fromArray(position, index[i + 2] * 3);
    if (triangle.getArea() < leastArea) continue;
    // The first test is far cheaper, and nearly always enough.
    if (bounds.containsPoint(triangle.a) || bounds.intersectsTriangle(triangle)) voxels.fill(triangle);
  }
  const march = marchOf(options);
  const point = new Vector3();
  const facing = new Vector3();
  for (let i = 0; i < position.length; i += 3) {
    if (!bounds.containsPoint(point.fromArray(position, i))) continue;
    const front = voxels.openness(point, facing.fromArray(normal, i), march);
    const thin = extra[i + 2] > 0;
    extra[i] = thin ? Math.max(front, voxels.openness(point, facing.negate(), march)) : front;
  }
}
