import type { MeshBuilder } from '../../../../kit/builder.ts';
import { mix, smooth } from '../../../../kit/curves.ts';
import { type Material, vary } from '../../../../kit/material.ts';
import { type LoftOptions, loft, type Ring, type Surface } from '../../../../kit/surfaces.ts';
import { edge } from '../../../armour/plate.ts';
import { PLATE } from './materials.ts';

interface ArmourOptions extends LoftOptions {
  /** How much is eaten. The patches run together at about a half. */
  rust?: number;
  /** The depth of the fluting, as a share of the radius. A flute takes two columns. */
  flutes?: number;
  /** What the free edge is rolled from. */
  trim?: Material;
}

/** Half the width of a rolled edge. */
export const ROLL = 0.009;

/** A piece of fluted, rusting plate. Its last ring is the free edge, which is rubbed cleaner than the rest. */
export function armour(builder: MeshBuilder, rings: readonly Ring[], options: ArmourOptions = {}): Surface {
  const { rust = 0.45, flutes = 0, trim, columns = 12, arc = [-Math.PI, Math.PI], swell } = options;
  // An eighth of a turn out of step with the columns, so that both their places and their normals ripple.
  const ripple = (u: number) => Math.sin((u * columns + 0.25) * Math.PI);
  const surface = loft(builder, rings, vary(PLATE, builder.random, 0.12), {
    ...options,
    swell: (angle, v) => (swell?.(angle, v) ?? 0) + flutes * ripple((angle - arc[0]) / (arc[1] - arc[0])),
    shade: (u) => 1 + (flutes > 0 ? ripple(u) * 0.45 : 0),
    wear: (u, v) => rust + Math.sin(mix(arc[0], arc[1], u)) * 0.04 + 0.1 - smooth(0, 1, v) * 0.2,
  });
  const segments = flutes > 0 ? columns / 2 : columns;
  if (trim) edge(builder, (t) => surface(t, 1), { segments, material: trim, radius: ROLL });
  return surface;
}
