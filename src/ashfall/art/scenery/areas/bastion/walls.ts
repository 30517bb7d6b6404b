// The faces, ends and undersides of a castle's solids.
import type { MeshBuilder } from '../../../kit/builder.ts';
import { vec } from '../../../kit/curves.ts';
import { polygon } from '../../../kit/surfaces.ts';
import { archRing, column, soffit } from '../../parts/gothic.ts';
import { lengthsOf, neighbours, SIDES, spaced, spread } from '../../parts/joinery.ts';
import { levelAt, masonry } from '../../parts/masonry.ts';
import { type Face, frontOf } from '../../structures/part.ts';
import type { Stretch } from '../../styles/style.ts';
import type { Zoning } from '../../styles/zoning.ts';
import { multiples } from '../../terrain/profile.ts';
import { middleOf, type Slab, trimmed } from '../../terrain/slabs.ts';
import { WAY } from '../../terrain/terrain.ts';
import { kingsBanner } from './banner.ts';
import type { Castle } from './castle.ts';
import { arrowSlit, ashlar, blackStone } from './fortification.ts';
import { icicles } from './frost.ts';
import { ASHLAR, BLACK_STONE, DRESSED } from './materials.ts';
import { isStair, layWalk, ROOM_BACK } from './walks.ts';

/** Metres between buttresses, which hide the joints between bays. It divides a chunk. */
const BAY = 6;
const STOREY = 5;
const COURSE = 0.5;
const ARCADE_Z = WAY.back + 0.3;

const wall = (builder: MeshBuilder, face: Face) => masonry(builder, { ...face, course: COURSE, material: BLACK_STONE });

/** Corbels under the walk, and a string course, slits and banners for each storey below. */
function adorn(builder: MeshBuilder, { left, right, top, bottom }: Face): void {
  const { random } = builder;
  const middle = (left + right) / 2;
  const [high, low] = [Math.min(top(left), top(right)), Math.max(bottom(left), bottom(right))];
  if (top(middle) - bottom(middle) > 0.75) {
    for (const x of multiples(left + 0.1, right - 0.1, 0.75)) {
      ashlar(builder, vec(x, top(x) - 0.5), vec(x, top(x) - 0.24), [0.24, 0.3]);
      ashlar(builder, vec(x, top(x) - 0.72), vec(x, top(x) - 0.5), [0.18, 0.2]);
    }
  }
  if (left % BAY === 0 && high - low > 2.5)
    blackStone(builder, vec(left, low), vec(left, top(left) - 0.8), [0.7, 0.42]);
  for (const y of multiples(low + 1, high - 3.2, STOREY)) {
    ashlar(builder, vec(left, y), vec(right, y), [0.18, 0.26]);
    if (right - left < 1.8) continue;
    if (random.chance(0.3)) kingsBanner(builder, vec(middle, y + 2.6, 0.22), 0.9, 2.4);
    else arrowSlit(builder, vec(middle, y + 1.6), random.chance(0.6));
  }
}

/** Whatever part of an end no other solid stands against. */
function closeEnd(builder: MeshBuilder, castle: Castle, slab: Slab, end: number): void {
  const side = SIDES[end];
  const x = end ? slab.right : slab.left;
  const [bottom, top] = [slab.bottom[end], slab.top[end]];
  const stops = castle.slabs
    .filter((other) => (end ? other.left : other.right) === x)
    .flatMap((other) => [other.bottom[1 - end], other.top[1 - end]])
    .filter((y) => y > bottom && y < top);
  const half = (WAY.front - WAY.back) / 2;
  for (const [low, high] of neighbours([bottom, ...stops.sort((one, other) => one - other), top])) {
    if (high - low < 0.1 || castle.isSolid(x + side * 0.01, (low + high) / 2)) continue;
    builder.at({ position: vec(x - side * 0.07, 0, WAY.back + half), rotation: [0, (side * Math.PI) / 2] }, () => {
      wall(builder, { left: -half, right: half, bottom: levelAt(low), top: levelAt(high - 0.04) });
      if (high === top) lengthsOf(DRESSED)(builder, vec(-half, top - 0.12), vec(half, top - 0.12), 0.2);
    });
    builder.detail(() => {
      for (const [i, y] of multiples(low + 0.3, high - 0.5, COURSE).entries()) {
        const corner = vec(x, y, WAY.front - 0.03);
        ashlar(builder, corner, vec(-side * (i % 2 ? 0.3 : 0.5)).add(corner), [COURSE - 0.06, 0.28]);
      }
    });
  }
}

/** Pointed arches behind the way, on columns that go down to the next floor. With none near, they end in pendants. */
function arcade(builder: MeshBuilder, castle: Castle, { left, right, bottom }: Face): void {
  for (const [from, to] of neighbours(spaced(left, right, 3))) {
    const [x, half] = [(from + to) / 2, (to - from) / 2];
    const ceiling = Math.min(bottom(from), bottom(to));
    const floor = castle.floorUnder(x, ceiling - 0.1);
    const spring = ceiling - half * 1.8;
    if (half < 0.6 || spring < floor + 0.4) continue;
    const arch = { half, sill: spring, spring };
    builder.at({ position: vec(x, 0, ARCADE_Z) }, () => {
      for (const [start, end] of neighbours(spread(-half, half, 7)))
        wall(builder, { left: start, right: end, bottom: (at) => soffit(arch, at), top: (at) => bottom(x + at) });
      archRing(builder, arch, ASHLAR, [0.2, 0.45]);
    });
    for (const foot of [from + 0.1, to - 0.1].map((at) => vec(at, castle.floorUnder(at, spring), ARCADE_Z))) {
      if (spring - foot.y < STOREY) column(builder, foot, ASHLAR, { height: spring - foot.y, radius: 0.15 });
      else ashlar(builder, vec(foot.x, spring - 0.6, foot.z), foot.setY(spring), 0.34);
    }
  }
}

function underside(builder: MeshBuilder, castle: Castle, face: Face): void {
  const { left, right, bottom } = face;
  const middle = (left + right) / 2;
  if (bottom(middle) <= castle.root) return;
  const isIndoors = castle.terrain.isIndoors(middle, bottom(middle) - 0.5);
  const back = isIndoors ? ROOM_BACK : WAY.back;
  const corner = (x: number, z: number) => vec(x, bottom(x), z);
  const outline = [corner(left, back), corner(right, back), corner(right, WAY.front), corner(left, WAY.front)];
  polygon(builder, outline, BLACK_STONE);
  if (!isIndoors) arcade(builder, castle, face);
  if (castle.styleOver(middle, bottom(middle) - 1) === 'court')
    builder.detail(() => icicles(builder, corner(left, -0.9), corner(right, -0.9), 1.1));
}

/** The solids of one chunk. */
export function raiseCastle(builder: MeshBuilder, castle: Castle, zoning: Zoning, stretch: Stretch): void {
  for (const slab of castle.slabs) {
    const [left, right] = [Math.max(slab.left, stretch.left), Math.min(slab.right, stretch.right)];
    if (left >= right) continue;
    for (const [from, to] of neighbours([left, ...multiples(left, right, BAY), right])) {
      const bay = trimmed(slab, from, to);
      const face = frontOf(bay);
      const sunk = isStair(bay) ? 0.15 : 0.04;
      builder.at({ position: vec(0, 0, WAY.front - 0.06) }, () => {
        wall(builder, { ...face, top: (x) => Math.max(face.bottom(x), face.top(x) - sunk) });
        builder.detail(() => adorn(builder, face));
      });
      layWalk(builder, castle, bay, zoning.at((from + to) / 2, middleOf(bay.top)).walling);
      underside(builder, castle, face);
    }
    if (left === slab.left) closeEnd(builder, castle, slab, 0);
    if (right === slab.right) closeEnd(builder, castle, slab, 1);
  }
}
