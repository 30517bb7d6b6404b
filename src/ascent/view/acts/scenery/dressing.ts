// Things that follow from the terrain's edges but never collide. All stay dim, and nothing tapers like a spike.
import { type Box, grow } from '../../../../core/geometry.ts';
import { around, centreOf, widthOf } from '../../boxes.ts';
import { mix, shade, upright } from '../../paint/colour.ts';
import { polar, sample, TURN } from '../../paint/curves.ts';
import { arc, cut, fan } from '../../paint/shapes.ts';
import { owns, type Patch, type Slot, slotsIn } from '../../terrain/patch.ts';
import type { Survey } from '../../terrain/survey.ts';

const TALL_ROOM = { left: -80, right: 80, bottom: 1, top: 180 };
const LOW_ROOM = { left: -26, right: 26, bottom: 1, top: 80 };
/** A tunnel must look open, so nothing hangs into a lower gap than this. */
const HANGING_ROOM = { left: -16, right: 16, bottom: -120, top: -1 };
/** A slab no wider than this is an island, with a root or a support. */
const WIDEST_ISLAND = 340;
/** A support has faded into the haze this far under its slab. */
export const SUPPORT_DEPTH = 170;
const LOW_SHARE = 0.62;

const isClear = ({ solids, important }: Survey, room: Box): boolean =>
  !solids.touches(room) && !important.touches(room);

type Prop = (patch: Patch, slot: Slot) => void;

/** Tall props stand only on wide ledges under open air. `low` is drawn from evenly. */
export function paintStanding(patch: Patch, { tall, low }: { tall: Prop; low: Prop[] }): void {
  const { area, survey } = patch;
  for (const slot of slotsIn(survey.ledges, area, { spacing: 96, inset: 30 })) {
    const luck = slot.chance();
    const wide = slot.number % 3 === 1 && widthOf(slot.edge) > 220 && luck < 0.8;
    const room = around(slot, TALL_ROOM);
    if (wide && isClear(survey, room) && survey.rooms.search(room).length === 0) tall(patch, slot);
    else if (luck < LOW_SHARE && isClear(survey, around(slot, LOW_ROOM)))
      low[Math.floor((luck / LOW_SHARE) * low.length)](patch, slot);
  }
}

/** Places under slabs with room for something to hang. */
export const hangingSlots = ({ area, survey }: Patch, spacing: number): Slot[] =>
  slotsIn(survey.edges.bottom, area, { spacing, inset: 6 }).filter((slot) =>
    isClear(survey, around(slot, HANGING_ROOM)),
  );

/** Whether an underside is that of a slab which is narrow, and at `x` less than 110 pixels thick. */
const isIsland = (survey: Survey, edge: Box, x: number): boolean =>
  widthOf(edge) < WIDEST_ISLAND && !survey.solids.covers(x, edge.bottom + 110);

/** The undersides of the floating slabs whose middles are in the patch, and which have clear air for a support. */
export const islandsIn = ({ area, survey }: Patch): Box[] =>
  survey.edges.bottom.search(area).filter((edge) => {
    const { x, y } = centreOf(edge);
    const floats = widthOf(edge) > 70 && isIsland(survey, edge, x);
    return owns(area, x, y) && floats && isClear(survey, { ...grow(edge, -1), bottom: y - SUPPORT_DEPTH });
  });

/** One row of the boulders under a slab; row 0 is the nearest to it. */
function paintBoulderRow({ pen, area, survey, theme }: Patch, row: number): void {
  const lit = mix(theme.prop, theme.stone[1], 0.35 * (1 - row * 0.22));
  for (const slot of slotsIn(survey.edges.bottom, area, { spacing: 15 + row, inset: 12 })) {
    const { x, y, edge, chance } = slot;
    const width = widthOf(edge);
    const island = isIsland(survey, edge, x);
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

export function paintBoulders(patch: Patch): void {
  for (let row = 3; row >= 0; row--) paintBoulderRow(patch, row);
}

export function paintCairn({ pen, theme }: Patch, { x, y, chance }: Slot): void {
  const paint = upright(-1, theme.prop, 1, mix(theme.prop, theme.stone[1], 0.45));
  let height = 0;
  for (let radius = chance(7, 9.5); radius > 3; radius -= 1.8) {
    pen.push(x + chance(-1, 1), y + height + radius * 0.45).scale(radius, radius * 0.55);
    fan(pen, arc(1, { steps: 8 }), paint);
    pen.pop();
    height += radius * 0.9;
  }
}
