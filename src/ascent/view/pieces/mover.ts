import { type Mover, moverProgress, moverSpan } from '../../../core/collision/mover.ts';
import { type Box, corners, grow, type Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { centreOf, heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { type Colour, light, ramp, shade, upright } from '../paint/colour.ts';
import { path, sample } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fan, fillBox, stroke } from '../paint/shapes.ts';
import { DOT, GLOW, SHAFT, spot } from '../paint/stamps.ts';

import { OUTLINE, paintStrip } from '../terrain/trim.ts';
import { ICE, INK, STEEL, type Theme } from '../theme.ts';
import { JET, paintRail } from './marks.ts';
import { paintPlank } from './one-way.ts';
import type { Piece } from './piece.ts';

const NOZZLE = { left: -6, right: 6, bottom: -5, top: 0 };
const PLATE = 52;
const ARROW = path([-2, -4], [2, 0], [-2, 4]);

function hull({ left, right, bottom, top }: Box, bevel: number): Point[] {
  return path(
    [left, top],
    [right, top],
    [right, bottom + bevel],
    [right - bevel, bottom],
    [left + bevel, bottom],
    [left, bottom + bevel],
  );
}

/** A plate of arrows along the line of travel. */
function paintDial(pen: Pen, mover: Mover): void {
  const { x, y } = centreOf(mover);
  const half = Math.min(7, heightOf(mover) / 2 - 3.5);
  if (half < 3 || widthOf(mover) < 36) return;
  const places = widthOf(mover) < 72 ? [7] : [7, 18];
  const reach = Math.max(...places) + 8;
  fillBox(pen.push(x, y - 1.5), { left: -reach, right: reach, bottom: -half, top: half }, INK);
  for (const place of places.flatMap((out) => [-out, out])) {
    pen.push(place, 0).turn(Math.atan(mover.dy / (mover.dx || Number.EPSILON)));
    stroke(pen.scale((Math.sign(place) * half) / 6.5), ARROW, JET, 2.4);
    pen.pop();
  }
  pen.pop();
}

/** Riveted plates sunk into a hull that is tall enough to look bare without them. */
function paintPlates(pen: Pen, { stone }: Theme, mover: Mover): void {
  const face = grow(mover, -7);
  if (Math.min(widthOf(face), heightOf(face)) < 26) return;
  const divide = (length: number): number => clamp(Math.round(length / PLATE), 1, 8);
  const columns = sample(divide(widthOf(face)), (t) => lerp(face.left, face.right, t));
  const rows = sample(divide(heightOf(face)), (t) => lerp(face.bottom, face.top, t));
  const tone = (y: number): Colour => ramp(stone, lerp(0.28, 0.62, (y - face.bottom) / heightOf(face)));
  fillBox(pen, face, stone[0]);
  for (let row = 1; row < rows.length; row++) {
    for (let column = 1; column < columns.length; column++) {
      const plate = grow(
        { left: columns[column - 1], right: columns[column], bottom: rows[row - 1], top: rows[row] },
        -1,
      );
      fillBox(pen, plate, shade(tone(plate.bottom), 0.92), tone(plate.top));
      fillBox(pen, { ...plate, bottom: plate.top - 1.2 }, shade(tone(plate.top), 1.25));
      for (const rivet of corners(grow(plate, -5))) spot(pen, DOT, rivet, 1.5, stone[2]);
    }
  }
}

function paintHull(pen: Pen, theme: Theme, mover: Mover): void {
  const bevel = Math.min(7, heightOf(mover) / 3, widthOf(mover) / 3);
  fan(pen, hull(grow(mover, OUTLINE), bevel), INK);
  fan(pen, hull(mover, bevel), upright(mover.top, theme.stone[2], mover.bottom, theme.stone[1]));
  paintPlates(pen, theme, mover);
  paintDial(pen, mover);
  paintStrip(pen, theme, mover);
}

/** A platform that rides a rail on two jets. */
export class MoverPiece implements Piece {
  readonly bounds: Box;
  private readonly rail: Drawing;
  private readonly body: Drawing;
  private readonly jets: Point[];

  constructor(
    private readonly mover: Mover,
    theme: Theme,
  ) {
    const solidPart = mover.oneWay ? { ...mover, bottom: mover.top - 7 } : mover;
    const { x, y } = centreOf(solidPart);
    const inset = Math.min(20, widthOf(mover) / 4);
    this.bounds = grow(moverSpan(mover), 50);
    this.jets = [mover.left + inset, mover.right - inset].map((jetX) => ({ x: jetX, y: solidPart.bottom }));
    this.rail = sketch((pen) => paintRail(pen, path([x, y], [x + mover.dx, y + mover.dy]), STEEL));
    this.body = sketch((pen) => {
      if (mover.oneWay) paintPlank(pen, theme, mover);
      else paintHull(pen, theme, mover);
    });
  }

  paintBehind(pen: Pen, { cycle, seconds }: Moment): void {
    this.travel(pen.stamp(this.rail), cycle);
    for (const { x, y } of this.jets) {
      const flame = 30 + 4 * Math.sin(seconds * 31 + x) + 3 * Math.sin(seconds * 17);
      pen
        .push(x, y - 9)
        .scale(26)
        .stamp(GLOW, light(JET, 0.6))
        .pop();
      pen
        .push(x, y - 4)
        .scale(7, -flame)
        .stamp(SHAFT, light(ICE, 1))
        .pop();
      fillBox(pen.push(x, y), NOZZLE, INK, STEEL);
      pen.pop();
    }
    pen.pop();
  }

  paint(pen: Pen, { cycle }: Moment): void {
    this.travel(pen, cycle).stamp(this.body).pop();
  }

  private travel(pen: Pen, cycle: number): Pen {
    const progress = moverProgress(this.mover, cycle);
    return pen.push(this.mover.dx * progress, this.mover.dy * progress);
  }
}
