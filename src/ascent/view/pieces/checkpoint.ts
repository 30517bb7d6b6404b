import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import type { Run } from '../../sim/state.ts';
import { around } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, light, mix, upright, WHITE } from '../paint/colour.ts';
import { ORIGIN, path, smoothstep, TURN, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fan, ring } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, SHAFT, spot } from '../paint/stamps.ts';
import { INK, MINT, type Theme } from '../theme.ts';
import { MINT_HALO } from './marks.ts';
import type { Piece } from './piece.ts';

/** Above the head of a runner who stands at it. */
export const LANTERN_HEIGHT = 72;
const MOTES = 5;

/** A slim post under an open cradle. */
export const sketchLanternPost = (theme: Theme): Drawing =>
  sketch((pen) => {
    const neck = LANTERN_HEIGHT - 14;
    const stone = upright(0, theme.prop, LANTERN_HEIGHT, mix(theme.stone[1], theme.stone[2], 0.4));
    const cradle = { from: Math.PI * 0.84, to: Math.PI * 2.16 };
    for (const [grown, paint] of [[1.2, fade(INK, 0.8)] as const, [0, stone] as const]) {
      fan(pen, path([-3 - grown, 0], [3 + grown, 0], [1.5 + grown, neck], [-1.5 - grown, neck]), paint);
      fan(pen, path([-10 - grown, 0], [10 + grown, 0], [5 + grown, 7 + grown], [-5 - grown, 7 + grown]), paint);
      const colour = grown > 0 ? paint : mix(theme.stone[2], MINT, 0.6);
      ring(pen.push(0, LANTERN_HEIGHT), { ...cradle, inner: 12 - grown, outer: 14.5 + grown }, colour);
      pen.pop();
    }
  });

/** A mint lantern, which burns while it is the place to come back to. */
export class CheckpointPiece implements Piece {
  readonly bounds: Box;
  private litAt = Infinity;

  constructor(
    private readonly feet: Point,
    private readonly index: number,
    private readonly post: Drawing,
  ) {
    this.bounds = around(feet, { left: -100, right: 100, bottom: -30, top: 300 });
  }

  react(run: Run, now: number): void {
    this.litAt = run.checkpoint === this.index ? Math.min(this.litAt, now) : Infinity;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    const age = seconds - this.litAt;
    const lit = smoothstep(0, 0.12, age);
    const flare = lit * smoothstep(0.7, 0.05, age);
    pen.push(this.feet.x, this.feet.y).stamp(this.post);
    if (flare > 0) pen.push(0, 0).scale(30, 280).stamp(SHAFT, light(MINT, flare)).pop();
    pen.push(0, LANTERN_HEIGHT + lerp(-3, 2 + 1.5 * Math.sin(seconds * 2.6), lit));
    const radius = lerp(5.5, 7.5, lit) + flare * 3;
    spot(pen, GLOW, ORIGIN, lerp(26, 62, lit) + flare * 36, fade(MINT_HALO, lerp(0.4, 1, lit)));
    spot(pen, DISC, ORIGIN, radius + 1.4, fade(INK, 1 - lit * 0.5));
    spot(pen, DISC, ORIGIN, radius, mix(mix(INK, MINT, 0.7), MINT, lit));
    spot(pen, DISC, ORIGIN, radius * 0.62, mix(mix(INK, MINT, 0.2), WHITE, lit));
    for (let i = 0; lit > 0 && i < MOTES; i++) {
      const rise = wrap(seconds * 0.45 + i / MOTES, 1);
      pen.push(Math.sin(rise * TURN + i * 2.4) * 9, 8 + rise * 40).scale(2.2 - rise * 1.4);
      pen.stamp(DOT, fade(MINT, lit * (1 - rise))).pop();
    }
    pen.pop().pop();
  }
}
