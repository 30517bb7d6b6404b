import { type Box, grow } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { distanceTo, heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, mix, upright } from '../paint/colour.ts';
import { ORIGIN, smoothstep, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, fillBox, stroke } from '../paint/shapes.ts';
import { DISC, GLOW, SHAFT, spot } from '../paint/stamps.ts';
import { ICE, INK, MINT, STEEL } from '../theme.ts';
import { CHEVRON, DEEP_MINT, MINT_HALO, PALE_MINT } from './marks.ts';
import type { Piece } from './piece.ts';

const DOME = 11;
const SPRING_SPACING = 56;
/** A runner's feet are this near a pad that has just thrown it. */
const TOUCH = 24;
/** One arrow rises from it for each this many pixels of its throw. */
const THROW_PER_ARROW = 90;

/** One turn of a spring. */
const COIL = sketch((pen) => {
  pen.turn(0.14);
  pen.push(0, 0).scale(11, 3.1).stamp(DISC, INK).pop();
  pen.scale(9.5, 1.6).stamp(DISC, mix(STEEL, ICE, 0.7));
});

function paintCap(pen: Pen, half: number): void {
  const dome = (grown: number) =>
    arc(1, { to: Math.PI, steps: 18 }).map(({ x, y }) => ({
      x: x * (half + grown),
      y: Math.abs(y) ** 0.8 * (DOME + grown * 2) - grown,
    }));
  fan(pen, dome(1.6), INK);
  fan(pen, dome(0), upright(0, mix(DEEP_MINT, MINT, 0.5), DOME * 0.7, MINT));
  fillBox(pen, { left: -half, right: half, bottom: 0, top: 2 }, DEEP_MINT);
  stroke(pen, dome(-2.2).slice(8, 15), PALE_MINT, 2.2, 0.8);
}

/** A mint dome on springs, under arrows that say how high it throws. */
export class PadPiece implements Piece {
  readonly bounds: Box;
  private readonly cap: Drawing;
  private readonly foot: Drawing;
  private thrownAt = -Infinity;

  constructor(private readonly pad: Box & { height: number }) {
    const half = widthOf(pad) / 2;
    this.bounds = grow(pad, 160);
    this.cap = sketch((pen) => paintCap(pen, half));
    this.foot = sketch((pen) => {
      const plate = { left: -half * 0.7, right: half * 0.7, bottom: 0, top: 2.5 };
      fillBox(pen, grow(plate, 1.2), INK);
      fillBox(pen, plate, STEEL);
    });
  }

  react({ events, runner }: Run, now: number): void {
    if (events & EVENT.respawn) this.thrownAt = -Infinity;
    if (events & EVENT.bounce && distanceTo(this.pad, runner) < TOUCH) this.thrownAt = now - DT;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    const width = widthOf(this.pad);
    const age = Math.min(2, seconds - this.thrownAt);
    // It is pressed flat for an instant, is flung up after the runner, and rings down.
    const swing = Math.sin(age * 34 - 1.2) * Math.exp(-age * 7) * smoothstep(0, DT, age);
    const rest = Math.max(9, heightOf(this.pad) - DOME + 2);
    const spring = Math.max(3, rest + swing * 26 + Math.sin(seconds * 3) * 0.6);
    const flare = smoothstep(0.35, 0, age);
    pen.push(this.pad.left + width / 2, this.pad.bottom);
    spot(pen.push(0, rest + 6).scale(width / 2 + 34, 40), GLOW, ORIGIN, 1, fade(MINT_HALO, 0.7 + flare));
    pen.pop();
    if (flare > 0)
      pen
        .push(0, rest)
        .scale(width * 0.6, 170)
        .stamp(SHAFT, fade(MINT_HALO, flare))
        .pop();
    const springs = clamp(Math.round(width / SPRING_SPACING), 1, 24);
    const turns = clamp(Math.round(rest / 4), 3, 12);
    for (let i = 0; i < springs; i++) {
      pen.push(((i + 0.5) / springs - 0.5) * width * 0.8, 0);
      for (let turn = 0.6; turn < turns; turn++)
        pen
          .push(0, (turn / turns) * spring)
          .stamp(COIL)
          .pop();
      this.paintArrows(pen.push(0, rest + DOME + 6), seconds);
      pen.pop().pop();
    }
    pen.stamp(this.foot);
    pen.push(0, spring).scale(1 - swing * 0.18, 1 + swing * 0.5);
    pen.stamp(this.cap).pop().pop();
  }

  private paintArrows(pen: Pen, seconds: number): void {
    const arrows = clamp(Math.round(this.pad.height / THROW_PER_ARROW), 2, 6);
    for (let i = 0; i < arrows; i++) {
      const rise = wrap(seconds * 2 + i, arrows) / arrows;
      pen.push(0, rise * arrows * 14).turn(Math.PI / 2);
      pen.scale(6, 9).stamp(CHEVRON, fade(MINT, Math.min(rise * 6, (1 - rise) * 1.4)));
      pen.pop();
    }
  }
}
