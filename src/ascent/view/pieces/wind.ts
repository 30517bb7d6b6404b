import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { isBlowing } from '../../level/cycles.ts';
import type { Wind } from '../../level/level.ts';
import { depthIn } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { hash } from '../paint/chance.ts';
import { CLEAR, fade, mix, WHITE } from '../paint/colour.ts';
import { sample, smoothstep, TURN, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { stroke } from '../paint/shapes.ts';
import { STREAK } from '../paint/stamps.ts';
import { edgeOf } from '../terrain/outline.ts';
import { ICE, INK } from '../theme.ts';
import { eachCell, eachStep } from './cells.ts';
import { CHEVRON, JET, paintPane } from './marks.ts';
import type { Piece } from './piece.ts';

const AIR = mix(ICE, JET, 0.3);
const WISP_CELL = 68;
const ARROW_SPACING = 124;
/** How far a wisp flies in its life. */
const FLIGHT = 150;
const WARNING_TICKS = 48;
const EASING_TICKS = 5;

/** Each flies to the right, and is about 70 long. */
const WISPS = [
  sample(8, (t) => ({ x: t * 76 - 38, y: Math.sin(t * TURN) * 2.5 })),
  sample(4, (t) => ({ x: t * 50 - 25, y: 0 })),
  sample(18, (t) => {
    const curl = Math.max(0, t - 0.25) * 7;
    const radius = 9 - curl;
    return { x: Math.min(0, t - 0.25) * 220 + 22 + Math.sin(curl) * radius, y: 9 - Math.cos(curl) * radius };
  }),
].map((line) => sketch((pen) => stroke(pen, line, (x) => fade(WHITE, (x + 38) / 55), 0.8, 2.4)));

const ARROWS = sketch((pen) => {
  for (const x of [-5, 5]) {
    pen.push(x, -1.2).scale(7, 10).stamp(CHEVRON, fade(INK, 0.5)).pop();
    pen.push(x, 0).scale(6, 9).stamp(CHEVRON, AIR).pop();
  }
});

/** From 0 to 1. A gust is at full strength from its first tick, as its push is. */
function strengthOf(wind: Wind, cycle: number): number {
  if (isBlowing(wind, cycle)) return 1;
  return smoothstep(wind.period / 2 + EASING_TICKS, wind.period / 2, cycle % wind.period);
}

/** Rises from 0 to 1 as a gust draws near, and dies away as it begins. */
function warningOf(wind: Wind, cycle: number): number {
  const { period } = wind;
  if (period === 0) return 0;
  const tick = cycle % period;
  if (isBlowing(wind, cycle)) return smoothstep(EASING_TICKS, 0, tick);
  return Math.sqrt(smoothstep(Math.max(period / 2, period - WARNING_TICKS), period, tick));
}

/** Wisps that fly the way it blows, among arrows that stay when it is still, and draw back before a gust. */
export class WindPiece implements Piece {
  readonly bounds: Box;
  private readonly angle: number;
  /** px/s at which it is seen to flow: faster than it carries, as air is. */
  private readonly flow: number;
  private readonly haze: Drawing;
  private readonly across: Box;
  private readonly upward: Box;
  /** The two edges that it flows along, and its way along them. */
  private readonly banks: { edges: Box[]; way: Point };

  constructor(private readonly wind: Wind) {
    const { dx, dy } = wind;
    this.bounds = grow(wind, 40);
    this.angle = Math.atan2(dy, dx);
    this.flow = clamp(Math.hypot(dx, dy) * 1.6, 160, 800);
    this.haze = sketch((pen) => paintPane(pen, wind, CLEAR, JET));
    this.across = edgeOf(wind, 'bottom');
    this.upward = edgeOf(wind, 'left');
    this.banks =
      Math.abs(dx) > Math.abs(dy)
        ? { edges: [this.across, edgeOf(wind, 'top')], way: { x: Math.sign(dx), y: 0 } }
        : { edges: [this.upward, edgeOf(wind, 'right')], way: { x: 0, y: Math.sign(dy) } };
  }

  paintBehind(pen: Pen, { cycle, seconds }: Moment, sight: Box): void {
    const strength = strengthOf(this.wind, cycle);
    const warning = warningOf(this.wind, cycle);
    pen.stamp(this.haze, fade(WHITE, 0.03 + 0.08 * Math.max(strength, warning * 0.6)));
    this.paintBanks(pen, strength, seconds, sight);

    const tint = fade(WHITE, lerp(0.22, 0.42, strength) + warning * 0.75);
    const drawnBack = warning * (Math.sin(seconds * 50) * 1.6 - 12) + strength * Math.sin(seconds * 9) * 2;
    eachStep(this.across, sight, ARROW_SPACING, (x) =>
      eachStep(this.upward, sight, ARROW_SPACING, (_, y) => {
        pen.push(x, y).turn(this.angle);
        pen.push(drawnBack, 0).scale(1 + warning * 0.4);
        pen.stamp(ARROWS, tint).pop().pop();
      }),
    );
    const opacity = Math.max(strength * 0.8, warning ** 6 * 0.3);
    if (opacity > 0) this.paintWisps(pen, opacity, seconds, sight);
  }

  /** Dashes mark just where it ends. A pulse runs along them while it blows. */
  private paintBanks(pen: Pen, strength: number, seconds: number, sight: Box): void {
    const { edges, way } = this.banks;
    for (const edge of edges) {
      eachStep(edge, sight, 26, (x, y) => {
        const pulse = wrap((x * way.x + y * way.y - seconds * this.flow) / 208, 1) ** 2 * strength;
        pen.push(x, y).turn(Math.atan2(way.y, way.x));
        pen.scale(7 + pulse * 6, 1.2).stamp(STREAK, fade(AIR, 0.3 + pulse * 0.6));
        pen.pop();
      });
    }
  }

  private paintWisps(pen: Pen, opacity: number, seconds: number, sight: Box): void {
    const { wind, angle } = this;
    eachCell(wind, sight, WISP_CELL, (column, row) => {
      const lives = ((seconds * this.flow) / FLIGHT) * (0.8 + hash(row, column) * 0.4) + hash(column, row);
      const life = wrap(lives, 1);
      const flown = (life - 0.5) * FLIGHT;
      const seed = column * 131 + Math.floor(lives);
      const x = (column + hash(seed, row)) * WISP_CELL + Math.cos(angle) * flown;
      const y = (row + hash(row, seed)) * WISP_CELL + Math.sin(angle) * flown;
      const seen = Math.sin(life * Math.PI) * smoothstep(4, 36, depthIn(wind, x, y)) * opacity;
      if (seen <= 0) return;
      pen.push(x, y).turn(angle);
      pen.stamp(WISPS[Math.floor(hash(seed, row + 5) * 2.12)], fade(AIR, seen)).pop();
    });
  }
}
