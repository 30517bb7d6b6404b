// Questions about the terrain, and the placing of bodies in it.

import type { Point } from '../geometry.ts';
import { AIR, type Body, overlaps, type Size, SKIN } from './body.ts';
import type { Solid } from './solid.ts';
import { SLACK, sweepX, sweepY } from './sweep.ts';
import type { Terrain } from './terrain.ts';

export function insideSolid(terrain: Terrain, body: Body): boolean {
  const left = body.x - body.halfWidth + SKIN;
  const right = body.x + body.halfWidth - SKIN;
  return terrain
    .near(body.x, body.y)
    .some(
      (solid) =>
        solid.present &&
        !solid.oneWay &&
        overlaps(body, solid) &&
        solid.topBetween(left, right) > body.y + SLACK &&
        solid.bottomBetween(left, right) < body.y + body.height - SLACK,
    );
}

/** The solid that would stop the body from moving this far sideways, if any. */
export function wallWithin(terrain: Terrain, body: Body, dx: number): Solid | undefined {
  const { x } = body;
  const wall = sweepX(terrain, body, dx);
  body.x = x;
  return wall;
}

const speck = (x: number, y: number): Body => ({ x, y, halfWidth: SLACK, height: SLACK, ground: AIR });

/** The height of the first surface, one-ways included, at most `depth` below a point. */
export function groundBelow(terrain: Terrain, x: number, y: number, depth: number): number | undefined {
  const probe = speck(x, y);
  return sweepY(terrain, probe, -depth) && probe.y;
}

/** Whether nothing solid lies between two x at one height. */
export const clearAcross = (terrain: Terrain, fromX: number, toX: number, y: number): boolean =>
  !sweepX(terrain, speck(fromX, y), toX - fromX);

/** Whether nothing solid lies between a point and a greater height. One-ways are no obstacle. */
export const clearAbove = (terrain: Terrain, x: number, fromY: number, toY: number): boolean =>
  toY <= fromY || !sweepY(terrain, speck(x, fromY), toY - fromY);

/**
 * Where a body put at a point really starts. Points placed by hand sink a little into the floor, and on a slope a
 * corner of the body does, so it is raised by up to half its height. Undefined if that does not free it.
 */
export function freePlace(terrain: Terrain, { x, y }: Point, size: Size): Point | undefined {
  const body = { x, y, halfWidth: size.halfWidth, height: size.height, ground: AIR };
  const tries = 16;
  for (let i = 0; i <= tries; i++) {
    body.y = y + (size.height / 2) * (i / tries);
    if (insideSolid(terrain, body)) continue;
    sweepY(terrain, body, y - body.y);
    return { x, y: body.y };
  }
  return undefined;
}

/** Sets `ground` to whatever the body is touching with its feet, without moving it. */
export function findGround(terrain: Terrain, body: Body): void {
  const { y } = body;
  body.ground = sweepY(terrain, body, -SLACK)?.index ?? AIR;
  body.y = y;
}

/** Lets a body that stands on a one-way fall through it, unless something solid holds it up too. */
export function dropThrough(terrain: Terrain, body: Body): boolean {
  if (body.ground === AIR || !terrain.solids[body.ground].oneWay) return false;
  const { y } = body;
  body.y -= SLACK * 10;
  const dropped = !insideSolid(terrain, body);
  if (dropped) body.ground = AIR;
  else body.y = y;
  return dropped;
}
