import type { MeshBuilder } from '../../../../kit/builder.ts';
import type { LoftOptions, Ring, Surface } from '../../../../kit/surfaces.ts';
import { edge, plate } from '../../../armour/plate.ts';
import { BLACK_IRON, RUBBED_IRON } from './materials.ts';

/** A blackened plate with a thick rolled edge. */
export function iron(builder: MeshBuilder, rings: readonly Ring[], options: LoftOptions = {}): Surface {
  const { columns = 8 } = options;
  const surface = plate(builder, rings, { material: BLACK_IRON, ...options, columns });
  edge(builder, (t) => surface(t, 1), { segments: columns, material: RUBBED_IRON, radius: 0.008 });
  return surface;
}

/** Swells a round section towards a square one, whose faces look along the axes. */
export const squared = (angle: number, share: number): number => Math.sin(angle * 2) ** 2 * share;
