// Timber and stone. Each piece varies its own material, so a wall of them never looks tiled.
import { Vector3 } from 'three';
import type { MeshBuilder } from './builder.ts';
import { TAU, vec } from './curves.ts';
import { type Material, vary } from './material.ts';
import { noise } from './noise.ts';
import { grid, polygon, type Surface, textureShift } from './surfaces.ts';

interface BeamOptions {
  width: number;
  depth: number;
  segments?: number;
}

interface StoneOptions {
  /** How far the face stands out from the outline. */
  depth: number;
  bevel: number;
  variation?: number;
  /** The most that its face slopes. */
  lean?: number;
}

interface RockOptions {
  /** Half the extent along each axis. */
  size: Vector3;
  /** 0.25 is a dressed block and 1 a boulder. */
  round?: number;
  columns?: number;
  rows?: number;
}

const BEAM_CORNERS = [
  [-1, 1],
  [1, 1],
  [1, -1],
  [-1, -1],
] as const;
/** How far a beam's normals lean towards the next face, which fakes a bevel. */
const BEAM_BEVEL = 0.35;

const normal = new Vector3();
const outward = new Vector3();
const raised = new Vector3();

/** A crooked timber with its grain along its length. */
export function beam(builder: MeshBuilder, from: Vector3, to: Vector3, base: Material, options: BeamOptions): void {
  const { width, depth, segments = 2 } = options;
  const { random } = builder;
  const material = vary(base, random);
  const shift = textureShift(builder);
  const length = from.distanceTo(to);
  const y = to.clone().sub(from).normalize();
  const x = y
    .clone()
    .cross(Math.abs(y.z) > 0.9 ? vec(0, 1, 0) : vec(0, 0, 1))
    .normalize();
  const z = x.clone().cross(y);
  const rings = Array.from({ length: segments + 1 }, (_, i) => {
    const centre = random
      .offset(Math.min(width, depth) * 0.1)
      .add(from)
      .addScaledVector(y, (length * i) / segments);
    return BEAM_CORNERS.map(([u, v]) =>
      centre
        .clone()
        .addScaledVector(x, u * width * random.range(0.46, 0.54))
        .addScaledVector(z, (v * depth) / 2),
    );
  });
  const faces = [z, x, z.clone().negate(), x.clone().negate()];
  for (let face = 0; face < 4; face++) {
    const next = (face + 1) % 4;
    const u = shift + face * width;
    for (let segment = 0; segment <= segments; segment++) {
      const v = shift + (length * segment) / segments;
      normal.copy(faces[face]).addScaledVector(faces[(face + 3) % 4], BEAM_BEVEL);
      builder.vertex(rings[segment][face], normal, material, { u, v });
      normal.copy(faces[face]).addScaledVector(faces[next], BEAM_BEVEL);
      const i = builder.vertex(rings[segment][next], normal, material, { u: u + (face % 2 ? depth : width), v });
      if (segment > 0) builder.quad(i - 3, i - 2, i, i - 1);
    }
  }
  polygon(builder, rings[segments], material);
  polygon(builder, rings[0].reverse(), material);
}

/** A backless, pillowed stone facing +z, from its convex, counter-clockwise outline. */
export function stone(builder: MeshBuilder, outline: readonly Vector3[], base: Material, options: StoneOptions): void {
  const { depth, bevel, variation = 0.35, lean = 0.13 } = options;
  const { random } = builder;
  const material = vary(base, random, variation);
  const shift = textureShift(builder);
  const centre = outline.reduce((sum, point) => sum.add(point), vec()).divideScalar(outline.length);
  const tilt = vec(random.jitter(lean), random.jitter(lean), 1);
  const first = builder.vertexCount;
  for (const point of outline) {
    outward.subVectors(point, centre).normalize();
    raised.copy(point).addScaledVector(outward, -bevel * random.range(0.7, 1.5));
    raised.z += depth - ((point.x - centre.x) * tilt.x + (point.y - centre.y) * tilt.y) / 2;
    const u = point.x + shift + outward.x * depth;
    const v = point.y + shift + outward.y * depth;
    builder.vertex(point, normal.copy(outward).setZ(0.25), material, { u, v, shade: 0.55 });
    normal.copy(tilt).addScaledVector(outward, 0.38);
    builder.vertex(raised, normal, material, { u: raised.x + shift, v: raised.y + shift, wear: 0.25 });
  }
  for (let i = 0; i < outline.length; i++) {
    const corner = first + i * 2;
    const next = first + ((i + 1) % outline.length) * 2;
    builder.quad(corner, next, next + 1, corner + 1);
    if (i >= 2) builder.triangle(first + 1, corner - 1, corner + 1);
  }
}

/** A closed lump. */
export function rock(builder: MeshBuilder, centre: Vector3, base: Material, options: RockOptions): void {
  const { size, round = 0.7, columns = 6, rows = 4 } = options;
  const seed = builder.random.below(999);
  const square = (x: number) => Math.sign(x) * Math.abs(x) ** round;
  const surface: Surface = (u, v) => {
    const angle = (u + 0.5 / columns) * TAU;
    const elevation = (v - 0.5) * Math.PI;
    const lump = 1 + (noise(u * 4, v * 3, seed, 4) - 0.5) * 0.6 * round * round;
    const radius = square(Math.cos(elevation)) * lump;
    return vec(square(Math.sin(angle)) * radius, square(Math.sin(elevation)), square(Math.cos(angle)) * radius)
      .multiply(size)
      .add(centre);
  };
  grid(builder, surface, vary(base, builder.random), { columns, rows });
}
