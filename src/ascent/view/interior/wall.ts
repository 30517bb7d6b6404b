// The back wall of a room: darker and flatter than any solid, with no lit edge, so that it is never taken for one.
import { type Box, corners, enclose, grow, type Point } from '../../../core/geometry.ts';
import type { Ground } from '../acts/act.ts';
import { boundsOf, centreOf, distanceTo, heightOf, overlap, widthOf } from '../boxes.ts';
import { hash, noise } from '../paint/chance.ts';
import { type Colour, fade, mix } from '../paint/colour.ts';
import { stonesOver } from '../terrain/masonry.ts';
import type { Side } from '../terrain/outline.ts';
import type { Patch } from '../terrain/patch.ts';
import { INK, type Theme } from '../theme.ts';
import { oval } from './architecture.ts';
import { type Architecture, mouthsIn, windowsIn } from './openings.ts';
import { ribbon } from './ribbon.ts';
import { createStencil, encloses, type Stencil } from './stencil.ts';

/** Among more solids than this a wall would be slow to paint, and hardly seen. */
const MOST_SOLIDS = 150;
const FRAME = 15;
const REVEAL = 5;
const BAR = 5;
/** How much a window dims the view, to keep a one-way clear against the sun. */
const VEIL = 0.2;
/** How far the light of an opening is seen on the wall round it. */
const SPILL = 120;
/** How far the solids' shadow falls from the sides that face each way. */
const SHADOWS: [Side, number][] = [
  ['bottom', 64],
  ['left', 36],
  ['right', 36],
  ['top', 22],
];

/** `tone` runs from the joints at 0 to the lightest trim at 1. */
const wallColour = ({ stone, peaks }: Theme, tone: number): Colour =>
  mix(INK, mix(stone[0], peaks.mist, 0.28), 0.32 + tone * 0.52);

function paintShadows({ area, survey }: Patch, fill: Stencil): void {
  for (const [side, reach] of SHADOWS) {
    const upright = side === 'left' || side === 'right';
    const outward = side === 'top' || side === 'right' ? reach : -reach;
    for (const edge of survey.edges[side].search(grow(area, reach))) {
      const darkness = (x: number, y: number): number => 1 - ((upright ? x : y) - edge[side]) / outward;
      fill(corners({ ...edge, [side]: edge[side] + outward }), (x, y) => fade(INK, 0.6 * darkness(x, y)));
    }
  }
}

/** Stones are lighter in broad patches, and near an opening. */
function toneAt(middle: Point, openings: Box[]): number {
  const { x, y } = middle;
  const nearest = openings.reduce((least, box) => Math.min(least, distanceTo(box, middle)), SPILL);
  return 0.1 + hash(x, y) ** 2 * 0.2 + noise((x + y) / 170, 5) * 0.14 + (1 - nearest / SPILL) ** 2 * 0.22;
}

function paintFrame(theme: Theme, fill: Stencil, hole: Point[]): void {
  const loop = [...hole, hole[0]];
  for (const quad of ribbon(loop, FRAME + 2)) fill(quad, wallColour(theme, 0));
  for (const [i, quad] of ribbon(loop, FRAME).entries()) fill(quad, wallColour(theme, i % 2 ? 0.72 : 0.62));
  for (const quad of ribbon(loop, REVEAL)) fill(quad, mix(wallColour(theme, 1), theme.sun.glow, 0.16));
}

function paintGlazing(theme: Theme, fill: Stencil, window: Box, { outline, bars }: Architecture): void {
  const colour = wallColour(theme, 0.5);
  fill(outline(window), fade(colour, VEIL));
  for (const bar of bars?.(window) ?? []) for (const quad of ribbon(bar, BAR)) fill(quad, colour);
}

export function paintBackWall(patch: Patch, { masonry, architecture }: Ground): void {
  const { pen, area, survey, theme } = patch;
  const near = grow(area, SPILL * 1.5);
  if (survey.solids.search(near).length > MOST_SOLIDS) return;
  const boxes = survey.rooms
    .search(area)
    .map((box) => overlap(box, area))
    .filter((box) => widthOf(box) > 0 && heightOf(box) > 0);
  if (boxes.length === 0) return;
  const windows = windowsIn(survey.rooms, near, architecture);
  const mouths = mouthsIn(survey.rooms, near);
  const openings = [...windows, ...mouths];
  const holes = [...windows.map(architecture.outline), ...mouths.map((mouth) => oval(mouth))];
  const inRoom = createStencil(pen, boxes);
  const onWall = createStencil(pen, boxes, holes);

  for (const window of windows) paintGlazing(theme, inRoom, window, architecture);
  onWall(corners(area), wallColour(theme, 0.08));
  for (const stone of stonesOver(masonry, enclose(boxes))) {
    const middle = centreOf(boundsOf(stone));
    const colour = wallColour(theme, toneAt(middle, openings));
    if (!architecture.rough) onWall(stone, colour);
    else if (!holes.some((hole) => encloses(hole, middle))) inRoom(stone, colour);
  }
  if (!architecture.rough) for (const hole of holes) paintFrame(theme, onWall, hole);
  paintShadows(patch, onWall);
}
