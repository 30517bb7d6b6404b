// The Quire, whose wall is far off.
import { vec } from '../../../kit/curves.ts';
import type { Random } from '../../../kit/random.ts';
import { SIDES } from '../../parts/joinery.ts';
import { CRYPT_PITCH } from '../../underground/crypt/arcade.ts';
import type { Bay, Lining, Motif } from '../../underground/lining.ts';
import { UNTIERED, WALL_Z } from './bays.ts';
import { CHARNEL, furnishCharnel } from './charnel.ts';
import { rib } from './giants.ts';
import { BASALT } from './materials.ts';
import { ashlarOf, chequer } from './reliquary.ts';

/** Metres of headroom under which a bay is only a passage to the apse. */
const APSE_HEIGHT = 7.5;
const LANCET = { half: 0.6, sill: 4.5, point: 11 };

function furnishApse(bay: Bay, random: Random): Motif {
  if (bay.headroom < APSE_HEIGHT) return furnishCharnel(bay, random);
  const { half, sill, point } = LANCET;
  return {
    opens: (wall, x, y) =>
      wall === 0
        ? Math.abs(x) < CRYPT_PITCH * (y > sill ? 0.9 : 0.52) && y > -1 && y < bay.headroom + 1
        : y > sill && Math.abs(x) < Math.min(half, (point - y) * 0.4),
    glows: [],
    model(builder) {
      for (const side of SIDES)
        rib(builder, [vec(side * 0.75, 0, -11), vec(side * 0.75, point - 2.5, -11), vec(0, point + 0.6, -11)], 0.16);
    },
  };
}

const basalt = ashlarOf(BASALT);

export const QUIRE: Lining = {
  ...CHARNEL,
  tierHeight: UNTIERED,
  walls: [WALL_Z, -11.3],
  lay: (builder, cell, relief) => (relief.jamb > 0 && relief.shade === 1 ? CHARNEL.lay : basalt)(builder, cell, relief),
  pave: chequer,
  hang: () => {},
  // Its stair is the way on.
  choke: undefined,
  furnish: furnishApse,
};
