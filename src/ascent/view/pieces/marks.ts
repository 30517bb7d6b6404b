// Colours and signs that several pieces share.
import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { heightOf, widthOf } from '../boxes.ts';
import { type Colour, fade, hex, light, mix, WHITE } from '../paint/colour.ts';
import { path } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { band, fillBox, stroke } from '../paint/shapes.ts';
import { DISC, DOT, spot } from '../paint/stamps.ts';
import { INK, MINT } from '../theme.ts';

/** The shadow and the pale edge of what is lethal. Pure red vanishes in greyscale. */
export const BLOOD = hex(0x8c1048);
export const HOT = hex(0xffc4dc);
/** The light of machines. */
export const JET = hex(0x58c8ff);
export const DEEP_MINT = hex(0x0f8878);
export const PALE_MINT = mix(MINT, WHITE, 0.7);
/** Part paint and part light, so that it stays mint against a pink sky. */
export const MINT_HALO = fade(mix(light(MINT, 1), MINT, 0.6), 0.7);

/** A white stamp of radius 1 that points right. */
export const CHEVRON = sketch((pen) =>
  band(pen, path([-0.75, -1], [0.1, 0], [-0.75, 1]), path([-0.1, -1], [0.75, 0], [-0.1, 1]), WHITE),
);

export function paintRivet(pen: Pen, place: Point, radius: number, colour: Colour): void {
  spot(pen, DISC, place, radius + 1.6, INK);
  spot(pen, DISC, place, radius, colour);
  spot(pen, DOT, place, radius * 0.55, INK);
}

export function paintRail(pen: Pen, ends: Point[], colour: Colour): void {
  stroke(pen, ends, fade(INK, 0.5), 5);
  stroke(pen, ends, fade(colour, 0.7), 1.4);
  for (const end of ends) paintRivet(pen, end, 4.4, colour);
}

const PANE_RIM = 30;

const loop = ({ left, right, bottom, top }: Box) =>
  path([left, bottom], [right, bottom], [right, top], [left, top], [left, bottom]);

/** Fills a field of air, blending from one colour at its edges to another within. */
export function paintPane(pen: Pen, box: Box, edge: Colour, within: Colour): void {
  const inner = grow(box, -Math.min(PANE_RIM, widthOf(box) / 2, heightOf(box) / 2));
  band(pen, loop(box), loop(inner), edge, within);
  fillBox(pen, inner, within);
}
