import { MeshoptSimplifier } from 'meshoptimizer';
import { hash } from '../kit/noise.ts';
import type { BodyModel } from './figure.ts';

/** Metres by which a shadow's outline may stray: under one texel of the finest shadow map, and half its bias. */
const TOLERANCE = 0.015;
/** How much it counts to lose a change from one bone to another, against that. */
const BENDING = 0.25;

/** A point for each vertex that differs with the bones that hold it, so that a straight limb keeps its joints. */
function holdings({ skinIndex, skinWeight }: BodyModel): Float32Array {
  const points = new Float32Array((skinIndex.length / 4) * 3);
  skinIndex.forEach((bone, slot) => {
    for (let axis = 0; axis < 3; axis++) points[(slot >> 2) * 3 + axis] += (hash(bone, axis) * skinWeight[slot]) / 255;
  });
  return points;
}

/** Fewer triangles that cast the same shadow as a body does, among its own vertices. */
export async function shadowTriangles(body: BodyModel): Promise<Uint32Array> {
  await MeshoptSimplifier.ready;
  const { index, position, skinIndex, casterCount } = body;
  // A shadow has no seams of colour or shading, so vertices that share a place and a bone are one.
  const firstAt = new Map<string, number>();
  const welded = index.slice(0, casterCount).map((vertex) => {
    const place = Array.from(position.subarray(vertex * 3, vertex * 3 + 3), (metres) => Math.round(metres * 2000));
    const key = `${place} ${skinIndex[vertex * 4]}`;
    if (!firstAt.has(key)) firstAt.set(key, vertex);
    return firstAt.get(key) ?? vertex;
  });
  const weights = [BENDING, BENDING, BENDING];
  const [kept] = MeshoptSimplifier.simplifyWithAttributes(
    welded,
    position,
    3,
    holdings(body),
    3,
    weights,
    null,
    0,
    TOLERANCE,
    ['ErrorAbsolute', 'Sparse'],
  );
  return kept;
}
