import { type Box, grow } from '../../../../core/geometry.ts';
import { centreOf, meet, overlap, widthOf } from '../../boxes.ts';
import { hash } from '../../paint/chance.ts';
import { type Colour, fade, light, mix, ramp } from '../../paint/colour.ts';
import { wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fillBox } from '../../paint/shapes.ts';
import { INK, MINT } from '../../theme.ts';
import { cellBox, eachCell, eachStep } from '../cells.ts';
import { CHEVRON, DEEP_MINT, PALE_MINT } from '../marks.ts';
import { buried, type Face, type Material, type Slab } from './material.ts';

const TRACK = 26;
const PANEL = 40;

const isWall = ({ side }: Face): boolean => side === 'left' || side === 'right';
/** The two tracks of a thin wall become one. */
const trackWidth = (box: Box): number => (widthOf(box) < TRACK * 2 ? widthOf(box) : TRACK);

/** A band of a wall, from its face inward. */
const inside = (face: Face, depth: number): Box =>
  face.side === 'left' ? { ...face, right: face.left + depth } : { ...face, left: face.right - depth };

function fillWithin(pen: Pen, box: Box, area: Box, colour: Colour): void {
  if (meet(box, area)) fillBox(pen, overlap(box, area), colour);
}

/** A bevelled plate. Some are vents. */
function paintPanel(pen: Pen, slab: Slab, cell: Box, area: Box): void {
  const { x, y } = centreOf(cell);
  const lit = 0.5 * (1 - buried(slab, x, y)) + 0.1 * hash(x, y);
  const tone = (lift: number): Colour => mix(ramp(slab.theme.stone, lit + lift), DEEP_MINT, lit * 0.4 + 0.05);
  const plate = grow(cell, -1);
  fillWithin(pen, plate, area, tone(0.16));
  fillWithin(pen, { ...plate, left: plate.left + 1.5, top: plate.top - 1.5 }, area, tone(0));
  for (const across of [-6, 0, 6]) {
    const slot = { left: x + across - 1.2, right: x + across + 1.2, bottom: y - 9, top: y + 9 };
    if (hash(y, x) < 0.3) fillWithin(pen, slot, area, fade(INK, 0.4));
  }
}

/** Dark panels, with a mint track up each open wall along which arrows race. */
export const RUN_WALL: Material = {
  paintBody(pen, slab, area) {
    const { box, faces, theme } = slab;
    fillBox(pen, area, mix(theme.stone[0], INK, 0.4));
    eachCell(area, area, PANEL, (column, row) => paintPanel(pen, slab, cellBox(column, row, PANEL), area));
    const walls = faces.filter(isWall);
    for (const wall of walls) {
      fillWithin(pen, inside(wall, trackWidth(box) + 1.5), area, DEEP_MINT);
      fillWithin(pen, inside(wall, trackWidth(box)), area, mix(INK, DEEP_MINT, 0.22));
    }
    for (const wall of walls) fillWithin(pen, inside(wall, 3), area, MINT);
  },

  paintLife(pen, { box, faces }, { seconds }, sight) {
    const half = trackWidth(box) / 2;
    for (const face of faces) {
      if (!isWall(face)) continue;
      const inward = face.side === 'left' ? 1 : -1;
      eachStep(face, sight, 19, (x, y, number) => {
        const lit = wrap(number / 7 - seconds * 2.2, 1) ** 2;
        pen.push(x + inward * half, y);
        pen.turn(Math.PI / 2).scale(Math.min(9, half * 0.6));
        pen.stamp(CHEVRON, fade(MINT, 0.4 + lit)).stamp(CHEVRON, light(PALE_MINT, lit * 0.6));
        pen.pop();
      });
    }
  },
};
