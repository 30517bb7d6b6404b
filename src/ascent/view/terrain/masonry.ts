// Stones laid in world space and clipped to the solids, so that no seam shows between a map's boxes.
import { type Box, enclose, grow, type Point } from '../../../core/geometry.ts';
import { boundsOf, centreOf, distanceTo, heightOf, holds, meet, overlap, widthOf } from '../boxes.ts';
import { hash, noise } from '../paint/chance.ts';
import { type Colour, fade, over, type Paint, ramp, shade, upright } from '../paint/colour.ts';
import { clip, fan, fillBox } from '../paint/shapes.ts';
import type { Theme } from '../theme.ts';
import type { Patch } from './patch.ts';

export interface Stone extends Box, Point {
  /** From 0 to 1: its place along the theme's ramp of stone. */
  tone: number;
  /** From 0 to 1, and its own. */
  luck: number;
  /** From 0 to 1, in broad slanting patches that keep a large wall from looking tiled. */
  weathering: number;
}

/** How an act's walls are built. */
export interface Masonry {
  cell: { width: number; height: number };
  /** Convex outlines that run clockwise, and stray from their cell by less than one more. */
  stonesIn(column: number, row: number): Point[][];
  /** How strongly the lower facets are shaded; 0 for a flat face. */
  relief: number;
  /** Moss, rust or ice over a stone, as opaque as it is thick. */
  stain(stone: Stone, theme: Theme): Colour;
  /** Details on a stone that is not clipped, painted round its middle. */
  paintMark(patch: Patch, stone: Stone): void;
}

/** Beyond these distances a ledge or a wall lights the stone by less than can be seen. */
const LEDGE_LIGHT_REACH = 240;
const WALL_LIGHT_REACH = 140;
const LIT_EDGE = 1.4;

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

function stoneOf(bounds: Box, lightAt: (place: Point) => number): Stone {
  const { x, y } = centreOf(bounds);
  const luck = hash(x, y);
  const weathering = noise((x + y * 0.8) / 200, 1) * noise((y - x * 0.3) / 120, 2);
  const tone = lightAt({ x, y }) * (0.72 + luck * 0.45) + luck ** 4 * 0.08 + weathering * 0.13;
  const { left, right, bottom, top } = bounds;
  return { left, right, bottom, top, x, y, tone, weathering, luck: hash(y + 31, x) };
}

function paintStone(patch: Patch, masonry: Masonry, stone: Stone, outline: Point[], holders: Box[]): void {
  const { pen, theme } = patch;
  const { tone } = stone;
  const whole = holders.some((box) => holds(box, stone));
  const fill = (shape: Point[], paint: Paint): void => {
    if (whole) fan(pen, shape, paint);
    else for (const box of holders) fan(pen, clip(shape, box), paint);
  };
  const stain = masonry.stain(stone, theme);
  const face = (share: number): Colour => over(ramp(theme.stone, share), stain);
  fill(outline, upright(stone.top, face(tone), stone.bottom, face(tone * 0.78)));
  const apex = { x: stone.x + (stone.luck - 0.5) * widthOf(stone) * 0.3, y: stone.y };
  for (let i = 0; i < outline.length; i++) {
    const from = outline[i];
    const to = outline[(i + 1) % outline.length];
    const upward = (to.x - from.x) / Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
    if (upward > 0.75 && tone > 0.1) {
      fill([from, to, { x: to.x, y: to.y - LIT_EDGE }, { x: from.x, y: from.y - LIT_EDGE }], face(tone * 1.3 + 0.04));
    } else if (upward < -0.3 && masonry.relief > 0) {
      fill([from, to, apex], fade(theme.stone[0], masonry.relief * (0.5 + hash(from.x, from.y))));
    }
  }
  if (!whole) return;
  pen.push(stone.x, stone.y);
  masonry.paintMark(patch, stone);
  pen.pop();
}

/** The outlines of all the stones that may reach into an area. */
export function stonesOver(masonry: Masonry, { left, right, bottom, top }: Box): Point[][] {
  const { width, height } = masonry.cell;
  const outlines: Point[][] = [];
  for (let row = Math.floor(bottom / height) - 1; (row - 1) * height < top; row++) {
    for (let column = Math.floor(left / width) - 1; (column - 1) * width < right; column++)
      outlines.push(...masonry.stonesIn(column, row));
  }
  return outlines;
}

export function paintMasonry(patch: Patch, masonry: Masonry): void {
  const { pen, area, survey, theme } = patch;
  const solids = survey.solids
    .search(area)
    .map((box) => overlap(box, area))
    .filter((box) => widthOf(box) > 0 && heightOf(box) > 0);
  if (solids.length === 0) return;
  for (const box of solids) fillBox(pen, box, shade(theme.stone[0], 0.86));
  const lightAt = createLighting(patch);
  for (const outline of stonesOver(masonry, enclose(solids))) {
    const bounds = boundsOf(outline);
    const holders = solids.filter((box) => meet(box, bounds));
    if (holders.length > 0) paintStone(patch, masonry, stoneOf(bounds, lightAt), outline, holders);
  }
}
