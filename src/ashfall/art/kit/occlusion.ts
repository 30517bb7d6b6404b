import { Box3, Triangle, Vector3 } from 'three';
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

const RAY_COUNT = 20;
const GOLDEN_ANGLE = 2.4;

/** Directions spread evenly over a sphere. */
const RAYS = Array.from({ length: RAY_COUNT }, (_, i) => {
  const y = 1 - (2 * i + 1) / RAY_COUNT;
  const radius = Math.sqrt(1 - y * y);
  return new Vector3(radius * Math.cos(i * GOLDEN_ANGLE), y, radius * Math.sin(i * GOLDEN_ANGLE));
});

const start = new Vector3();
const heading = new Vector3();

class Voxels {
  private readonly corner: Vector3;
  private readonly size: Vector3;
  private readonly solid: Uint8Array;

  constructor(
    bounds: Box3,
    private readonly cell: number,
  ) {
    this.corner = bounds.min;
    this.size = bounds.getSize(new Vector3()).divideScalar(cell).ceil();
    this.solid = new Uint8Array(this.size.x * this.size.y * this.size.z);
  }

  /** Marks every voxel that the triangle crosses. It uses the triangle up. */
  fill({ a: origin, b: first, c: second }: Triangle): void {
    const longest = Math.max(origin.distanceTo(first), origin.distanceTo(second), first.distanceTo(second));
    const steps = Math.max(1, Math.ceil((longest / this.cell) * 1.3));
    first.sub(origin).divideScalar(steps);
    second.sub(origin).divideScalar(steps);
    for (let u = 0; u <= steps; u++) {
      start.copy(origin).addScaledVector(first, u);
      for (let v = 0; u + v <= steps; v++) {
        const i = this.indexAlong(start, second, v);
        if (i >= 0) this.solid[i] = 1;
      }
    }
  }

  /** From 0, buried, to 1, nothing within reach on the side that the normal faces. */
  openness(point: Vector3, normal: Vector3, reach: number): number {
    const { cell } = this;
    // Clear of the vertex's own voxel.
    start.copy(point).addScaledVector(normal, cell * 1.3);
    let open = 0;
    for (const ray of RAYS) {
      heading.copy(ray).addScaledVector(normal, 1.1).normalize();
      let distance = cell * 0.6;
      while (distance < reach) {
        const i = this.indexAlong(start, heading, distance);
        if (i >= 0 && this.solid[i]) break;
        distance += Math.max(cell * 0.9, distance * 0.12);
      }
      open += distance < reach ? (distance / reach) ** 0.8 : 1;
    }
    return open / RAY_COUNT;
  }

  /** The voxel at `origin + step * count`, or -1 outside the bounds. */
  private indexAlong(origin: Vector3, step: Vector3, count: number): number {
    const { corner, size, cell } = this;
    const x = Math.floor((origin.x + step.x * count - corner.x) / cell);
    const y = Math.floor((origin.y + step.y * count - corner.y) / cell);
    const z = Math.floor((origin.z + step.z * count - corner.z) / cell);
    const inside = x >= 0 && y >= 0 && z >= 0 && x < size.x && y < size.y && z < size.z;
    return inside ? (z * size.y + y) * size.x + x : -1;
  }
}

/** Writes each vertex's openness into `extra`, by marching short rays through a voxel copy of the mesh. */
export function bakeOcclusion({ position, normal, extra, index }: MeshData, options: OcclusionOptions): void {
  const { cell, reach, leastArea = 0, bounds = new Box3().setFromArray(position).expandByScalar(cell) } = options;
  const voxels = new Voxels(bounds, cell);
  const triangle = new Triangle();
  for (let i = 0; i < index.length; i += 3) {
    triangle.a.fromArray(position, index[i] * 3);
    triangle.b.fromArray(position, index[i + 1] * 3);
    triangle.c.fromArray(position, index[i + 2] * 3);
    if (triangle.getArea() >= leastArea && bounds.intersectsTriangle(triangle)) voxels.fill(triangle);
  }
  const point = new Vector3();
  const facing = new Vector3();
  for (let i = 0; i < position.length; i += 3) {
    if (!bounds.containsPoint(point.fromArray(position, i))) continue;
    const front = voxels.openness(point, facing.fromArray(normal, i), reach);
    const thin = extra[i + 2] > 0;
    extra[i] = thin ? Math.max(front, voxels.openness(point, facing.negate(), reach)) : front;
  }
}
