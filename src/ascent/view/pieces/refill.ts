import type { Box, Point } from '../../../core/geometry.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { squareAround } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, mix, upright, WHITE } from '../paint/colour.ts';
import { ORIGIN, smoothstep, TURN } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, stroke } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, HOOP, spot } from '../paint/stamps.ts';
import { INK, MINT } from '../theme.ts';
import { CHEVRON, DEEP_MINT, MINT_HALO, PALE_MINT } from './marks.ts';
import type { Piece } from './piece.ts';

const RADIUS = 13;
const BEADS = 12;

const ORB = sketch((pen) => {
  spot(pen, DISC, ORIGIN, RADIUS + 1.8, INK);
  fan(pen, arc(RADIUS), upright(-RADIUS, mix(MINT, DEEP_MINT, 0.45), RADIUS * 0.3, MINT));
  stroke(pen, arc(RADIUS - 2.4, { from: 1.3, to: 2.8, steps: 6 }), WHITE, 2.2, 0.8);
  for (const x of [-3, 4])
    pen
      .push(x, 0)
      .scale(5, 6)
      .stamp(CHEVRON, mix(INK, DEEP_MINT, 0.4))
      .pop();
});

/** A mint orb with the sign of the dash. Once taken it leaves a ring of beads, which fills as it comes back. */
export class RefillPiece implements Piece {
  readonly bounds: Box;
  private ticksLeft = 0;
  private backAt = -Infinity;

  constructor(
    private readonly place: Point,
    private readonly index: number,
    private readonly ticksAway: number,
  ) {
    this.bounds = squareAround(place, 70);
  }

  observe(run: Run, now: number): void {
    const ticksLeft = run.refills[this.index];
    if (ticksLeft === 0 && this.ticksLeft === 1) this.backAt = now;
    if (run.events & EVENT.respawn) this.backAt = -Infinity;
    this.ticksLeft = ticksLeft;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    pen.push(this.place.x, this.place.y);
    if (this.ticksLeft > 0) this.paintAbsence(pen);
    else this.paintOrb(pen, seconds);
    pen.pop();
  }

  private paintOrb(pen: Pen, seconds: number): void {
    const age = Math.min(2, Math.max(0, seconds - this.backAt));
    if (age < 0.3) spot(pen, HOOP, ORIGIN, RADIUS + age * 90, fade(MINT, 1 - age / 0.3));
    pen.push(0, Math.sin(seconds * 2.4 + this.index) * 2.5 * smoothstep(0, 0.5, age));
    spot(pen, GLOW, ORIGIN, 52 + Math.sin(seconds * 4) * 4, MINT_HALO);
    for (let i = 0; i < 3; i++) {
      pen.push(0, 0).turn((i * TURN) / 3 - seconds * 2.2);
      pen
        .push(RADIUS + 8, 0)
        .scale(1.6, 3)
        .stamp(DOT, PALE_MINT)
        .pop()
        .pop();
    }
    pen.scale(1 - 0.5 * Math.cos(age * 26) * Math.exp(-age * 11));
    pen.stamp(ORB).pop();
  }

  private paintAbsence(pen: Pen): void {
    const filled = (1 - this.ticksLeft / this.ticksAway) * BEADS;
    spot(pen, DISC, ORIGIN, RADIUS + 3.5, fade(INK, 0.35));
    for (let i = 0; i < BEADS; i++) {
      const lit = smoothstep(i, i + 1, filled);
      pen.push(0, 0).turn((-i * TURN) / BEADS);
      pen
        .push(0, RADIUS)
        .scale(1.3 + lit * 0.8)
        .stamp(DOT, fade(MINT, 0.35 + lit * 0.5))
        .pop()
        .pop();
    }
  }
}
