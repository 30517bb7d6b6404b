import type { Point } from '../../../core/geometry.ts';

function heading(from: Point, to: Point): Point {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

/** The mitred quads between a path and the same path moved to its right. A path that ends on its start is a loop. */
export function ribbon(line: Point[], width: number): Point[][] {
  const loops = line[0] === line.at(-1);
  const moved = line.map((point, i) => {
    const into = heading(line[i - 1] ?? (loops ? line[line.length - 2] : point), point);
    const onward = heading(point, line[i + 1] ?? (loops ? line[1] : point));
    const mitre = width / (1 + into.x * onward.x + into.y * onward.y);
    return { x: point.x + (into.y + onward.y) * mitre, y: point.y - (into.x + onward.x) * mitre };
  });
  return line.slice(1).map((to, i) => [line[i], to, moved[i + 1], moved[i]]);
}
