import { hash } from '../../paint/chance.ts';
import { fade, hex, mix, WHITE } from '../../paint/colour.ts';
import { smoothstep, wrap } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { arc, fan, fillBox } from '../../paint/shapes.ts';
import { DISC, DOT, spot } from '../../paint/stamps.ts';
import { INK } from '../../theme.ts';
import { eachStep } from '../cells.ts';
import { paintHoneycomb } from '../honeycomb.ts';
import type { Face, Material } from './material.ts';

/** A leaf green, well away from both mint and amber. */
export const GOO = hex(0x7ccc34);
const DARK_GOO = hex(0x3c8428);
const MIRE = hex(0x16341f);
const CELLS = { width: 26, height: 22, gap: 0.2 };
const LUMP_SPACING = 13;

const LUMP = sketch((pen) => fan(pen, arc(1, { steps: 14 }).slice(1), WHITE));

/** Hangs from the origin down to -1: a thin neck and a round end. */
const NECK = sketch((pen) => {
  pen.corner(-5, 0, WHITE).corner(5, 0, WHITE).corner(0, -0.7, WHITE);
  fillBox(pen, { left: -1.6, right: 1.6, bottom: -1, top: 0 }, WHITE);
});

const BEAD = sketch((pen) => {
  spot(pen, DISC, { x: 0, y: 0 }, 3.6, GOO);
  spot(pen, DOT, { x: -1, y: 1 }, 1.1, fade(WHITE, 0.8));
});

/** The coats of a face's lumps, from the outline to the shine. */
const COATS = [
  { colour: INK, share: 1, grown: 1.5, lift: 0 },
  { colour: DARK_GOO, share: 1, grown: 0, lift: 0 },
  { colour: GOO, share: 0.84, grown: 0, lift: 1.2 },
];

/** A drip lengthens slowly and draws back. */
function paintDrip(pen: Pen, phase: number, reach: number): void {
  const length = 7 + reach * smoothstep(0, 0.8, phase) * smoothstep(1, 0.8, phase);
  pen.push(0, 0).scale(1, length).stamp(NECK, GOO).pop();
  pen.push(0, -length).stamp(BEAD).pop();
}

function dripFrom(pen: Pen, face: Face, x: number, y: number, phase: number): void {
  const wall = face.side === 'left' || face.side === 'right';
  pen.push(x + (wall ? -Math.sin(face.outward) * 2 : 0), y - (face.side === 'top' ? 7 : 0));
  paintDrip(pen, phase, face.side === 'top' ? 12 : 18);
  pen.pop();
}

/** Slime that bulges from every open face, and drips. */
export const SLIME: Material = {
  paintBody(pen, _, area) {
    fillBox(pen, area, mix(MIRE, DARK_GOO, 0.6));
    paintHoneycomb(pen, area, CELLS, (chance) => mix(MIRE, DARK_GOO, chance * 0.35));
  },

  paintLife(pen, { faces }, { seconds }, sight) {
    for (const { colour, share, grown, lift } of COATS) {
      for (const face of faces) {
        eachStep(face, sight, LUMP_SPACING, (x, y, number) => {
          const swell = hash(number, 3) * 2.4 + Math.sin(seconds * 1.7 + number * 1.9);
          pen.push(x, y).turn(face.outward);
          pen.push(0, lift - 4.5).scale(9.5 * share + grown, (6.5 + swell) * share + grown);
          pen.stamp(LUMP, colour).pop().pop();
        });
      }
    }
    for (const face of faces) {
      eachStep(face, sight, LUMP_SPACING * 2.6, (x, y, number) =>
        dripFrom(pen, face, x, y, wrap(seconds * 0.22 + hash(number, x), 1)),
      );
    }
  },
};
