// The rock in section, the walls behind the way, and the haze that ends the view through them.
import type { Box, Point } from '../../../../core/geometry.ts';
import type { MeshBuilder } from '../../kit/builder.ts';
import { mix, vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { around, neighbours, onDial, spaced } from '../parts/joinery.ts';
import { ASIDE, ascending } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import { type Bond, cellsIn } from './bond.ts';
import type { Caves } from './caves.ts';
import type { Span } from './hollows.ts';
import { HAZE_Z, type Lining } from './lining.ts';
import { HAZE } from './materials.ts';

/** Metres into the rock at which its shade is judged. */
const DEPTHS = [0.6, 1.3, 2.2, 3.4];
const BEARINGS = around(8).map((angle) => onDial(angle, 1));
/** Metres that the camera sees from the knight. */
const SIGHT = { across: 9, up: 5.5 };
const SECTION_Z = WAY.front - 0.08;
/** Metres that a sheet runs on into the rock, or into the crust. */
const TUCK = 0.6;

/** A section is a great deal of wall, so its stones are larger. */
export const sectionBond = ({ bond }: Lining): Bond => scaled(bond, bond.wildness > 0 ? 1.1 : 1.4);

export const scaled = (bond: Bond, scale: number, seed = 0): Bond => ({
  ...bond,
  course: bond.course * scale,
  length: bond.length * scale,
  seed: bond.seed + seed,
});

/** An upright sheet between two x, with a span at each. */
function panel(builder: MeshBuilder, material: Material, z: number, sides: [x: number, span: Span][]): void {
  const [[lowLeft, highLeft], [lowRight, highRight]] = sides.map(([x, { floor, ceiling }]) =>
    [floor, ceiling].map((y) => builder.vertex(vec(x, y, z), vec(0, 0, 1), material, { u: x, v: y })),
  );
  builder.quad(lowLeft, lowRight, highRight, highLeft);
}

/** Calls `model` for each piece, at most a storey tall, of the spans that `spansAt` gives. */
function inPanels(
  { hollows }: Caves,
  { left, right }: Box,
  spansAt: (x: number) => Span[],
  model: (sides: [x: number, span: Span][], x: number, y: number) => void,
): void {
  const cuts = hollows.columns.flatMap((column) => [column.left, column.right]).filter((x) => x > left && x < right);
  for (const ends of neighbours(ascending([...spaced(left, right, 1.5), ...cuts]))) {
    const [west, east] = [spansAt(ends[0] + ASIDE), spansAt(ends[1] - ASIDE)];
    for (const [i, { floor, ceiling }] of west.entries()) {
      if (!east[i] || Math.max(ceiling - floor, east[i].ceiling - east[i].floor) <= 0) continue;
      for (const [from, to] of neighbours(spaced(0, 1, 3 / Math.max(3, ceiling - floor)))) {
        const sides = [west[i], east[i]].map((span, end): [number, Span] => [
          ends[end],
          { floor: mix(span.floor, span.ceiling, from), ceiling: mix(span.floor, span.ceiling, to) },
        ]);
        model(sides, (ends[0] + ends[1]) / 2, mix(floor, ceiling, (from + to) / 2));
      }
    }
  }
}

/** Plain rock behind the section's stones, and the haze behind the air. Both keep the sun out. */
export function closeCaves(builder: MeshBuilder, caves: Caves, box: Box): void {
  const within = (x: number, floor: number, ceiling: number): Span => ({
    floor: Math.max(floor, box.bottom),
    ceiling: Math.min(ceiling, caves.crustAt(x) + TUCK, box.top),
  });
  const rockAt = (x: number) => {
    const air = caves.hollows.spansAt(x);
    return [{ ceiling: box.bottom }, ...air].map(({ ceiling }, i) => within(x, ceiling, air[i]?.floor ?? box.top));
  };
  const airAt = (x: number) => caves.hollows.spansAt(x).map((air) => within(x, air.floor - TUCK, air.ceiling + TUCK));
  inPanels(caves, box, rockAt, (sides, x, y) => {
    const lining = caves.rockAt(x, y);
    if (lining) builder.detail(() => panel(builder, lining.bedrock, SECTION_Z, sides));
  });
  inPanels(caves, box, airAt, (sides, x, y) => {
    if (caves.rockAt(x, y)?.walls.length && sides.every(([, { floor, ceiling }]) => ceiling > floor))
      panel(builder, HAZE, HAZE_Z, sides);
  });
}

/** How many of `DEPTHS` lie between a point of rock and the nearest air. */
function burial({ hollows }: Caves, x: number, y: number): number {
  const open = DEPTHS.findIndex((depth) => BEARINGS.some((to) => !hollows.isRock(x + to.x * depth, y + to.y * depth)));
  return open < 0 ? DEPTHS.length : open;
}

/** Whether a point of rock is near enough to the air to be in a picture. */
const isWithinSight = ({ hollows }: Caves, { x, y }: Point): boolean =>
  [0.3, 0.6, 1].some((share) =>
    BEARINGS.some((to) => !hollows.isRock(x + to.x * SIGHT.across * share, y + to.y * SIGHT.up * share)),
  );

/** The rock on the plane of play, cut exactly to the solids. It darkens and swells toward the camera as it deepens. */
export function faceSection(builder: MeshBuilder, caves: Caves, lining: Lining, box: Box): void {
  const region = (x: number, y: number) => caves.hollows.isRock(x, y + 0.06) && caves.rockAt(x, y) === lining;
  builder.at({ position: vec(0, 0, SECTION_Z) }, () => {
    for (const cell of cellsIn(sectionBond(lining), box, region)) {
      if (caves.isDeep && !isWithinSight(caves, cell.centre)) continue;
      const depth = burial(caves, cell.centre.x, cell.centre.y) / DEPTHS.length;
      lining.lay(builder, cell, { height: mix(0.6, 1.5, depth), jamb: 0, shade: mix(0.9, 0.4, depth) });
      if (depth > 0.2 && !cell.cut) lining.bury(builder, cell.centre);
    }
  });
}

/** Each wall stands wherever there is air in front of it, and no bay leaves it open. */
export function raiseWalls(builder: MeshBuilder, caves: Caves, lining: Lining, box: Box): void {
  const { pitch, walls, bond } = lining;
  const bays = caves.bays.filter(
    (bay) => bay.lining === lining && bay.foot.x > box.left - pitch * 2 && bay.foot.x < box.right + pitch * 2,
  );
  for (const [wall, z] of walls.entries()) {
    const isOpen = (x: number, y: number) =>
      bays.some(({ foot, motif }) => Math.abs(x - foot.x) < pitch && motif.opens(wall, x - foot.x, y - foot.y));
    const region = (x: number, y: number) =>
      caves.rockAt(x, y) === lining && !isOpen(x, y) && (wall > 0 || !caves.terrain.isIndoors(x, y));
    const isSeen = ({ x, y }: { x: number; y: number }) =>
      !caves.hollows.isRock(x, y) && !caves.terrain.isIndoors(x, y) && caves.liningAt(x, y - 1);
    builder.at({ position: vec(0, 0, z) }, () => {
      for (const cell of cellsIn(scaled(bond, wall === 0 ? 1 : 1.15 + wall * 0.2, wall), box, region)) {
        const relief = { height: 1 + wall * 0.3, jamb: 0.9, shade: wall === 0 ? 1 : 0.8 };
        if (cell.outline.some(isSeen) || isSeen(cell.centre)) lining.lay(builder, cell, relief);
      }
    });
  }
}
