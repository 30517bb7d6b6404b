import type { MeshBuilder } from '../../../../kit/builder.ts';
import { type LoftOptions, loft, type Ring } from '../../../../kit/surfaces.ts';
import { edge } from '../../../armour/plate.ts';
import { ENAMEL, TARNISH } from './materials.ts';

interface EnamelOptions extends LoftOptions {
  /** Each takes two columns. */
  flutes: number;
  /** Its last ring has a rolled edge. */
  rolled?: boolean;
}

/** The depth of a flute as a share of the radius, and how much of the light its floor loses. */
const FLUTE = { depth: 0.035, shadow: 0.3 };

/** A piece of fluted white plate. */
export function enamel(builder: MeshBuilder, rings: readonly Ring[], options: EnamelOptions): void {
  const { flutes, rolled, swell } = options;
  const ripple = (u: number) => Math.cos(u * flutes * 2 * Math.PI);
  const surface = loft(builder, rings, ENAMEL, {
    ...options,
    columns: flutes * 2,
    swell: (angle, v) => (swell?.(angle, v) ?? 0) + FLUTE.depth * Math.cos((angle + Math.PI) * flutes),
    shade: (u) => 1 + (ripple(u) - 1) * FLUTE.shadow,
  });
  if (rolled) edge(builder, (t) => surface(t, 1), { segments: flutes, material: TARNISH, radius: 0.014 });
}
