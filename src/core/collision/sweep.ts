// A body moves along one axis at a time, and stops touching the first solid in its way, which is returned.

import { type Body, overlapsAcross, overlapsInHeight, SKIN } from './body.ts';
import type { Solid } from './solid.ts';
import type { Terrain } from './terrain.ts';

/** How far past a surface a body may be and still count as outside it. Well above `SKIN`, and far too small to see. */
export const SLACK = SKIN * 100;

export function sweepX(terrain: Terrain, body: Body, dx: number): Solid | undefined {
  if (Math.abs(dx) > terrain.stride) return inParts(sweepX, terrain, body, dx);
  const side = dx < 0 ? -1 : 1;
  const near = terrain.near(body.x, body.y);
  let to = body.x + dx;
  let hit: Solid | undefined;
  for (let i = 0; i < near.length; i++) {
    const solid = near[i];
    if (!overlapsInHeight(body, solid) || solid.oneWay || !solid.present) continue;
    const face = solid.sideBetween(-side, body.y, body.y + body.height);
    const stop = face - side * body.halfWidth;
    if ((face - body.x) * side < 0 || (to - stop) * side <= 0) continue;
    to = stop;
    hit = solid;
  }
  body.x = to;
  return hit;
}

export function sweepY(terrain: Terrain, body: Body, dy: number): Solid | undefined {
  if (Math.abs(dy) > terrain.stride) return inParts(sweepY, terrain, body, dy);
  const near = terrain.near(body.x, body.y);
  const left = body.x - body.halfWidth;
  const right = body.x + body.halfWidth;
  let to = body.y + dy;
  let hit: Solid | undefined;
  for (let i = 0; i < near.length; i++) {
    const solid = near[i];
    if (!overlapsAcross(body, solid) || !solid.present) continue;
    if (dy > 0) {
      const stop = solid.bottomBetween(left, right) - body.height;
      if (solid.oneWay || stop < body.y - SLACK || stop >= to) continue;
      to = stop;
    } else {
      const stop = solid.topBetween(left, right);
      // On a tie the first wins, but a solid beats a one-way, which must not be taken for a hole in the floor.
      if (stop > body.y + SLACK || stop < to || (stop === to && hit && (solid.oneWay || !hit.oneWay))) continue;
      to = stop;
    }
    hit = solid;
  }
  body.y = to;
  return hit;
}

function inParts(sweep: typeof sweepX, terrain: Terrain, body: Body, distance: number): Solid | undefined {
  return sweep(terrain, body, distance / 2) ?? sweep(terrain, body, distance / 2);
}
