import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import type { Material } from '../../kit/material.ts';
import type { LoftOptions, Ring, Surface } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { edge, plate } from '../knight/plate.ts';
import { BLACK_IRON, RUBBED_IRON } from './materials.ts';

/** A blackened plate with a thick rolled edge. */
export function iron(builder: MeshBuilder, rings: readonly Ring[], options: LoftOptions = {}): Surface {
  const { columns = 8 } = options;
  const surface = plate(builder, rings, { material: BLACK_IRON, ...options, columns });
  edge(builder, (t) => surface(t, 1), { segments: columns, material: RUBBED_IRON, radius: 0.008 });
  return surface;
}

/** The square head of a nail. `rise` runs from its base to its point. */
export function stud(builder: MeshBuilder, point: Vector3, rise: Vector3, material: Material = RUBBED_IRON): void {
  builder.detail(() => rod(builder, point, point.clone().add(rise), material, { radius: [rise.length(), 0] }));
}

/** Swells a round section towards a square one, whose faces look along the axes. */
export const squared = (angle: number, share: number): number => Math.sin(angle * 2) ** 2 * share;
