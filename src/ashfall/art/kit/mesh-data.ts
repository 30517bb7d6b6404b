/** Numbers for each vertex, by the attribute's name in the shaders. */
export const ATTRIBUTE_SIZES = { position: 3, normal: 3, uv: 2, tint: 3, surface: 4, extra: 3 } as const;

export type AttributeName = keyof typeof ATTRIBUTE_SIZES;

/**
 * A finished mesh as typed arrays, which a worker can transfer. `tint` is linear colour, `surface` is roughness, metal,
 * texture layer and wear, and `extra` is openness (1 less occlusion), glow and thinness.
 */
export interface MeshData extends Record<AttributeName, Float32Array<ArrayBuffer>> {
  index: Uint32Array<ArrayBuffer>;
  /** Shadow casters come first in the index, so the shadow pass is only a shorter draw range. */
  casterCount: number;
}
