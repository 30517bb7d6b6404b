// The King's hall: broken walls, open to the sky, to either side of the hearth.
import { vec } from '../../../kit/curves.ts';
import { rock } from '../../../kit/hewn.ts';
import { archRing, column, haunch, pinnacle, tracery } from '../../parts/gothic.ts';
import { lengthsOf, neighbours, SIDES } from '../../parts/joinery.ts';
import { edifice, type Fitting, type Piece } from '../../pieces/piece.ts';
import { multiples } from '../../terrain/profile.ts';
import { kingsBanner } from './banner.ts';
import type { Castle } from './castle.ts';
import { courtier } from './courtiers.ts';
import { hoar, icicles } from './frost.ts';
import { BREAST, GREAT_HEARTH } from './hearth.ts';
import { FROST, RIMED_STONE } from './materials.ts';
import { THRONE_ROOM_BACK } from './walks.ts';

const BAY = 3.8;

/** A window with nothing over it. The further from the fire, the thicker the ice. */
const ruinedBay = (side: number, rank: number): Piece =>
  edifice((builder) => {
    const half = BAY / 2;
    const lancet = { half: half - 0.3, sill: 0, spring: 3.6 - rank * 0.4 };
    const pier = vec(side * half);
    archRing(builder, lancet, RIMED_STONE, [0.26, 0.5]);
    if (rank % 2 === 0) tracery(builder, lancet, RIMED_STONE);
    lengthsOf(RIMED_STONE)(builder, vec(-half, 0.25), vec(half, 0.25), 0.5);
    column(builder, pier, RIMED_STONE, { height: 5.4, radius: 0.3 });
    pinnacle(builder, vec(pier.x, 5.4), RIMED_STONE, 2.8);
    builder.detail(() => {
      kingsBanner(builder, vec(pier.x, 5, 0.5), 0.9, 3);
      hoar(builder, vec(pier.x, 0, 0.5), 0.8 + rank * 0.4);
      for (const [from, to] of SIDES.flatMap((limb) => neighbours(haunch(lancet, limb))))
        icicles(builder, from, to, 0.6 + rank * 0.5);
      rock(builder, vec(0, 0, 0.3), FROST, { size: vec(half, 0.3, 0.7), round: 1, columns: 8 });
      for (const x of [-0.8, 0.6])
        courtier(builder, vec(x, 0, 1.2), (-side * Math.PI) / 2, x < 0 ? 'kneeling' : 'bowing');
    });
  });

export function fitThroneRooms(castle: Castle): Fitting[] {
  return castle.level.arenas.flatMap(({ left, right, bottom, top }): Fitting[] => {
    const middle = (left + right) / 2;
    const floor = castle.floorUnder(middle, (bottom + top) / 2);
    if (!castle.isInThroneRoom(middle, floor)) return [];
    const z = THRONE_ROOM_BACK + 0.2;
    const bays = multiples(-1, (right - left) / 2 - BREAST - BAY / 2, BAY).flatMap((out, rank) =>
      SIDES.map((side) => ({
        foot: vec(middle + side * (BREAST + out + BAY / 2), floor, z),
        piece: ruinedBay(side, rank),
      })),
    );
    return [{ foot: vec(middle, floor, z - 0.6), piece: GREAT_HEARTH }, ...bays];
  });
}
