import { type Mover, moverProgress } from '../../../core/collision/mover.ts';
import { type Box, enclose, grow, type Point } from '../../../core/geometry.ts';
import { centreOf, heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, hex, light, upright } from '../paint/colour.ts';
import { path } from '../paint/curves.ts';
import { type Drawing, type Pen, sketch } from '../paint/pen.ts';
import { fan, fillBox, stroke } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, SHAFT, spot } from '../paint/stamps.ts';
import { farEndOf } from '../terrain/survey.ts';
import { OUTLINE, paintStrip } from '../terrain/trim.ts';
import { ICE, INK, STEEL, type Theme } from '../theme.ts';
import { paintPlank } from './one-way.ts';
import type { Piece } from './piece.ts';

const JET = hex(0x58c8ff);
const ARROW = path([-2, -4], [2, 0], [-2, 4]);

function paintRail(pen: Pen, ends: Point[]): void {
  stroke(pen, ends, fade(INK, 0.5), 5);
  stroke(pen, ends, fade(STEEL, 0.7), 1.4);
  for (const end of ends) {
    spot(pen, DISC, end, 6, INK);
    spot(pen, DISC, end, 4.4, STEEL);
    spot(pen, DOT, end, 2.4, INK);
  }
}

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

function paintHull(pen: Pen, theme: Theme, mover: Mover): void {
  const bevel = Math.min(7, heightOf(mover) / 3, widthOf(mover) / 3);
  fan(pen, hull(grow(mover, OUTLINE), bevel), INK);
  fan(pen, hull(mover, bevel), upright(mover.top, theme.stone[2], mover.bottom, theme.stone[1]));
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
    this.bounds = grow(enclose([mover, farEndOf(mover)]), 50);
    this.jets = [mover.left + inset, mover.right - inset].map((jetX) => ({ x: jetX, y: solidPart.bottom }));
    this.rail = sketch((pen) => paintRail(pen, path([x, y], [x + mover.dx, y + mover.dy])));
    this.body = sketch((pen) => {
      for (const jet of this.jets) {
        fillBox(pen, { left: jet.x - 6, right: jet.x + 6, bottom: jet.y - 5, top: jet.y }, INK, STEEL);
      }
      if (mover.oneWay) paintPlank(pen, theme, mover);
      else paintHull(pen, theme, mover);
    });
  }

  paint(pen: Pen, { cycle, seconds }: Moment): void {
    const progress = moverProgress(this.mover, cycle);
    pen.stamp(this.rail).push(this.mover.dx * progress, this.mover.dy * progress);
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
    }
    pen.stamp(this.body).pop();
  }
}
