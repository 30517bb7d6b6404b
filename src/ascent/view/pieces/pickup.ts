import type { Box } from '../../../core/geometry.ts';
import { approach, lerp } from '../../../core/maths.ts';
import { ITEMS, type Level } from '../../level/level.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { squareAround } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, mix, WHITE } from '../paint/colour.ts';
import { ORIGIN, path } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, ring, stroke } from '../paint/shapes.ts';
import { DISC, DOT, GLOW, spot } from '../paint/stamps.ts';
import { INK, MINT } from '../theme.ts';
import { DEEP_MINT, MINT_HALO, PALE_MINT } from './marks.ts';
import type { Piece } from './piece.ts';

const RADIUS = 21;

/** The sign of each item, about 14 in radius: an arrow on a spring, and a canopy. */
export const EMBLEMS: Record<(typeof ITEMS)[number], Drawing> = {
  super_jump: sketch((pen) => {
    fan(pen, path([0, 15], [-11, 3], [11, 3]), WHITE);
    fan(pen, path([-4, 3], [4, 3], [4, -2], [-4, -2]), WHITE);
    for (const y of [-5.5, -9.5, -13.5]) stroke(pen, path([-6, y - 0.8], [6, y + 0.8]), MINT, 2.4);
  }),
  glide: sketch((pen) => {
    for (const x of [-13, 0, 13]) stroke(pen, path([x, 2], [0, -11]), MINT, 1.6);
    fan(pen.push(0, 1.5).scale(1, 0.85), arc(14, { to: Math.PI, steps: 12 }), WHITE);
    fan(pen.scale(0.36, 1), arc(14, { to: Math.PI, steps: 12 }), MINT);
    spot(pen.pop(), DOT, { x: 0, y: -11.5 }, 2.8, WHITE);
  }),
};

/** The dark medallion that an emblem is shown on. */
export const MEDALLION = sketch((pen) => {
  spot(pen, DISC, ORIGIN, RADIUS + 1.8, INK);
  ring(pen, { inner: 0, outer: RADIUS }, mix(INK, DEEP_MINT, 0.2), mix(INK, DEEP_MINT, 0.7));
  ring(pen, { inner: RADIUS - 2.4, outer: RADIUS }, MINT);
  stroke(pen, arc(RADIUS - 1.2, { from: 1.4, to: 2.9, steps: 6 }), PALE_MINT, 2.4);
});

/** An item's medallion. It is never used up, but dwindles while the runner holds its like. */
export class PickupPiece implements Piece {
  readonly bounds: Box;
  /** From 0 to 1. */
  private offered = 1;

  constructor(private readonly pickup: Level['pickups'][number]) {
    this.bounds = squareAround(pickup, 80);
  }

  observe({ runner, events }: Run): void {
    const wanted = ITEMS[runner.item] === this.pickup.item ? 0 : 1;
    this.offered = approach(this.offered, wanted, events & EVENT.respawn ? 1 : 0.14);
  }

  paint(pen: Pen, { seconds }: Moment): void {
    const { x, y, item } = this.pickup;
    const tint = fade(WHITE, lerp(0.4, 1, this.offered));
    pen.push(x, y + Math.sin(seconds * 2 + x) * 3).scale(lerp(0.75, 1, this.offered));
    spot(pen, GLOW, ORIGIN, 70, fade(MINT_HALO, this.offered));
    pen.stamp(MEDALLION, tint);
    if (item === 'glide') pen.turn(Math.sin(seconds * 2.6) * 0.22);
    else pen.scale(1 - Math.sin(seconds * 6) * 0.06, 1 + Math.sin(seconds * 6) * 0.09);
    pen.stamp(EMBLEMS[item], tint).pop();
  }
}
