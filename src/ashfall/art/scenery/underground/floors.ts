// Floors run back to the haze, and forward as a shelf that fills the foot of the picture.

import type { Vector3 } from 'three';
import type { Box } from '../../../../core/geometry.ts';
import { clamp } from '../../../../core/maths.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, mix, smooth, vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { polygon } from '../../kit/surfaces.ts';
import { BEDDING, STEEPEST_WALK } from '../ground/street.ts';
import { WATER } from '../materials.ts';
import { lengthsOf, neighbours, spaced, spread } from '../parts/joinery.ts';
import { WAY } from '../terrain/terrain.ts';
import { cellsIn } from './bond.ts';
import type { Caves } from './caves.ts';
import { edgesOf, lineEdge, liningAlong } from './faces.ts';
import type { Hollows, Run } from './hollows.ts';
import { HAZE_Z, type Lining, type Stretch } from './lining.ts';
import { hollowAt } from './pools.ts';

/** The camera sees no floor nearer than this. */
const FULL_REACH = 3.7;
/** Metres that the shelf keeps back from a drop, for each metre that it reaches forward. */
const SET_BACK = 0.62;
/** Metres that it runs on in front of a wall. */
const RUN_ON = 2.4;
/** Metres: under a floor thinner than this there is something to be seen. */
const OVERHANG = 0.8;
const STEP = 0.3;
const DEPTHS = [WAY.front, 0.2, -0.2, -0.6, -1.1, -1.7, -2.4, -3.4, -4.6, -6, -8, -10, HAZE_Z];
const SHELF_ROWS = 8;
const POOL = { depth: 0.16, surface: -0.075 };

/** Metres along the floor to the nearest place that a shelf could hide, on one side. */
function toDrop(hollows: Hollows, x: number, y: number, side: number): number {
  let floor = y;
  for (let away = 0.1; away < FULL_REACH * SET_BACK; away += 0.1) {
    floor = hollows.spanAt(x + side * away, floor + 0.5)?.floor ?? floor;
    const isOverhang = thicknessUnder(hollows, x + side * away, floor) < OVERHANG;
    if (isOverhang || y - floor > 0.25 + away * 0.5) return away;
  }
  return Number.POSITIVE_INFINITY;
}

function thicknessUnder(hollows: Hollows, x: number, y: number): number {
  return y - (hollows.spansAt(x).findLast(({ ceiling }) => ceiling < y + 0.01)?.ceiling ?? -Infinity);
}

function reachOf({ hollows }: Caves, { left, right, profile }: Run, x: number): number {
  const y = profile.at(x);
  const past = Math.max(0, left - x, x - right);
  if (past > 0 && !hollows.isRock(x, y - 0.1)) return WAY.front;
  const room = Math.min(toDrop(hollows, x, y, -1), toDrop(hollows, x, y, 1)) / SET_BACK;
  const most = Math.min(room, thicknessUnder(hollows, x, y) * 2.6 - 0.8, FULL_REACH * smooth(RUN_ON * 1.3, 0, past));
  return clamp(most - noise(x * 1.3, y, 2) * 0.35, WAY.front, FULL_REACH);
}

function laySoil(builder: MeshBuilder, { soil }: Lining, stretch: Stretch, depthsAt: (x: number) => number[]): void {
  const { left, right, floor } = stretch;
  const gradient = (floor(right) - floor(left)) / (right - left);
  const lines = spaced(left, right, STEP).map((x) =>
    depthsAt(x).map((z) => {
      const rough = noise(x * 2.1, z * 2.1, 6) - 0.5;
      const y = floor(x) - BEDDING + rough * 0.04 - hollowAt(stretch, x, z) * POOL.depth;
      const normal = vec(rough * 0.7 - gradient, 1, (noise(x * 2.1, z * 2.1, 9) - 0.5) * 0.7);
      // The trodden way is paler than the ground to either side.
      return builder.vertex(vec(x, y, z), normal, soil, { u: x, v: z, shade: 0.62 + rough * 0.3 + bell(z, 0.8) * 0.6 });
    }),
  );
  for (const [line, next] of neighbours(lines)) {
    for (let i = 1; i < line.length; i++) builder.quad(line[i - 1], next[i - 1], next[i], line[i]);
  }
}

/** The rock under a shelf, from its rim back to the section. */
function underpin(builder: MeshBuilder, caves: Caves, lining: Lining, { left, right, floor, reach }: Stretch): void {
  const depthAt = (x: number) => Math.min(thicknessUnder(caves.hollows, x, floor(x)), 0.9 + reach(x) * 0.7);
  const region = (x: number, y: number) => x >= left - 0.05 && x <= right + 0.05 && y < -0.08 && y > -depthAt(x);
  const bend = (point: Vector3) => {
    const x = clamp(point.x, left, right);
    point.z += mix(reach(x) - 0.08, WAY.front - 0.1, smooth(0.45, 1, -point.y / Math.max(0.1, depthAt(x))));
    point.y += floor(x);
  };
  builder.warped(bend, () => {
    const bond = { ...lining.bond, course: 0.5, length: 0.55 };
    for (const cell of cellsIn(bond, { left: left - 0.6, right: right + 0.6, bottom: -3.5, top: 0 }, region))
      lining.lay(builder, cell, { height: 0.5, jamb: 0, shade: 0.75 });
  });
}

function edgeShelf(builder: MeshBuilder, { lip }: Lining, { left, right, floor, reach }: Stretch): void {
  const rim = (x: number) => vec(x, floor(x) - 0.095, reach(x) - 0.1);
  for (const [from, to] of neighbours(spaced(left, right, 0.36))) {
    if (Math.min(reach(from), reach(to)) < 2.6) lengthsOf(lip)(builder, rim(from + 0.01), rim(to - 0.01), [0.2, 0.36]);
  }
}

function flood(builder: MeshBuilder, stretch: Stretch): void {
  for (const [from, to] of neighbours(spaced(stretch.left, stretch.right, 1))) {
    if (![from, to].some((x) => hollowAt(stretch, x, 1.8) > 0)) continue;
    const y = stretch.floor(from) + POOL.surface;
    polygon(builder, [vec(from, y, 3.1), vec(to, y, 3.1), vec(to, y, 0.7), vec(from, y, 0.7)], WATER);
  }
}

/** `reachOf` is dear, so it is asked once for each step along the run. */
function reachAlong(caves: Caves, run: Run): Stretch['reach'] {
  const reaches = new Map<number, number>();
  const atStep = (step: number) => {
    const reach = reaches.get(step) ?? reachOf(caves, run, step * STEP);
    reaches.set(step, reach);
    return reach;
  };
  return (x) => {
    const step = Math.floor(x / STEP);
    return mix(atStep(step), atStep(step + 1), x / STEP - step);
  };
}

/** `behind` are the depths of the soil's rows past the shelf. */
function layShelf(builder: MeshBuilder, caves: Caves, lining: Lining, stretch: Stretch, behind: number[]): void {
  const forward = (x: number) => spread(stretch.reach(x), WAY.front, SHELF_ROWS + 1).slice(0, -1);
  laySoil(builder, lining, stretch, (x) => [...forward(x), ...behind]);
  underpin(builder, caves, lining, stretch);
  flood(builder, stretch);
}

/** Where a floor ends at a wall, its shelf runs on a little in front of the rock. */
function runOnsOf({ hollows }: Caves, run: Run): Run[] {
  const isWalled = (x: number) => hollows.isRock(x, run.profile.at(x) + 0.2);
  return [
    ...(isWalled(run.left - 0.1) ? [{ ...run, left: run.left - RUN_ON, right: run.left }] : []),
    ...(isWalled(run.right + 0.1) ? [{ ...run, left: run.right, right: run.right + RUN_ON }] : []),
  ];
}

export function layFloor(builder: MeshBuilder, caves: Caves, run: Run, box: Box): void {
  const shape = { reach: reachAlong(caves, run), floor: (x: number) => run.profile.at(x) };
  for (const part of [run, ...runOnsOf(caves, run)]) {
    for (const [from, to] of edgesOf(part, box)) {
      const lining = liningAlong(caves, [from, to]);
      if (!lining) continue;
      const stretch = { ...shape, left: from.x, right: to.x };
      if (Math.abs(to.y - from.y) > (to.x - from.x) * STEEPEST_WALK) lineEdge(builder, lining, from, to);
      else if (part !== run) builder.detail(() => layShelf(builder, caves, lining, stretch, [WAY.front - 0.1]));
      else {
        builder.detail(() => {
          layShelf(builder, caves, lining, stretch, DEPTHS);
          edgeShelf(builder, lining, stretch);
          lining.pave(builder, stretch);
        });
      }
    }
  }
}
