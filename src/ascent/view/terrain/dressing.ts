// Things that follow from the terrain's edges but never collide. All stay dim, and nothing tapers like a spike.
import type { Box } from '../../../core/geometry.ts';
import { around, widthOf } from '../boxes.ts';
import { noise } from '../paint/chance.ts';
import { mix, shade, upright } from '../paint/colour.ts';
import { polar, sample, TURN } from '../paint/curves.ts';
import { arc, cut, fan } from '../paint/shapes.ts';
import { type Patch, type Slot, slotsIn } from './patch.ts';
import { paintShrub, paintTree, paintVine } from './plants.ts';
import type { Survey } from './survey.ts';

const TREE_ROOM = { left: -80, right: 80, bottom: 1, top: 180 };
const CAIRN_ROOM = { left: -26, right: 26, bottom: 1, top: 80 };
/** A tunnel must look open, so nothing hangs into a lower gap than this. */
const HANGING_ROOM = { left: -16, right: 16, bottom: -120, top: -1 };
/** A slab no wider than this floats on a root of boulders. */
const WIDEST_ISLAND = 340;

const isClear = ({ solids, important }: Survey, room: Box): boolean =>
  !solids.touches(room) && !important.touches(room);

function paintCairn({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const paint = upright(-1, theme.prop, 1, mix(theme.prop, theme.stone[1], 0.45));
  let height = 0;
  for (let radius = chance(7, 9.5); radius > 3; radius -= 1.8) {
    pen.push(x + chance(-1, 1), y + height + radius * 0.45).scale(radius, radius * 0.55);
    fan(pen, arc(1, { steps: 8 }), paint);
    pen.pop();
    height += radius * 0.9;
  }
}

function paintStanding(patch: Patch): void {
  const { pen, area, survey, theme } = patch;
  for (const slot of slotsIn(survey.ledges, area, { spacing: 96, inset: 30 })) {
    const luck = slot.chance();
    const wooded = slot.number % 3 === 1 && widthOf(slot.edge) > 220 && luck < 0.8;
    if (wooded && isClear(survey, around(slot, TREE_ROOM))) paintTree(pen, theme, slot, slot.chance(125, 175));
    else if (!isClear(survey, around(slot, CAIRN_ROOM))) continue;
    else if (luck < 0.3) paintCairn(patch, slot);
    else if (luck < 0.62) paintShrub(pen, theme, slot);
  }
}

/** One row of the boulders under a slab; row 0 is the nearest to it. */
function paintBoulders({ pen, area, survey, theme }: Patch, row: number): void {
  const lit = mix(theme.prop, theme.stone[1], 0.35 * (1 - row * 0.22));
  for (const slot of slotsIn(survey.edges.bottom, area, { spacing: 15 + row, inset: 12 })) {
    const { x, y, edge, chance } = slot;
    const width = widthOf(edge);
    const island = width < WIDEST_ISLAND && !survey.solids.covers(x, y + 110);
    const inset = Math.min(x - edge.left, edge.right - x);
    if (row > 0 && (!island || inset < 11 + row * Math.min(width * 0.11, 24))) continue;
    if (!survey.solids.covers(x, y + 15) || !isClear(survey, around(slot, HANGING_ROOM))) continue;
    const radius = Math.min(inset, chance(11, 16) - row);
    const centre = { x, y: y - row * 13 - chance(1, 6) };
    const turn = chance(0, TURN);
    const rock = sample(5, (_, i) => polar(centre, radius * chance(0.85, 1.05), turn + (i * TURN) / 6));
    const sunnySide = cut(rock, (point) => (centre.x - point.x) * 0.8 + (centre.y - point.y) * 0.6 + 1);
    fan(pen, rock, shade(theme.prop, chance(0.9, 1.15)));
    fan(pen, sunnySide, mix(theme.prop, lit, chance(0.5, 1)));
  }
}

/** What stands on ledges and hangs under slabs. */
export function paintProps(patch: Patch): void {
  const { pen, area, survey, theme } = patch;
  for (let row = 3; row >= 0; row--) paintBoulders(patch, row);
  for (const slot of slotsIn(survey.edges.bottom, area, { spacing: 21, inset: 6 })) {
    if (!isClear(survey, around(slot, HANGING_ROOM))) continue;
    paintVine(pen, slot, slot.chance(12, 70), mix(theme.turf, theme.prop, 0.58));
  }
  paintStanding(patch);
}

/** Ivy that spills from ledges down the face of the stone. */
export function paintIvy({ pen, area, survey, theme }: Patch): void {
  for (const slot of slotsIn(survey.ledges, area, { spacing: 8, inset: 8 })) {
    const length = (noise(slot.x / 40, slot.y) - 0.5) * 220 * slot.chance(0.3, 1);
    if (length < 10 || survey.edges.bottom.touches(around(slot, { left: 0, right: 0, bottom: -length, top: 0 })))
      continue;
    paintVine(pen, { ...slot, y: slot.y - 8 }, length, mix(theme.turf, theme.stone[0], 0.35));
  }
}
