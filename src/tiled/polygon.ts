interface Point {
  x: number;
  y: number;
}

const MOST_CORNERS = 1000;

/** Positive for corners that run counter-clockwise with y up. */
export const twiceArea = (points: readonly Point[]): number =>
  points.reduce((sum, point, i) => sum + turn(points[0], point, points[(i + 1) % points.length]), 0);

/** Why a polygon does not enclose one plain region, if it does not. */
export function polygonFault(points: readonly Point[]): string | undefined {
  if (points.length > MOST_CORNERS) return `has ${points.length} corners; the limit is ${MOST_CORNERS}`;
  const sides = points.map((from, i) => [from, points[(i + 1) % points.length]]);
  const straddles = ([a, b]: Point[], [c, d]: Point[]) => turn(a, b, c) * turn(a, b, d) < 0;
  const crossed = sides.find((side) => sides.some((other) => straddles(side, other) && straddles(other, side)));
  if (crossed) return `its outline crosses itself after the corner at ${crossed[0].x},${crossed[0].y}`;
  return twiceArea(points) === 0 ? 'its outline encloses nothing' : undefined;
}

const turn = (a: Point, b: Point, c: Point): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
