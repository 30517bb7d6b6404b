import { Euler, Matrix4, Quaternion, Vector3 } from 'three';
import { LAYER } from '../layers.ts';
import type { Material } from './material.ts';
import { ATTRIBUTE_SIZES, type AttributeName, type MeshData } from './mesh-data.ts';
import type { Random } from './random.ts';

export interface Placement {
  position?: Vector3;
  /** Radians about x, y and z. Roll (z) is applied first, then pitch (x), then yaw (y). */
  rotation?: readonly [x: number, y?: number, z?: number];
  /** Normals are stretched along with the shape, so one that is scaled unevenly is not lit quite as its true form. */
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
const child = new Matrix4();

/** Vertices that a new builder has room for. It doubles that whenever it is full. */
const FIRST_ROOM = 256;

type Attributes = Pick<MeshData, AttributeName>;

/** The first `count` vertices of each attribute, with zeros for any that it lacks. */
function resized(attributes: Partial<Attributes>, count: number): Attributes {
  const copy = (name: AttributeName) => {
    const values = new Float32Array(count * ATTRIBUTE_SIZES[name]);
    values.set(attributes[name]?.subarray(0, values.length) ?? []);
    return values;
  };
  return {
    position: copy('position'),
    normal: copy('normal'),
    uv: copy('uv'),
    tint: copy('tint'),
    surface: copy('surface'),
    extra: copy('extra'),
  };
}

/** `Vector3.toArray` serves arrays of every type, and is several times slower for it. */
function put(values: Float32Array, i: number, { x, y, z }: Vector3): void {
  values[i * 3] = x;
  values[i * 3 + 1] = y;
  values[i * 3 + 2] = z;
}

/** Merges any number of shapes and materials into one mesh. */
export class MeshBuilder {
  private frame = new Matrix4();
  private warp: ((point: Vector3) => void) | undefined;
  private readonly casters: number[] = [];
  private readonly details: number[] = [];
  private faces = this.casters;
  private attributes = resized({}, FIRST_ROOM);
  private count = 0;

  constructor(readonly random: Random) {}

  get vertexCount(): number {
    return this.count;
  }

  /** Runs `model` in a child frame. */
  at({ position = ORIGIN, rotation = [0], scale = 1 }: Placement, model: () => void): void {
    turn.setFromEuler(euler.set(rotation[0], rotation[1] ?? 0, rotation[2] ?? 0, 'YXZ'));
    const scales = typeof scale === 'number' ? size.setScalar(scale) : scale;
    this.within(child.compose(position, turn, scales), model);
  }

  /** Runs `model` in a child frame given as a matrix. */
  within(frame: Matrix4, model: () => void): void {
    const parent = this.frame;
    this.frame = new Matrix4().multiplyMatrices(parent, frame);
    model();
    this.frame = parent;
  }

  /** `warp` bends each vertex of `model` in place, after it is moved out of its frame. */
  warped(warp: (point: Vector3) => void, model: () => void): void {
    const before = this.warp;
    this.warp = warp;
    model();
    this.warp = before;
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
    const i = this.count++;
    if (i * 3 === this.attributes.position.length) this.attributes = resized(this.attributes, i * 2);
    const { position, normal: normals, uv, tint, surface, extra } = this.attributes;
    const { color, tile } = material;
    placed.copy(point).applyMatrix4(this.frame);
    this.warp?.(placed);
    put(position, i, placed);
    put(normals, i, facing.copy(normal).transformDirection(this.frame));
    uv[i * 2] = u / tile;
    uv[i * 2 + 1] = v / tile;
    tint[i * 3] = color.r * shade;
    tint[i * 3 + 1] = color.g * shade;
    tint[i * 3 + 2] = color.b * shade;
    surface[i * 4] = material.roughness;
    surface[i * 4 + 1] = material.metal;
    surface[i * 4 + 2] = LAYER[material.layer];
    surface[i * 4 + 3] = wear;
    extra[i * 3] = 1;
    extra[i * 3 + 1] = material.glow;
    extra[i * 3 + 2] = material.thin;
    return i;
  }

  /** Corners are vertex indices, counter-clockwise. */
  triangle(first: number, second: number, third: number): void {
    this.faces.push(first, second, third);
  }

  quad(first: number, second: number, third: number, fourth: number): void {
    this.faces.push(first, second, third, first, third, fourth);
  }

  build(): MeshData {
    const index = new Uint32Array(this.casters.length + this.details.length);
    index.set(this.casters);
    index.set(this.details, this.casters.length);
    return { ...resized(this.attributes, this.count), index, casterCount: this.casters.length };
  }
}
