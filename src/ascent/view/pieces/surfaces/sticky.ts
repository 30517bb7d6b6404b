import type { Box } from '../../../../core/geometry.ts';
import { depthIn, overlap } from '../../boxes.ts';
import { chanceAt, hash } from '../../paint/chance.ts';
import { fade, hex, mix, WHITE } from '../../paint/colour.ts';
import { smoothstep, wrap } from '../../paint/curves.ts';
import { type Pen, sketch } from '../../paint/pen.ts';
import { arc, fan, fillBox } from '../../paint/shapes.ts';
import { DISC, DOT, spot } from '../../paint/stamps.ts';
import { INK } from '../../theme.ts';
import { cellBox, eachCell, eachStep } from '../cells.ts';
import { buried, type Face, type Material, type Slab } from './material.ts';

/** A leaf green, well away from both mint and amber. */
export const GOO = hex(0x7ccc34);
const DARK_GOO = hex(0x3c8428);
const MIRE = hex(0x122a26);
const BUBBLE_CELL = 32;
const LUMP_SPACING = 17;

const LUMP = sketch((pen) => fan(pen, arc(1, { steps: 16 }).slice(1), WHITE));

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
  { colour: GOO, share: 0.9, grown: 0, lift: 1.2 },
];

/** A drip lengthens slowly and draws back. */
function paintDrip(pen: Pen, phase: number, reach: number): void {
  const length = 10 + reach * smoothstep(0, 0.8, phase) * smoothstep(1, 0.8, phase);
  pen.push(0, 0).scale(1, length).stamp(NECK, GOO).pop();
  pen.push(0, -length).stamp(BEAD).pop();
}

/** Down a wall a bead creeps; from anything level a drip hangs. */
function paintRunOff(pen: Pen, face: Face, phase: number): void {
  if (face.left === face.right) {
    pen.push(-Math.sin(face.outward) * 2, 10 - phase * 20).scale(Math.sin(phase * Math.PI) ** 0.5 * 1.2);
    pen.stamp(BEAD).pop();
  } else paintDrip(pen, phase, face.side === 'top' ? 24 : 15);
}

/** Bubbles caught in it. */
function paintBubbles(pen: Pen, slab: Slab, area: Box): void {
  eachCell(area, area, BUBBLE_CELL, (column, row) => {
    const chance = chanceAt(column, row);
    const radius = 2 + chance() ** 2 * 7;
    const place = (cell: number): number => cell * BUBBLE_CELL + chance(radius, BUBBLE_CELL - radius);
    const middle = { x: place(column), y: place(row) };
    if (depthIn(slab.box, middle.x, middle.y) < radius + 2) return;
    const shape = radius < 5 ? DOT : DISC;
    const hollow = { x: middle.x + radius * 0.1, y: middle.y - radius * 0.12 };
    const depth = buried(slab, middle.x, middle.y);
    spot(pen, shape, middle, radius, mix(GOO, MIRE, 0.25 + depth * 0.58));
    spot(pen, shape, hollow, radius * 0.78, mix(DARK_GOO, MIRE, 0.3 + depth * 0.7));
  });
}

/** Slime that bulges from every open face, and drips. */
export const SLIME: Material = {
  paintBody(pen, slab, area) {
    const tone = (x: number, y: number) => mix(DARK_GOO, MIRE, buried(slab, x, y));
    eachCell(area, area, BUBBLE_CELL, (column, row) =>
      fillBox(pen, overlap(cellBox(column, row, BUBBLE_CELL), area), tone),
    );
    paintBubbles(pen, slab, area);
  },

  paintLife(pen, { faces }, { seconds }, sight) {
    for (const { colour, share, grown, lift } of COATS) {
      for (const face of faces) {
        eachStep(face, sight, LUMP_SPACING, (x, y, number) => {
          const swell = hash(number, 3) * 2.4 + Math.sin(seconds * 1.7 + number * 1.9);
          pen.push(x, y).turn(face.outward);
          // On top it hangs under the lit strip, which must stay level.
          pen
            .push(0, lift - (face.side === 'top' ? 8 + swell : 6))
            .scale(11 * share + grown, (7 + swell) * share + grown);
          pen.stamp(LUMP, colour).pop().pop();
        });
      }
    }
    for (const face of faces) {
      eachStep(face, sight, LUMP_SPACING * 2.2, (x, y, number) => {
        paintRunOff(pen.push(x, y), face, wrap(seconds * 0.22 + hash(number, x), 1));
        pen.pop();
      });
    }
  },
};
