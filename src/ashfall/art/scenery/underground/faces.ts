// The ceilings and side walls of the hollows, which run from the section back to the haze.
import { Matrix4, type Vector3 } from 'three';
import type { Box } from '../../../../core/geometry.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { grid } from '../../kit/surfaces.ts';
import { lengthsOf, neighbours, spaced } from '../parts/joinery.ts';
import { ASIDE, ascending, type Cliff, multiples } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import { cellsIn } from './bond.ts';
import type { Caves } from './caves.ts';
import type { Run } from './hollows.ts';
import { HAZE_Z, type Lining, type StairHead } from './lining.ts';
import { scaled } from './walls.ts';

/** The near part of a face has stones of the usual size, and the far part larger ones. */
const REACHES = [
  { front: WAY.front, back: WAY.back - 0.6, scale: 1 },
  { front: WAY.back - 0.6, back: -9, scale: 2 },
];
/** Metres that a face is set back, so that its stones stand out to about where it collides. */
const INSET = 0.12;
/** Metres: anything wider between two cliffs is no shaft. */
const WIDEST_SHAFT = 6.5;
const RING_GAP = 1.5;
const HANGING_GAP = 1.3;
/** Metres to the side within which nothing hangs in front of what is climbed. */
const CLIMBING_ROOM = 2.2;
/** Metres: a stair rises this much over its last `run`. Heights within `slack` are the same. */
const STAIR = { run: 6, rise: 1.5, slack: 0.05 };

/** Lines a straight edge that has its air to the left, as seen from `from`. */
export function lineEdge(builder: MeshBuilder, lining: Lining, from: Vector3, to: Vector3): void {
  const length = from.distanceTo(to);
  const along = to.clone().sub(from).normalize();
  const out = vec(-along.y, along.x);
  const frame = new Matrix4()
    .makeBasis(vec(0, 0, 1), along, out)
    .setPosition(from.clone().addScaledVector(out, -INSET));
  builder.within(frame, () => {
    const sheet = (u: number, v: number) => vec(HAZE_Z + u * (WAY.front - 0.1 - HAZE_Z), v * (length + 0.2) - 0.1);
    grid(builder, sheet, lining.bedrock, { columns: 3, rows: Math.ceil(length / 2) });
    builder.detail(() => {
      for (const { front, back, scale } of REACHES) {
        const region = (z: number, y: number) => z < WAY.front && y > -0.1 && y < length - 0.03;
        const bond = scaled(lining.bond, scale, Math.round(from.x + from.y));
        const box = { left: back, right: front === WAY.front ? front + bond.length : front, bottom: 0, top: length };
        for (const cell of cellsIn(bond, box, region))
          lining.lay(builder, cell, { height: 0.4 * scale, jamb: 0, shade: 0.9 });
      }
    });
  });
}

/** The straight pieces of a run between two x, each short enough to lie in one district. */
export function edgesOf({ left, right, profile }: Run, box: Pick<Box, 'left' | 'right'>): [Vector3, Vector3][] {
  const from = Math.max(left, box.left);
  const to = Math.min(right, box.right);
  if (to <= from) return [];
  const stops = ascending([from, ...profile.bends(from, to), ...multiples(from, to, 4), to]);
  return neighbours(stops.map((x) => vec(x, profile.at(x))));
}

export const liningAlong = (caves: Caves, [from, to]: readonly Vector3[]): Lining | undefined =>
  caves.liningAt((from.x + to.x) / 2, (from.y + to.y) / 2);

function isClimbedNear({ level }: Caves, x: number, floor: number, ceiling: number): boolean {
  const swept = level.movers.map(({ left, right, bottom, top, dx, dy }) => ({
    left: left + Math.min(0, dx),
    right: right + Math.max(0, dx),
    bottom: bottom + Math.min(0, dy),
    top: top + Math.max(0, dy),
  }));
  return [...level.ladders, ...level.oneWays, ...swept].some(
    (box) => box.left < x + CLIMBING_ROOM && box.right > x - CLIMBING_ROOM && box.bottom < ceiling && box.top > floor,
  );
}

export function lineCeiling(builder: MeshBuilder, caves: Caves, run: Run, box: Box): void {
  for (const [west, east] of edgesOf(run, box)) {
    const lining = liningAlong(caves, [west, east]);
    if (!lining) continue;
    lineEdge(builder, lining, east, west);
    for (const x of multiples(west.x, east.x, HANGING_GAP)) {
      const ceiling = run.profile.at(x);
      if (caves.terrain.isIndoors(x, ceiling - 1)) continue;
      const floors = [0, -CLIMBING_ROOM, CLIMBING_ROOM].map(
        (aside) => caves.hollows.spanAt(x + aside, run.profile.at(x + aside) - 0.1)?.floor ?? -Infinity,
      );
      const floor = Math.max(...floors);
      const isInland = x > run.left + CLIMBING_ROOM && x < run.right - CLIMBING_ROOM;
      const frames = isInland && !isClimbedNear(caves, x, floor, ceiling);
      builder.detail(() => lining.hang(builder, { x, floor, ceiling, frames }));
    }
  }
}

/** How wide the shaft is that has a cliff for its left side, or 0 where it is no shaft. */
export function shaftWidth({ hollows }: Caves, { x, facing }: Cliff, y: number): number {
  const width = facing > 0 ? hollows.roomBeside({ x, y }, 1, WIDEST_SHAFT) : 0;
  const span = hollows.spanAt(x + width / 2, y);
  return span && width < WIDEST_SHAFT && span.ceiling - span.floor > width * 1.5 ? width : 0;
}

/** Nothing, unless the cliff closes a passage whose floor climbs to it with no step. */
export function stairHeadAt({ hollows }: Caves, cliff: Cliff): StairHead | undefined {
  const { x, facing, bottom, top } = cliff;
  const span = hollows.spanAt(x + facing * ASIDE, (bottom + top) / 2);
  const run = hollows.floors.find(
    ({ left, right, profile }) => (facing > 0 ? left : right) === x && Math.abs(profile.at(x) - bottom) < STAIR.slack,
  );
  if (!span || !run || span.ceiling > top + STAIR.slack || run.right - run.left < STAIR.run) return undefined;
  const floor = (out: number) => run.profile.at(x + facing * out);
  return bottom - floor(STAIR.run) > STAIR.rise ? { ...cliff, floor } : undefined;
}

export function lineCliff(builder: MeshBuilder, caves: Caves, cliff: Cliff): void {
  const { x, facing, bottom } = cliff;
  const top = Math.min(cliff.top, caves.crustAt(x + facing * 0.1));
  if (top <= bottom) return;
  const head = stairHeadAt(caves, cliff);
  if (head) builder.detail(() => caves.liningAt(x + facing * 0.1, bottom + 1)?.choke?.(builder, head));
  for (const [low, high] of neighbours(spaced(bottom, top, 5))) {
    const lining = caves.liningAt(x + facing * 0.1, (low + high) / 2);
    if (!lining) continue;
    const [from, to] = facing > 0 ? [high, low] : [low, high];
    lineEdge(builder, lining, vec(x, from), vec(x, to));
    builder.detail(() => {
      for (const y of multiples(low, high, RING_GAP)) {
        const width = shaftWidth(caves, cliff, y);
        if (width > 0) lining.ring(builder, { left: x, right: x + width, y });
      }
      const isLedge = high === cliff.top && !caves.hollows.isRock(x - facing * 0.1, high + 0.3);
      if (!isLedge) return;
      for (const ends of neighbours(spaced(WAY.front + 0.1, WAY.back, 0.65))) {
        const [near, far] = ends.map((z, end) => vec(x - facing * 0.16, high - 0.085, z + (end - 0.5) * 0.03));
        lengthsOf(lining.lip)(builder, near, far, [0.42, 0.22]);
      }
    });
  }
}
