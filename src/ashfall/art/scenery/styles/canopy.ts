// The treetops. The floor under them is the wood's; all else is fitted to the places where the knight can be.
import type { Point } from '../../../../core/geometry.ts';
import { styleAt } from '../../../level/scenery.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { hash } from '../../kit/noise.ts';
import { farGiant } from '../areas/thornwood/giants.ts';
import { heap } from '../areas/thornwood/leafage.ts';
import { CROWNS } from '../areas/thornwood/materials.ts';
import { laneAt, stopsIn } from '../chunks.ts';
import { spaced } from '../parts/joinery.ts';
import { edgeOf } from '../terrain/slabs.ts';
import type { Domain, Stretch, Style, Wanted } from './style.ts';
import { WOOD } from './wood.ts';

/** Giants, `pitch` metres apart, whose crowns are `over` the highest perch in sight. The far ones let the sky in. */
const NEAR_RANKS = [
  { z: -6.8, pitch: 12, over: [7, 10] },
  { z: -11, pitch: 10, over: [3, 11] },
] as const;
const FAR_RANKS = [
  { z: -16.5, pitch: 10, over: [-7, 9] },
  { z: -24, pitch: 8, over: [-11, 4] },
  { z: -33, pitch: 7, over: [-14, 0] },
] as const;
/** Metres between two of a kind, and where each is from its perch. */
const ORNAMENTS = [
  { kind: 'lookout', apart: 27, offset: vec(3, 0.6, -8.2) },
  { kind: 'hungLantern', apart: 11, offset: vec(1.5, 2.7, -2) },
] as const;
/** Leaves in front of the way keep this far from any other place that the knight can be. */
const FRINGE = { z: 2.4, drop: 0.55, across: 5, below: 6 };

/** Points all along whatever can be stood on or climbed over the land. */
function perchesOf({ level, terrain }: Domain): Point[] {
  const slabs = terrain.structures.flatMap((structure) => (structure.build === 'trunk' ? [] : structure.slabs));
  return [
    ...slabs.flatMap((slab) => spaced(slab.left, slab.right, 2).map((x) => ({ x, y: edgeOf(slab, slab.top)(x) }))),
    ...level.oneWays.flatMap(({ left, right, top }) => spaced(left, right, 2).map((x) => ({ x, y: top }))),
    ...level.ladders.flatMap(({ left, bottom, top }) => spaced(bottom, top, 2).map((y) => ({ x: left, y }))),
    ...level.movers.flatMap(({ left, top, dx, dy }) =>
      spaced(0, 1, 0.2).map((t) => ({ x: left + dx * t, y: top + dy * t })),
    ),
  ];
}

const ownPerches = (domain: Domain): Point[] => perchesOf(domain).filter(({ x, y }) => domain.holds(x, y));

/** The crowns of one rank between two x. The glade is left open. */
function crownsOf(domain: Domain, rank: (typeof NEAR_RANKS | typeof FAR_RANKS)[number], from: number, to: number) {
  const { z, pitch, over } = rank;
  const perches = ownPerches(domain);
  return stopsIn(from, to, pitch).flatMap((stop) => {
    const chance = (salt: number) => hash(stop, pitch, salt);
    const x = stop + (chance(1) - 0.5) * pitch * 0.6;
    const inSight = perches.filter((perch) => Math.abs(perch.x - x) < 8 - z * 0.6);
    const ground = domain.terrain.heightAt(x, z);
    const y = Math.max(...inSight.map((perch) => perch.y)) + over[0] + chance(2) * (over[1] - over[0]);
    const isGlade = styleAt(domain.level.scenery, { x, y: ground + 1 }) === 'heartwood';
    return inSight.length === 0 || isGlade ? [] : vec(x, Math.max(y, ground + 10), z + chance(3) - 0.5);
  });
}

function ornaments(domain: Domain): Wanted[] {
  const perches = ownPerches(domain).sort((one, other) => one.x - other.x);
  return ORNAMENTS.flatMap(({ kind, apart, offset }) => {
    const taken = domain.level.scenery.setPieces.filter((piece) => piece.kind === kind).map(({ x, y }) => vec(x, y));
    return perches.flatMap(({ x, y }, seed) => {
      const place = vec(x, y).add(offset);
      const crowds = (other: Point) =>
        Math.hypot(other.x - place.x, (other.y - place.y) * (kind === 'lookout' ? 0 : 1.6)) < apart;
      if (taken.some(crowds)) return [];
      taken.push(place);
      return { kind, seed, place };
    });
  });
}

function furnish(domain: Domain): Wanted[] {
  const { level, terrain, holds } = domain;
  const { frame, wayshrines, inscriptions, smiths, people } = level;
  const landings = [...wayshrines, ...inscriptions, ...smiths, ...people]
    .filter(({ x, y }) => holds(x, y) && y > terrain.surface.at(x) + 1)
    .map(({ x, y }): Wanted => ({ kind: 'landing', seed: 0, place: vec(x, y, -1.6) }));
  const hung = ornaments(domain);
  const lookouts = [...hung, ...level.scenery.setPieces.map(({ kind, x }) => ({ kind, place: vec(x) }))].filter(
    ({ kind }) => kind === 'lookout',
  );
  const giants = NEAR_RANKS.flatMap((rank) => crownsOf(domain, rank, frame.left - 12, frame.right + 12))
    .filter(({ x }) => lookouts.every(({ place }) => Math.abs(place.x - x) > 5))
    .map((place, seed): Wanted => ({ kind: 'giant', seed, place }));
  return [...landings, ...hung, ...giants];
}

/** Dark leaves along the foot of the picture. */
function fringe(builder: MeshBuilder, domain: Domain, { left, right }: Stretch): void {
  const { random } = builder;
  const perches = perchesOf(domain);
  for (const { x, y } of ownPerches(domain)) {
    const isBelow = (other: Point) =>
      Math.abs(other.x - x) < FRINGE.across && other.y < y - 0.7 && other.y > y - FRINGE.below;
    if (x < left || x >= right || !random.chance(0.4) || perches.some(isBelow)) continue;
    if (y - domain.terrain.surface.at(x) < FRINGE.below) continue;
    heap(builder, vec(x, y - FRINGE.drop, FRINGE.z + random.jitter(0.3)), CROWNS[2], { radius: 0.95, sprays: 34 });
  }
}

export const CANOPY: Style = {
  ...WOOD,
  furnish,
  backdrop(builder, domain, stretch) {
    const { lane, left, right } = stretch;
    WOOD.backdrop?.(builder, domain, stretch);
    if (lane === 'street') fringe(builder, domain, stretch);
    for (const rank of FAR_RANKS.filter(({ z }) => laneAt(z) === lane)) {
      for (const { x, y, z } of crownsOf(domain, rank, left, right)) {
        const position = vec(x, domain.terrain.heightAt(x, z), z);
        builder.at({ position }, () => farGiant(builder, y - position.y));
      }
    }
  },
};
