// Large features deep in thick walls, so that a wall is more than its pattern. All are dim.
import { grow, type Point } from '../../../../core/geometry.ts';
import { around, widthOf } from '../../boxes.ts';
import { type Chance, chanceAt } from '../../paint/chance.ts';
import { light } from '../../paint/colour.ts';
import { wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { GLOW, spot } from '../../paint/stamps.ts';
import type { Patch } from '../../terrain/patch.ts';
import type { Theme } from '../../theme.ts';

export type Ornament = (pen: Pen, theme: Theme, chance: Chance) => void;

/** The wall that an ornament needs around its middle. */
const ROOM = { left: -64, right: 64, bottom: -84, top: 100 };
const TRIES = 24;

/** At most one to a square, where the wall is thick all round, and most often not far under a ledge. A gap in `kinds` leaves a square bare. */
export function paintOrnaments({ pen, area, survey, theme }: Patch, kinds: (Ornament | undefined)[]): void {
  if (!survey.solids.touches(area)) return;
  const chance = chanceAt(area.left, area.bottom);
  const inner = grow(area, -ROOM.right);
  const fits = (place: Point): boolean =>
    survey.solids.covers(place.x, place.y) &&
    !survey.important.touches(around(place, ROOM)) &&
    !Object.values(survey.edges).some((edges) => edges.touches(around(place, ROOM)));
  const places = Array.from({ length: TRIES }, () => ({
    x: Math.round(chance(inner.left, inner.right)),
    y: Math.round(chance(inner.bottom, inner.top)),
  }));
  const place = places.sort((one, other) => other.y - one.y).find(fits);
  if (!place) return;
  const underLedge = survey.ledges.touches(around(place, { ...ROOM, top: 260 }));
  if (chance() > (underLedge ? 0.9 : 0.45)) return;
  // No two neighbouring squares get the same one.
  const ornament = kinds[wrap(Math.round((area.left + 2 * area.bottom) / widthOf(area)), kinds.length)];
  if (!ornament) return;
  ornament(pen.push(place.x, place.y), theme, chance);
  spot(pen, GLOW, { x: 0, y: -12 }, 60, light(theme.turf, 0.1));
  pen.pop();
}
