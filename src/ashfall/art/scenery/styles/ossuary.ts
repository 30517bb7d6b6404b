// The Ossuary has no land: its linings make its floors and walls, and these styles add what stands or hangs between.
import { vec } from '../../kit/curves.ts';
import { hash } from '../../kit/noise.ts';
import { bier, CHAINWORK, splinters } from '../areas/ossuary/fittings.ts';
import { giants } from '../areas/ossuary/ranks.ts';
import { STALLS_WIDTH } from '../areas/ossuary/stalls.ts';
import { SIDES } from '../parts/joinery.ts';
import { multiples } from '../terrain/profile.ts';
import { edgeOf } from '../terrain/slabs.ts';
import type { Domain, Style, Wanted } from './style.ts';
import { VILLAGE } from './village.ts';

const CAGE_GAP = 7;
const ORGAN_Z = -9.3;
/** The stalls leave `aisle` metres open to each side of the organ. */
const STALLS = { z: -3.4, aisle: 4.6, height: 7 };

export const GALLERIES: Style = {
  ...VILLAGE,
  rows: [],
  puddles: false,
  hazard: splinters,
  staging: bier,
  fixtures: CHAINWORK,
  furnish: () => [],
  backdrop: () => {},
};

/** Cages hang behind the ways over the bones, at all depths. */
function cages({ terrain, holds }: Domain): Wanted[] {
  const slabs = terrain.slabsOf('bone');
  return slabs.flatMap((slab) =>
    multiples(slab.left, slab.right, CAGE_GAP).flatMap((x): Wanted[] => {
      const top = edgeOf(slab, slab.top)(x);
      const roll = (salt: number) => hash(Math.round(x), Math.round(top), salt);
      const place = vec(x, top + roll(1) * 6 - 1, -4.5 - roll(2) * 7);
      return holds(x, place.y) ? [{ kind: 'cage', seed: Math.round(x), place }] : [];
    }),
  );
}

export const GIANTS_GRAVE: Style = { ...GALLERIES, furnish: cages, backdrop: giants };

function apse({ level, terrain, holds }: Domain): Wanted[] {
  return level.arenas.flatMap(({ left, right, bottom, top }): Wanted[] => {
    const middle = (left + right) / 2;
    const floor = terrain.floorUnder(middle, (bottom + top) / 2, 0);
    if (!holds(middle, floor)) return [];
    const isRoomy = (x: number) => [1, STALLS.height].every((up) => !terrain.isSolid(x, floor + up));
    const rows = multiples(-1, (right - left) / 2, STALLS_WIDTH).flatMap((out, row) =>
      SIDES.flatMap((side): Wanted[] => {
        const x = middle + side * (STALLS.aisle + out + STALLS_WIDTH / 2);
        return isRoomy(x) ? [{ kind: 'stalls', seed: row * 3 + side, place: vec(x, floor, STALLS.z) }] : [];
      }),
    );
    return [{ kind: 'organ', seed: 0, place: vec(middle, floor, ORGAN_Z) }, ...rows];
  });
}

export const APSE: Style = { ...GALLERIES, furnish: apse };
