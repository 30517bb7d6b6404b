// What lies along a ledge, under its lit strip.
import type { Point } from '../../../../core/geometry.ts';
import { clamp } from '../../../../core/maths.ts';
import { around } from '../../boxes.ts';
import { hash, noise } from '../../paint/chance.ts';
import { CLEAR, type Colour, fade, mix, upright } from '../../paint/colour.ts';
import { fillBox, fillUnder } from '../../paint/shapes.ts';
import { DOT, spot } from '../../paint/stamps.ts';
import { edgesIn, type Patch, type Slot, slotsIn } from '../../terrain/patch.ts';
import { INK } from '../../theme.ts';

const TUFT = 4;
/** A slab any thinner gets a thin cap. */
const CAP_DEPTH = 22;

/** A soft covering with a ragged lower edge, which fades to `low`. */
export function paintHem(patch: Patch, low: Colour, depthAt: (x: number, y: number, tuft: number) => number): void {
  const { pen, area, survey, theme } = patch;
  for (const { left, right, top } of edgesIn(survey.ledges, area)) {
    const hem: Point[] = [];
    for (let tuft = Math.floor(left / TUFT); (tuft - 1) * TUFT < right; tuft++) {
      const x = clamp(tuft * TUFT, left, right);
      const depth = depthAt(x, top, tuft);
      hem.push({ x, y: top - (survey.solids.covers(x, top - CAP_DEPTH) ? depth : depth * 0.2 + 3) });
    }
    const shadow = hem.map(({ x, y }) => ({ x, y: y - (top - y) * 0.3 }));
    fillUnder(pen, shadow, top, fade(INK, 0.4));
    fillUnder(pen, hem, top, upright(top, theme.turf, top - 20, low));
  }
}

/** Turf and grass. `lean` is how far the wind lays a blade over, for its height. */
export function paintTurf(patch: Patch, { lean, flowers }: { lean: number; flowers: number }): void {
  const { pen, area, survey, theme } = patch;
  const root = mix(theme.turf, theme.prop, 0.45);
  for (const { x, y, chance } of slotsIn(survey.ledges, area, { spacing: 2.75, inset: 3 })) {
    const height = 16 * noise(x / 26, y + 9) ** 2 * chance(0.4, 1);
    if (height < 2.5) continue;
    const tip = { x: x + chance(-3, 3) + height * lean, y: y + height };
    pen.corner(x - 1.2, y, root).corner(x + 1.2, y, root);
    pen.corner(tip.x, tip.y, theme.turf);
    if (chance() < flowers) spot(pen, DOT, tip, 1.6, theme.blossom.petal);
  }
  const ragged = (x: number, y: number, tuft: number): number =>
    5 + 9 * noise(x / 22, y) ** 2 + (tuft & 1) * (1 + 5 * hash(tuft, y));
  paintHem(patch, mix(theme.turf, theme.stone[1], 0.75), ragged);
}

/** A made edge, with a band of the act's colour and a row of notches. */
export function paintCoping({ pen, area, survey, theme }: Patch, notch: { width: number; spacing: number }): void {
  const [core, face, edge] = theme.stone;
  for (const ledge of edgesIn(survey.ledges, area)) {
    const { left, right, top } = ledge;
    fillBox(pen, { ...ledge, bottom: top - 5.5 }, theme.turf);
    if (!survey.solids.covers((left + right) / 2, top - 16)) continue;
    fillBox(pen, { ...ledge, bottom: top - 12, top: top - 5.5 }, face, mix(face, edge, 0.7));
    fillBox(pen, { ...ledge, bottom: top - 16, top: top - 12 }, CLEAR, fade(INK, 0.6));
    for (let x = Math.ceil(left / notch.spacing) * notch.spacing; x + notch.width < right; x += notch.spacing) {
      fillBox(pen, { left: x, right: x + notch.width, bottom: top - 10, top: top - 8 }, core);
    }
  }
}

/** Places, in clumps, where something runs from a ledge down the face of the stone. */
export function spillsIn({ area, survey }: Patch): (Slot & { length: number })[] {
  return slotsIn(survey.ledges, area, { spacing: 8, inset: 8 }).flatMap((slot) => {
    const length = (noise(slot.x / 40, slot.y) - 0.5) * 220 * slot.chance(0.3, 1);
    const way = around(slot, { left: 0, right: 0, bottom: -length - 8, top: 0 });
    const held = length >= 10 && survey.solids.covers(slot.x, way.bottom) && !survey.edges.bottom.touches(way);
    return held ? [{ ...slot, y: slot.y - 8, length }] : [];
  });
}
