import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { spaced } from '../parts/joinery.ts';
import type { Litter } from '../styles/style.ts';
import { SIGHT_RISE } from '../terrain/terrain.ts';
import type { Plot } from './plot.ts';
import { STEEPEST_WALK } from './street.ts';

/** Outside these depths, things this small are not seen. */
const SEEN = { front: 3.5, back: -8 };
/** Metres past a plot's sides from which another style may reach into it. */
const BORDER = 4;

function scatter(
  builder: MeshBuilder,
  { terrain, zoning, street, band, way, left, right }: Plot,
  litter: Litter,
): void {
  const { profile } = band;
  const front = Math.min(band.front, SEEN.front);
  const back = Math.max(band.back, SEEN.back);
  const count = (right - left) * (front - back) * litter.density;
  for (let i = builder.random.range(); i < count; i++) {
    const x = builder.random.range(left, right);
    const z = builder.random.range(back, front);
    const y = profile.at(x);
    const holds = Math.abs(profile.gradientAt(x)) <= STEEPEST_WALK && profile.cliffs(x - 0.2, x + 0.2).length === 0;
    if (!holds || terrain.isAbyss(y) || !zoning.ragged(x, y, z).litter.includes(litter)) continue;
    if (terrain.isFloored(x, y, z)) continue;
    litter.strew(builder, {
      foot: vec(x, y, z),
      headroom: z > 0 ? z * SIGHT_RISE - (y - way.lowestNear(x, z * 0.6)) : 1,
      bare: street.paving(x, z) < 0.58 && street.hollow(x, z) < 0.15,
    });
  }
}

/** Whatever the styles of a plot leave lying on it. */
export function strewLitter(builder: MeshBuilder, plot: Plot): void {
  const { zoning, band, left, right } = plot;
  const styles = spaced(left - BORDER, right + BORDER, 1).map((x) => zoning.at(x, band.profile.at(x)));
  for (const litter of new Set(styles.flatMap((style) => style.litter))) scatter(builder, plot, litter);
}
