import { Vector3 } from 'three';
import type { MeshBuilder } from './builder.ts';
import { curve, mix, saturate, vec } from './curves.ts';
import type { Material } from './material.ts';

/** A sheet in space for u and v from 0 to 1. Each call returns a vector that the caller may change. */
export type Surface = (u: number, v: number) => Vector3;

type Field = (u: number, v: number) => number;

export interface GridOptions {
  /** Quads along u. */
  columns: number;
  /** Quads along v. */
  rows: number;
  /** The normal is u × v unless flipped. */
  flip?: boolean;
  wear?: Field;
  shade?: Field;
  /** Takes the place of the material at each vertex. It must keep to one texture layer. */
  stain?: (u: number, v: number) => Material;
  /** Leaves out each quad at whose middle this holds. */
  hole?: (u: number, v: number) => boolean;
}

/** An elliptic cross-section at height y. */
export type Ring = readonly [y: number, radiusX: number, radiusZ: number, offsetZ?: number];

export interface LoftOptions extends Partial<GridOptions> {
  /** From and to, in radians about y; 0 is +z. */
  arc?: readonly [number, number];
  /** The share by which the radius grows, by angle and v. */
  swell?: Field;
  /** Metres added to y, by angle and v. */
  lift?: Field;
}

const along = new Vector3();
const across = new Vector3();
const normal = new Vector3();

/** A random start in the texture, so that like parts do not repeat. */
export const textureShift = (builder: MeshBuilder): number => builder.random.range(0, 9);

/** A flat convex polygon, counter-clockwise. */
export function polygon(builder: MeshBuilder, points: readonly Vector3[], material: Material): void {
  along.subVectors(points[1], points[0]).normalize();
  normal.crossVectors(along, across.subVectors(points[2], points[0])).normalize();
  across.crossVectors(normal, along);
  const shift = textureShift(builder);
  const first = builder.vertexCount;
  for (const point of points) {
    builder.vertex(point, normal, material, { u: point.dot(along) + shift, v: point.dot(across) + shift });
  }
  for (let i = 2; i < points.length; i++) builder.triangle(first, first + i - 1, first + i);
}

/** The distance covered at each of `steps` even steps along a line. */
function arcLengths(line: (t: number) => Vector3, steps: number, start: number): number[] {
  const lengths = [start];
  let last = line(0);
  for (let i = 1; i <= steps; i++) {
    const point = line(i / steps);
    lengths.push(lengths[i - 1] + point.distanceTo(last));
    last = point;
  }
  return lengths;
}

function normalAt(surface: Surface, u: number, v: number, { columns, rows, flip }: GridOptions): Vector3 {
  const stepU = 0.3 / columns;
  const stepV = 0.3 / rows;
  // Just inside the first and last rows, which may close to a point.
  const inside = mix(0.002, 0.998, v);
  const alongU = surface(u + stepU, inside).sub(surface(u - stepU, inside));
  const result = alongU.cross(surface(u, saturate(v + stepV)).sub(surface(u, saturate(v - stepV))));
  if (result.lengthSq() < 1e-24) result.set(0, 1, 0);
  return flip ? result.negate() : result;
}

/** Any surface, textured by distance so that the grain does not stretch. */
export function grid(builder: MeshBuilder, surface: Surface, material: Material, options: GridOptions): void {
  const { columns, rows, wear, shade, stain, hole } = options;
  const metresU = arcLengths((u) => surface(u, 0.5), columns, textureShift(builder));
  const metresV = arcLengths((v) => surface(0.5, v), rows, textureShift(builder));
  for (let row = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++) {
      const u = column / columns;
      const v = row / rows;
      const finish = { u: metresU[column], v: metresV[row], wear: wear?.(u, v), shade: shade?.(u, v) };
      const i = builder.vertex(surface(u, v), normalAt(surface, u, v, options), stain?.(u, v) ?? material, finish);
      if (row === 0 || column === 0 || hole?.(u - 0.5 / columns, v - 0.5 / rows)) continue;
      builder.quad(i - columns - 2, i - columns - 1, i, i - 1);
    }
  }
}

/** The shape of a `loft`, with nothing modelled on it. */
export function ringSurface(rings: readonly Ring[], options: LoftOptions = {}): Surface {
  const [heights, radiiX, radiiZ, offsets] = [0, 1, 2, 3].map((i) => rings.map((ring) => ring[i] ?? 0));
  const { arc = [-Math.PI, Math.PI], swell, lift } = options;
  return (u, v) => {
    const angle = mix(arc[0], arc[1], u);
    const scale = 1 + (swell?.(angle, v) ?? 0);
    return vec(
      Math.sin(angle) * curve(radiiX, v) * scale,
      curve(heights, v) + (lift?.(angle, v) ?? 0),
      Math.cos(angle) * curve(radiiZ, v) * scale + curve(offsets, v),
    );
  };
}

/** A smooth skin over cross-sections along y. Returns its surface, for placing trim. */
export function loft(
  builder: MeshBuilder,
  rings: readonly Ring[],
  material: Material,
  options: LoftOptions = {},
): Surface {
  const surface = ringSurface(rings, options);
  const downwards = rings[0][0] > rings[rings.length - 1][0];
  grid(builder, surface, material, { columns: 12, rows: rings.length - 1, flip: downwards, ...options });
  return surface;
}

/** Round cross-sections, as a lathe makes. */
export const turned = (...rings: [y: number, radius: number][]): Ring[] =>
  rings.map(([y, radius]) => [y, radius, radius]);
