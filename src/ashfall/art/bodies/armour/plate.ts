import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { type Path, smooth } from '../../kit/curves.ts';
import { type Material, vary } from '../../kit/material.ts';
import { type LoftOptions, loft, type Ring, type Surface } from '../../kit/surfaces.ts';
import { rod, tube } from '../../kit/tubes.ts';
import { BRASS, STEEL } from './materials.ts';

interface PlateOptions extends LoftOptions {
  material?: Material;
  /** What the free edge is rolled from. Without it the edge is only worn bright. */
  trim?: Material;
  rivets?: number;
}

interface EdgeOptions {
  segments: number;
  material?: Material;
  radius?: number;
}

/** A ridge: 1 at angle 0, falling to nothing `width` radians to either side. */
export const keel = (angle: number, width = 0.5): number => Math.max(0, 1 - Math.abs(angle) / width) ** 1.5;

export function rivet(builder: MeshBuilder, point: Vector3, normal: Vector3, radius = 0.007): void {
  const crown = point.clone().addScaledVector(normal, radius * 0.9);
  builder.detail(() => rod(builder, point, crown, BRASS, { radius: [radius, 0] }));
}

/** A thin roll of metal, which catches the light along an outline. */
export function edge(
  builder: MeshBuilder,
  path: Path,
  { segments, material = BRASS, radius = 0.0052 }: EdgeOptions,
): void {
  const wear = material === BRASS ? 0.25 : 1;
  builder.detail(() => tube(builder, path, material, { radius, segments, sides: 3, wear }));
}

/** A piece of armour. Its last ring is the free edge. */
export function plate(builder: MeshBuilder, rings: readonly Ring[], options: PlateOptions = {}): Surface {
  const { material = STEEL, trim, rivets = 0, columns = 12 } = options;
  const wear = (_: number, v: number) => smooth(0.7, 1, v) * (trim ? 0.45 : 0.7);
  const surface = loft(builder, rings, vary(material, builder.random, 0.1), { wear, ...options });
  if (trim) edge(builder, (t) => surface(t, 1), { segments: columns, material: trim });
  for (let i = 0; i < rivets; i++) {
    const point = surface((i + 0.5) / rivets, 0.8);
    rivet(builder, point, point.clone().setY(0).normalize());
  }
  return surface;
}

/** The square head of a nail. `rise` runs from its base to its point. */
export function stud(builder: MeshBuilder, point: Vector3, rise: Vector3, material: Material): void {
  builder.detail(() => rod(builder, point, point.clone().add(rise), material, { radius: [rise.length(), 0] }));
}
