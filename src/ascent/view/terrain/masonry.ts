// Courses of stone laid in world space and clipped to the solids, so that no seam shows between a map's boxes.
import { type Box, contains, corners, grow, type Point } from '../../../core/geometry.ts';
import { centreOf, distanceTo, heightOf, meet, overlap, widthOf } from '../boxes.ts';
import { hash, noise } from '../paint/chance.ts';
import { fade, mix, type Paint, ramp, shade, upright } from '../paint/colour.ts';
import { path } from '../paint/curves.ts';
import { clip, fan, fillBox, ring, stroke } from '../paint/shapes.ts';
import { DOT } from '../paint/stamps.ts';
import type { Patch } from './patch.ts';

const STONE_WIDTH = 40;
const STONE_HEIGHT = 20;
const JOINT = 0.8;
/** Beyond these distances a ledge or a wall lights the stone by less than can be seen. */
const LEDGE_LIGHT_REACH = 240;
const WALL_LIGHT_REACH = 140;

interface Stone extends Box {
  column: number;
  row: number;
}

function stoneAt(column: number, row: number): Stone {
  const joint = (i: number): number => (i + (row & 1) * 0.5 + (hash(i, row) - 0.5) * 0.8) * STONE_WIDTH;
  return {
    column,
    row,
    left: joint(column) + JOINT,
    right: joint(column + 1) - JOINT,
    bottom: row * STONE_HEIGHT + JOINT,
    top: (row + 1) * STONE_HEIGHT - JOINT,
  };
}

function chippedOutline({ left, right, bottom, top, column, row }: Stone): Point[] {
  const chip = (corner: number): number =>
    Math.min(1 + hash(column * 4 + corner, row + 99) ** 3 * 5.6, (right - left) / 2);
  const [topLeft, topRight, bottomRight, bottomLeft] = [chip(0), chip(1), chip(2), chip(3)];
  return [
    { x: left + topLeft, y: top },
    { x: right - topRight, y: top },
    { x: right, y: top - topRight },
    { x: right, y: bottom + bottomRight },
    { x: right - bottomRight, y: bottom },
    { x: left + bottomLeft, y: bottom },
    { x: left, y: bottom + bottomLeft },
    { x: left, y: top - topLeft },
  ];
}

/** Stone is brightest under a ledge, less so by a wall, and dark in the core: the eye goes to where it can land. */
function createLighting({ area, survey }: Patch): (place: Point) => number {
  const ledges = survey.ledges.search(grow(area, LEDGE_LIGHT_REACH));
  const { left, right, bottom } = survey.edges;
  const walls = [left, right, bottom].flatMap((edges) => edges.search(grow(area, WALL_LIGHT_REACH)));
  const nearest = (edges: Box[], place: Point): number =>
    edges.reduce((least, edge) => Math.min(least, distanceTo(edge, place)), Infinity);
  return (place) =>
    Math.max(0.92 * Math.exp(-nearest(ledges, place) / 56), 0.62 * Math.exp(-nearest(walls, place) / 34));
}

/** A carved roundel or a crack, on a few stones. */
function paintMark({ pen, theme }: Patch, stone: Stone, tone: number): void {
  const luck = hash(stone.column + 31, stone.row);
  const { x, y } = centreOf(stone);
  if (widthOf(stone) < 22) return;
  pen.push(x, y);
  if (luck < 0.035) {
    const carved = ramp(theme.stone, tone + 0.18);
    ring(pen, { inner: 3.5, outer: 5.5, steps: 12 }, carved);
    pen.scale(1.5).stamp(DOT, carved);
  } else if (luck > 0.86) {
    pen.scale(luck > 0.93 ? 1 : -1, 1);
    stroke(pen, path([-3, 8], [1, 2], [-1, -1], [4, -5]), fade(shade(theme.stone[0], 0.75), 0.7), 1.3, 0.3);
  }
  pen.pop();
}

function paintStone(patch: Patch, stone: Stone, holders: Box[], lighting: number): void {
  const { pen, theme } = patch;
  const { column, row } = stone;
  const whole = holders.some((box) => corners(stone).every((corner) => contains(box, corner)));
  const fill = (shape: Point[], paint: Paint): void => {
    if (whole) fan(pen, shape, paint);
    else for (const box of holders) fan(pen, clip(shape, box), paint);
  };
  const luck = hash(column + 7, row + 3);
  // Broad slanting patches of weathering and moss keep a large wall from looking tiled.
  const weathering = noise((column + row * 0.4) / 5, 1) * noise((row - column * 0.6) / 6, 2);
  const tone = lighting * (0.72 + luck * 0.45) + luck ** 4 * 0.08 + weathering * 0.13;
  const moss = Math.max(0, weathering - 0.42) * luck * 0.55;
  const face = (share: number) => mix(ramp(theme.stone, share), theme.turf, moss);
  const outline = chippedOutline(stone);
  fill(outline, upright(stone.top, face(tone), stone.bottom, face(tone * 0.78)));
  if (tone > 0.1) {
    const litEdge = { left: outline[0].x, right: outline[1].x, bottom: stone.top - 1.4, top: stone.top };
    fill(corners(litEdge), face(tone * 1.3 + 0.04));
  }
  if (whole) paintMark(patch, stone, tone);
}

export function paintMasonry(patch: Patch): void {
  const { pen, area, survey, theme } = patch;
  const solids = survey.solids
    .search(area)
    .map((box) => overlap(box, area))
    .filter((box) => widthOf(box) > 0 && heightOf(box) > 0);
  if (solids.length === 0) return;
  for (const box of solids) fillBox(pen, box, shade(theme.stone[0], 0.9));
  const lightAt = createLighting(patch);
  for (let row = Math.floor(area.bottom / STONE_HEIGHT); row * STONE_HEIGHT < area.top; row++) {
    for (let column = Math.floor(area.left / STONE_WIDTH) - 1; column * STONE_WIDTH <= area.right; column++) {
      const stone = stoneAt(column, row);
      const holders = solids.filter((box) => meet(box, stone));
      if (holders.length > 0) paintStone(patch, stone, holders, lightAt(centreOf(stone)));
    }
  }
}
