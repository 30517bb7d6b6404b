import { type Box, grow } from '../../../../core/geometry.ts';
import { meet, overlap, widthOf } from '../../boxes.ts';
import { type Colour, fade, light, mix, ramp } from '../../paint/colour.ts';
import { wrap } from '../../paint/curves.ts';
import type { Pen } from '../../paint/pen.ts';
import { fillBox } from '../../paint/shapes.ts';
import { INK, MINT } from '../../theme.ts';
import { eachCell, eachStep } from '../cells.ts';
import { CHEVRON, DEEP_MINT, PALE_MINT } from '../marks.ts';
import type { Face, Material } from './material.ts';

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

/** Dark panels, with a mint track up each open wall along which arrows race. */
export const RUN_WALL: Material = {
  paintBody(pen, { box, faces, theme }, area) {
    fillBox(pen, area, mix(theme.stone[0], INK, 0.3));
    eachCell(area, area, PANEL, (column, row) => {
      const panel = { left: column * PANEL, right: (column + 1) * PANEL, bottom: row * PANEL, top: (row + 1) * PANEL };
      fillWithin(pen, grow(panel, -1), area, mix(ramp(theme.stone, (column + row) & 1 ? 0.3 : 0.22), DEEP_MINT, 0.2));
    });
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
