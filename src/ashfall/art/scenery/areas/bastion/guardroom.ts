// The garrison's rooms.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { DARKNESS } from '../../materials.ts';
import { archRing, outlineOf, piercedWall, tracery } from '../../parts/gothic.ts';
import { neighbours, spaced, spread } from '../../parts/joinery.ts';
import { masonry } from '../../parts/masonry.ts';
import type { Bay, Room } from '../../rooms/room.ts';
import { kingsBanner } from './banner.ts';
import { archUnder, wallOf } from './bays.ts';
import { ashlar } from './fortification.ts';
import { armoury } from './garrison.ts';
import { oreHeap } from './hoists/ore.ts';
import { girder } from './ironwork.ts';
import { ASHLAR, DARK_ASHLAR, FLAGSTONE } from './materials.ts';

const STOREY = 4.6;

const storeysOf = ({ height }: Bay) => neighbours(spaced(0, height, STOREY));
/** Each storey of each bay has a window, a stove or arms, in turn. */
const fixtureOf = ({ index, seed, buried }: Bay, storey: number) =>
  (['stove', buried ? 'arms' : 'window', 'arms', buried ? 'stove' : 'window'] as const)[(index + seed + storey) % 4];
const stovesOf = (bay: Bay) =>
  storeysOf(bay).flatMap(([floor], storey) => (fixtureOf(bay, storey) === 'stove' ? vec(0, floor + 1.5, 0.6) : []));

function stove(builder: MeshBuilder): void {
  const niche = { half: 0.6, sill: 0.9, spring: 1.7 };
  polygon(
    builder,
    outlineOf(niche).map((corner) => corner.setZ(0.11)),
    DARKNESS,
  );
  archRing(builder, niche, ASHLAR, [0.24, 0.6]);
  ashlar(builder, vec(-0.85, 0.85, 0.2), vec(0.85, 0.85, 0.2), [0.2, 0.7]);
  oreHeap(builder, vec(0, 0.95, 0.25), 0.48);
  for (const x of spread(-0.5, 0.5, 6)) girder(builder, vec(x, 0.9, 0.52), vec(x, 1.5, 0.56), 0.04);
}

export const GUARDROOM: Room = {
  bayWidth: 3.2,
  depth: 3.2,
  floor: FLAGSTONE,
  lining: DARK_ASHLAR,
  model(builder, bay) {
    storeysOf(bay).forEach(([floor, ceiling], storey) => {
      const height = ceiling - floor;
      const wall = { ...wallOf(bay, 0, height), material: DARK_ASHLAR };
      const fixture = fixtureOf(bay, storey);
      builder.at({ position: vec(0, floor) }, () => {
        const lancet = archUnder(height - 0.7, 0.55, 1.1);
        if (fixture === 'window') {
          piercedWall(builder, wall, lancet);
          archRing(builder, lancet, ASHLAR, [0.2, 0.4]);
          tracery(builder, lancet, ASHLAR);
        } else masonry(builder, wall);
        archRing(builder, archUnder(height, bay.width / 2, 0), ASHLAR, [0.3, 0.7]);
        if (fixture === 'stove') stove(builder);
        if (fixture !== 'arms') return;
        kingsBanner(builder, vec(0, Math.min(height - 0.8, 3.8), 0.3), 0.9, 2.2);
        if (storey === 0)
          builder.at({ position: vec(0, 0, 0.4), scale: 0.8 }, () =>
            armoury(builder.random).model(builder, { near: true, ground: () => 0 }),
          );
      });
    });
  },
  light(mount, bay) {
    for (const place of stovesOf(bay)) mount.lamp(vec(0, 0, 0.4).add(place), 5, 0.002, 'molten');
  },
  glows: (bay) => stovesOf(bay).map((place) => ({ kind: 'ember', place, power: 1.2 })),
};
