// A level that stands over the clouds has no land. Its solids are walls, and all else goes by where the knight can be.
import type { Point } from '../../../../../core/geometry.ts';
import type { Level } from '../../../../level/level.ts';
import { type StyleName, styleAt } from '../../../../level/scenery.ts';
import { spaced } from '../../parts/joinery.ts';
import { cutIntoColumns, edgeOf, holds, type Slab } from '../../terrain/slabs.ts';
import type { Terrain } from '../../terrain/terrain.ts';

/** Somewhere that the knight can stand, climb or ride. */
export interface Perch extends Point {
  style: StyleName;
  isIndoors: boolean;
}

/** Metres that walls and towers run on under the level's frame. */
const FOOTINGS = 14;
const PERCH_GAP = 1.5;

const gradientOf = ({ left, right }: Slab, [from, to]: Slab['top']): number => (to - from) / (right - left);

const continues = (one: Slab, next: Slab): boolean =>
  one.right === next.left &&
  (['top', 'bottom'] as const).every(
    (edge) =>
      Math.abs(one[edge][1] - next[edge][0]) < 0.01 &&
      Math.abs(gradientOf(one, one[edge]) - gradientOf(next, next[edge])) < 0.01,
  );

/** A column ends at every corner in the level, however far above. This joins up what those have cut. */
function joined(slabs: readonly Slab[]): Slab[] {
  const whole: Slab[] = [];
  for (const slab of slabs) {
    const last = whole.findLast((other) => continues(other, slab));
    if (last) {
      const { right, top, bottom } = slab;
      Object.assign(last, { right, top: [last.top[0], top[1]], bottom: [last.bottom[0], bottom[1]] });
    } else whole.push({ ...slab });
  }
  return whole;
}

export const isLevel = ({ top }: Slab): boolean => Math.abs(top[1] - top[0]) < 0.02;

export class Castle {
  readonly slabs: Slab[];
  readonly perches: Perch[];
  /** The height at which everything ends, deep in the cloud. */
  readonly root: number;

  constructor(
    readonly level: Level,
    readonly terrain: Terrain,
  ) {
    const { solids, frame, oneWays, ladders, movers, lifts } = level;
    this.root = frame.bottom - FOOTINGS;
    this.slabs = joined(cutIntoColumns(solids).flatMap(({ slabs }) => slabs));
    for (const slab of this.slabs)
      if (Math.max(...slab.bottom) < frame.bottom + 0.1) slab.bottom = [this.root, this.root];
    const along = (from: Point, dx: number, dy: number) =>
      spaced(0, 1, PERCH_GAP / Math.max(0.1, Math.hypot(dx, dy))).map((t) => ({
        x: from.x + dx * t,
        y: from.y + dy * t,
      }));
    this.perches = [
      ...this.slabs.flatMap(({ left, right, top }) => along({ x: left, y: top[0] }, right - left, top[1] - top[0])),
      ...oneWays.flatMap(({ left, right, top }) => along({ x: left, y: top }, right - left, 0)),
      ...ladders.flatMap(({ left, bottom, top }) => along({ x: left, y: bottom }, 0, top - bottom)),
      ...[...movers, ...lifts].flatMap(({ left, right, top, dx, dy }) =>
        along({ x: (left + right) / 2, y: top }, dx, dy),
      ),
    ]
      .filter(({ y }) => y < frame.top - 1)
      .map(({ x, y }) => ({ x, y, style: this.styleOver(x, y), isIndoors: terrain.isIndoors(x, y + 0.5) }));
  }

  styleOver(x: number, floor: number): StyleName {
    return styleAt(this.level.scenery, { x, y: floor + 0.5 });
  }

  isSolid(x: number, y: number): boolean {
    return this.slabs.some((slab) => holds(slab, x, y));
  }

  /** The nearest floor under a point, or else the root. */
  floorUnder(x: number, y: number): number {
    const tops = this.slabs.flatMap((slab) => (x >= slab.left && x < slab.right ? edgeOf(slab, slab.top)(x) : []));
    return Math.max(this.root, ...tops.filter((top) => top <= y));
  }

  /** Whether a place is in the King's hall, whose floor is deeper than any other. */
  isInThroneRoom(x: number, floor: number): boolean {
    const holdsIt = this.level.arenas.some(({ left, right }) => x > left - 1 && x < right + 1);
    return holdsIt && this.styleOver(x, floor) === 'throne';
  }
}
