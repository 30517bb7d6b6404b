import type { MeshData } from '../kit/mesh-data.ts';
import { LAYER } from '../layers.ts';
import { type Slice, sliceInto } from './slices.ts';

/** The largest occlusion, glow, thinness and height above the ground that a byte of `extra` can hold. */
export const EXTRA_RANGES = [1, 4, 2, 4] as const;

/** Every triangle is solid or is a card that leaves are cut out of. Those that cast shadows are listed again. */
export const PASSES = ['solid', 'cutout', 'shadow'] as const;

export type Pass = (typeof PASSES)[number];

/** Scenery as the GPU takes it, at 40 bytes a vertex. Integers are normalised, and threes are padded to fours. */
export interface PackedMesh {
  position: Float32Array<ArrayBuffer>;
  uv: Float32Array<ArrayBuffer>;
  normal: Int8Array<ArrayBuffer>;
  tint: Uint16Array<ArrayBuffer>;
  surface: Uint8ClampedArray<ArrayBuffer>;
  extra: Uint8ClampedArray<ArrayBuffer>;
  index: Uint32Array<ArrayBuffer>;
  slices: Record<Pass, Slice[]>;
}

type Vertices = Omit<PackedMesh, 'index' | 'slices'>;

/** How the place where a vertex ends up affects it. */
export type Siting = (x: number, y: number, z: number) => { height: number; openness: number };

/** Further from any ground than a vertex can tell, with nothing round it. */
export const IN_THE_OPEN = { height: EXTRA_RANGES[3], openness: 1 };

function packVertices(packed: Vertices, first: number, mesh: MeshData, siting: Siting): void {
  const { position, normal, tint, surface, extra } = mesh;
  packed.position.set(position, first * 3);
  packed.uv.set(mesh.uv, first * 2);
  for (let i = 0; i < position.length / 3; i++) {
    const from = i * 3;
    const to = (first + i) * 4;
    const { height, openness } = siting(position[from], position[from + 1], position[from + 2]);
    for (let axis = 0; axis < 3; axis++) {
      packed.normal[to + axis] = Math.round(normal[from + axis] * 127);
      packed.tint[to + axis] = Math.min(1, tint[from + axis]) * 65535;
      packed.extra[to + axis] = (extra[from + axis] * (axis === 0 ? openness : 1) * 255) / EXTRA_RANGES[axis];
    }
    packed.extra[to + 3] = (height * 255) / EXTRA_RANGES[3];
    // The third is a layer's number, not a share.
    for (let part = 0; part < 4; part++) packed.surface[to + part] = surface[i * 4 + part] * (part === 2 ? 1 : 255);
  }
}

/** The triangles of each pass, with the meshes' vertices numbered on from one another. */
function intoPasses(meshes: readonly MeshData[]): Record<Pass, Uint32Array> {
  const most = meshes.reduce((sum, { index }) => sum + index.length, 0);
  const [solid, cutout, shadow] = PASSES.map(() => ({ corners: new Uint32Array(most), count: 0 }));
  let first = 0;
  for (const { index, position, surface, casterCount } of meshes) {
    for (let i = 0; i < index.length; i += 3) {
      const pass = surface[index[i] * 4 + 2] === LAYER.leaves ? cutout : solid;
      for (let corner = i; corner < i + 3; corner++) pass.corners[pass.count++] = first + index[corner];
    }
    for (let i = 0; i < casterCount; i++) shadow.corners[shadow.count++] = first + index[i];
    first += position.length / 3;
  }
  const filled = ({ corners, count }: typeof solid) => corners.subarray(0, count);
  return { solid: filled(solid), cutout: filled(cutout), shadow: filled(shadow) };
}

/** Merges meshes into one draw. */
export function packMeshes(meshes: readonly MeshData[], siting: Siting): PackedMesh {
  const count = meshes.reduce((sum, mesh) => sum + mesh.position.length / 3, 0);
  const vertices: Vertices = {
    position: new Float32Array(count * 3),
    uv: new Float32Array(count * 2),
    normal: new Int8Array(count * 4),
    tint: new Uint16Array(count * 4),
    surface: new Uint8ClampedArray(count * 4),
    extra: new Uint8ClampedArray(count * 4),
  };
  let first = 0;
  for (const mesh of meshes) {
    packVertices(vertices, first, mesh, siting);
    first += mesh.position.length / 3;
  }
  const { solid, cutout, shadow } = intoPasses(meshes);
  const index = new Uint32Array(solid.length + cutout.length + shadow.length);
  const slices = {
    solid: sliceInto(index, 0, solid, vertices.position),
    cutout: sliceInto(index, solid.length, cutout, vertices.position),
    shadow: sliceInto(index, solid.length + cutout.length, shadow, vertices.position),
  };
  return { ...vertices, index, slices };
}
