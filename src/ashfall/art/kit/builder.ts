import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { LAYER } from '../layers.ts';
import type { Material } from './material.ts';
import type { AttributeName, MeshData } from './mesh-data.ts';
import type { Random } from './random.ts';

export interface Placement {
  position?: Vector3;
  /** Radians about x, y and z. Roll (z) is applied first, then pitch (x), then yaw (y). */
  rotation?: readonly [x: number, y?: number, z?: number];
  scale?: number | Vector3;
}

/** How a vertex is finished. `u` and `v` are metres along the surface. */
export interface Finish {
  u: number;
  v: number;
  /** 0 to 1. It polishes hard edges and frays cloth. */
  wear?: number;
  /** Multiplies the colour. */
  shade?: number;
}

const ORIGIN = new Vector3();
const placed = new Vector3();
const facing = new Vector3();
const euler = new Euler();
const turn = new Quaternion();
const size = new Vector3();

/** Merges any number of shapes and materials into one mesh. */
export class MeshBuilder {
  /** Bends each vertex in place, after it is moved out of the current frame. */
  warp?: (point: Vector3) => void;
  private frame = new Matrix4();
  private readonly casters: number[] = [];
  private readonly details: number[] = [];
  private faces = this.casters;
  private readonly attributes: Record<AttributeName, number[]> = {
    position: [],
    normal: [],
    uv: [],
    tint: [],
    surface: [],
    extra: [],
  };

  constructor(readonly random: Random) {}

  get vertexCount(): number {
    return this.attributes.position.length / 3;
  }

  /** Runs `model` in a child frame. */
  at({ position = ORIGIN, rotation = [0], scale = 1 }: Placement, model: () => void): void {
    turn.setFromEuler(euler.set(rotation[0], rotation[1] ?? 0, rotation[2] ?? 0, 'YXZ'));
    const scales = typeof scale === 'number' ? size.setScalar(scale) : scale;
    this.within(new Matrix4().compose(position, turn, scales), model);
  }

  /** Runs `model` in a child frame given as a matrix. */
  within(frame: Matrix4, model: () => void): void {
    const parent = this.frame;
    this.frame = parent.clone().multiply(frame);
    model();
    this.frame = parent;
  }

  /** What `model` adds casts no shadow. */
  detail(model: () => void): void {
    const before = this.faces;
    this.faces = this.details;
    model();
    this.faces = before;
  }

  /** Returns the new vertex's index. The vectors are only read, and the normal may have any length. */
  vertex(point: Vector3, normal: Vector3, material: Material, { u, v, wear = 0, shade = 1 }: Finish): number {
    const { attributes } = this;
    const { color, tile } = material;
    placed.copy(point).applyMatrix4(this.frame);
    this.warp?.(placed);
    facing.copy(normal).transformDirection(this.frame);
    attributes.position.push(placed.x, placed.y, placed.z);
    attributes.normal.push(facing.x, facing.y, facing.z);
    attributes.uv.push(u / tile, v / tile);
    attributes.tint.push(color.r * shade, color.g * shade, color.b * shade);
    attributes.surface.push(material.roughness, material.metal, LAYER[material.layer], wear);
    attributes.extra.push(1, material.glow, material.thin);
    return this.vertexCount - 1;
  }

  /** Corners are vertex indices, counter-clockwise. */
  triangle(first: number, second: number, third: number): void {
    this.faces.push(first, second, third);
  }

  quad(first: number, second: number, third: number, fourth: number): void {
    this.faces.push(first, second, third, first, third, fourth);
  }

  build(): MeshData {
    const { position, normal, uv, tint, surface, extra } = this.attributes;
    const index = new Uint32Array(this.casters.length + this.details.length);
    index.set(this.casters);
    index.set(this.details, this.casters.length);
    return {
      position: new Float32Array(position),
      normal: new Float32Array(normal),
      uv: new Float32Array(uv),
      tint: new Float32Array(tint),
      surface: new Float32Array(surface),
      extra: new Float32Array(extra),
      index,
      casterCount: this.casters.length,
    };
  }
}
