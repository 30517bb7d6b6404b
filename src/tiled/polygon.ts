import type { Point } from './map.ts';

/** Positive for corners that run counter-clockwise with y up. */
export const twiceArea = (points: readonly Point[]): number =>
  points.reduce((sum, point, i) => sum + turn(points[0], point, points[(i + 1) % points.length]), 0);

/** Why a polygon does not enclose one plain region, if it does not. */
export function polygonFault(points: readonly Point[]): string | undefined {
  for (let i = 0; i < points.length; i++) {
    const from = points[i];
    const to = points[(i + 1) % points.length];
    for (let later = i + 2; later < points.length; later++) {
      const start = points[later];
      const end = points[(later + 1) % points.length];
      if (turn(from, to, start) * turn(from, to, end) < 0 && turn(start, end, from) * turn(start, end, to) < 0)
        return `its outline crosses itself after the corner at ${from.x},${from.y}`;
    }
  }
  return twiceArea(points) === 0 ? 'its outline encloses nothing' : undefined;
}

/** How many parts come of cutting a polygon at the x of each corner. Each part lies between two of its sides. */
export function stripCount(points: readonly Point[]): number {
  const cuts = [...new Set(points.map((point) => point.x))].sort((a, b) => a - b);
  const rankOf = new Map(cuts.map((x, rank) => [x, rank]));
  const ranks = points.map((point) => rankOf.get(point.x) ?? 0);
  return ranks.reduce((sum, rank, i) => sum + Math.abs(rank - ranks[(i + 1) % ranks.length]), 0) / 2;
}

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
