import type { Box, Point } from '../../../core/geometry.ts';
import { approach, lerp } from '../../../core/maths.ts';
import type { Course } from '../../sim/course.ts';
import { anchorInReach } from '../../sim/grapple.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { Blended } from '../blended.ts';
import { squareAround } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, mix, WHITE } from '../paint/colour.ts';
import { ORIGIN, TURN, wrap } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { ring } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, spot } from '../paint/stamps.ts';
import { INK, MINT } from '../theme.ts';
import { DEEP_MINT, MINT_HALO, PALE_MINT } from './marks.ts';
import type { Piece } from './piece.ts';

const SIGHT_DOTS = 5;

/** Rings within rings, like a target, which tell it from a refill. */
const MOUNT = sketch((pen) => {
  ring(pen, { inner: 14, outer: 22.4 }, fade(INK, 0.6));
  ring(pen, { inner: 18.6, outer: 20.8 }, mix(MINT, DEEP_MINT, 0.3));
});

const SIGHTS = sketch((pen) => {
  for (let i = 0; i < 4; i++) {
    const from = (i * TURN) / 4 + 0.33;
    ring(pen, { inner: 26.2, outer: 31.8, from: from - 0.05, to: from + 0.95, steps: 5 }, fade(INK, 0.7));
    ring(pen, { inner: 27.5, outer: 30.5, from, to: from + 0.9, steps: 5 }, PALE_MINT);
  }
});

/** A mint ring. Sights close on the one that a press would catch, and dots point from it to the runner. */
export class AnchorPiece implements Piece {
  readonly bounds: Box;
  private readonly place: Point;
  /** From 0 to 1. */
  private readonly marked = new Blended();
  private held = false;

  constructor(
    private readonly index: number,
    private readonly course: Course,
  ) {
    this.place = course.level.anchors[index];
    this.bounds = squareAround(this.place, 110);
  }

  observe(run: Run): void {
    const { runner, events, dying, finished } = run;
    const { course, index, place } = this;
    const near =
      (place.x - runner.x) ** 2 + (place.y - runner.y) ** 2 < (course.rules.grapple.range + runner.height) ** 2;
    if (!near && !this.held && this.marked.restsAt(0)) return;
    const free = course.may.grapple && runner.anchor < 0 && dying === 0 && !finished;
    this.held = runner.anchor === index;
    const wanted = this.held || (free && near && anchorInReach(run, course) === index) ? 1 : 0;
    const cut = (events & EVENT.respawn) !== 0;
    this.marked.set(cut ? wanted : approach(this.marked.latest, wanted, 0.25), cut);
  }

  paint(pen: Pen, { blend, seconds, feet }: Moment): void {
    const { x, y } = this.place;
    const marked = this.marked.at(blend);
    pen.push(x, y);
    spot(pen, GLOW, ORIGIN, lerp(36, 66, marked), fade(MINT_HALO, lerp(0.6, 1, marked)));
    pen.stamp(MOUNT);
    spot(pen, DISC, ORIGIN, 14.5, INK);
    spot(pen, DISC, ORIGIN, 12.6, mix(mix(MINT, DEEP_MINT, 0.35), MINT, marked));
    spot(pen, DISC, ORIGIN, 8.4, INK);
    spot(pen, DOT, ORIGIN, lerp(2.6, 4.6, marked), mix(MINT, WHITE, marked));
    if (marked > 0) {
      pen.push(0, 0).turn(seconds * (this.held ? 9 : 1.6));
      pen
        .scale(lerp(1.6, this.held ? 0.84 : 1, marked))
        .stamp(SIGHTS, fade(WHITE, marked))
        .pop();
      pen.turn(Math.atan2(feet.y + this.course.rules.body.height / 2 - y, feet.x - x));
      for (let i = 0; !this.held && i < SIGHT_DOTS; i++) {
        const out = wrap(i - seconds * 3, SIGHT_DOTS) / SIGHT_DOTS;
        pen
          .push(36 + out * 56, 0)
          .scale(2.4 - out)
          .stamp(DOT, fade(MINT, marked * (1 - out)))
          .pop();
      }
    }
    pen.pop();
  }
}
