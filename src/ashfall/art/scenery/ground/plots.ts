// Cuts the ground of one chunk into plots.
import { laneAt } from '../chunks.ts';
import { neighbours } from '../parts/joinery.ts';
import type { Stretch } from '../styles/style.ts';
import { ascending } from '../terrain/profile.ts';
import { ROOF_THICKNESS } from '../terrain/slabs.ts';
import type { Band, Terrain } from '../terrain/terrain.ts';
import type { Plot } from './plot.ts';

type Extent = Omit<Plot, 'terrain' | 'zoning' | 'street'>;

/** A shelf is thin, so that it hides nothing in the cellar under it. */
const SHELF_THICKNESS = 0.7;
/** Takes in a cliff that stands on the end of a shelf. */
const RIM = 0.01;

/** From and to, in x: where one band is a storey above another. Any lower, it is only the bank of a hole. */
function runsOver({ profile: upper }: Band, { profile: lower }: Band, { left, right }: Stretch): number[][] {
  const runs: number[][] = [];
  for (const [from, to] of neighbours(
    ascending([left, ...upper.bends(left, right), ...lower.bends(left, right), right]),
  )) {
    const middle = (from + to) / 2;
    const last = runs.at(-1);
    if (upper.at(middle) - lower.at(middle) < ROOF_THICKNESS) continue;
    if (last?.[1] === from) last[1] = to;
    else runs.push([from, to]);
  }
  return runs;
}

export function extentsIn(terrain: Terrain, stretch: Stretch): Extent[] {
  const { bands, shelves, surface } = terrain;
  const { lane, left, right } = stretch;
  const ground = bands.map((band, i) => ({
    band,
    way: terrain.way.profile,
    inFront: bands[i - 1]?.profile,
    thickness: Number.POSITIVE_INFINITY,
    left,
    right,
  }));
  const raised = shelves.flatMap((band, i) =>
    runsOver(band, bands[i], stretch).map(([from, to]) => ({
      band,
      way: surface,
      inFront: shelves[i - 1]?.profile,
      // The way's own walls are those of its deck.
      thickness: band.profile === surface ? 0 : SHELF_THICKNESS,
      left: from,
      right: Math.min(right, to + RIM),
    })),
  );
  return [...ground, ...raised].filter(({ band }) => laneAt(band.front) === lane);
}
