// Moves that follow the ground: over small steps, up and down slopes, and off those too steep to stand on.

import { AIR, type Body, SKIN } from './body.ts';
import type { Solid } from './solid.ts';
import { SLACK, sweepX, sweepY } from './sweep.ts';
import type { Terrain } from './terrain.ts';

/** Rise over run where a body rests on a solid: 0 when the solid's peak is under the flat of its feet. */
function gradientUnder(body: Body, solid: Solid): number {
  const gradient = solid.slant?.top.gradient ?? 0;
  const onSlope =
    gradient > 0 ? body.x + body.halfWidth < solid.right - SKIN : body.x - body.halfWidth > solid.left + SKIN;
  return onSlope ? gradient : 0;
}

const tooSteep = (terrain: Terrain, body: Body, solid: Solid): boolean =>
  Math.abs(gradientUnder(body, solid)) > terrain.steepest;

/** Moves sideways, going up by at most `rise` to get past what is in the way. Returns what stopped it. */
export function stepOver(terrain: Terrain, body: Body, dx: number, rise: number): Solid | undefined {
  const goal = body.x + dx;
  const wall = sweepX(terrain, body, dx);
  if (!wall || rise === 0) return wall;

  const { x, y } = body;
  sweepY(terrain, body, rise + SKIN);
  const nextWall = sweepX(terrain, body, goal - x);
  const floor = sweepY(terrain, body, y - body.y);
  if (body.x !== x && !(floor && tooSteep(terrain, body, floor))) return nextWall;
  body.x = x;
  body.y = y;
  return wall;
}

/** Moves sideways, riding up any slope that can be stood on. Returns what stopped it. */
export const moveAcross = (terrain: Terrain, body: Body, dx: number): Solid | undefined =>
  stepOver(terrain, body, dx, Math.abs(dx) * terrain.steepest);

/** Keeps a body that has walked `distance` on ground that falls away no faster than a slope may. Sets `ground`. */
export function followGround(terrain: Terrain, body: Body, distance: number): void {
  const { y } = body;
  const floor = sweepY(terrain, body, -Math.abs(distance) * terrain.steepest - SLACK);
  body.ground = floor && !tooSteep(terrain, body, floor) ? floor.index : AIR;
  if (body.ground === AIR) body.y = y;
}

/**
 * Moves down, sliding along slopes that are too steep. Sets `ground`, and returns the way it slid: -1, 1, or 0 for a
 * free fall. A body wedged at the foot of a steep slope counts as standing, or it could never jump out.
 */
export function descend(terrain: Terrain, body: Body, distance: number): number {
  const goal = body.y - distance;
  const floor = sweepY(terrain, body, -distance);
  body.ground = floor?.index ?? AIR;
  if (!floor || !tooSteep(terrain, body, floor)) return 0;

  const gradient = gradientUnder(body, floor);
  const wedged = sweepX(terrain, body, (goal - body.y) / gradient);
  const below = sweepY(terrain, body, Math.min(0, goal - body.y));
  body.ground = below && (wedged || !tooSteep(terrain, body, below)) ? below.index : AIR;
  return gradient > 0 ? -1 : 1;
}
