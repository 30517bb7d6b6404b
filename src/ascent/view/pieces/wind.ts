import { type Box, grow } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { isBlowing } from '../../level/cycles.ts';
import type { Wind } from '../../level/level.ts';
import type { Moment } from '../moment.ts';
import { hash } from '../paint/chance.ts';
import { fade, mix, WHITE } from '../paint/colour.ts';
import { sample, smoothstep, TURN, wrap } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fillBox, stroke } from '../paint/shapes.ts';
import { ICE, INK } from '../theme.ts';
import { depthIn, eachCell } from './cells.ts';
import { CHEVRON, JET } from './marks.ts';
import type { Piece } from './piece.ts';

const AIR = mix(ICE, JET, 0.3);
const WISP_CELL = 62;
const ARROW_CELL = 124;
/** How far a wisp flies in its life. */
const FLIGHT = 150;
const WARNING_TICKS = 40;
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

/** From 0 to 1: how hard it blows, and how near a gust is while it does not. */
export function gustAt(wind: Wind, cycle: number): { strength: number; warning: number } {
  const { period } = wind;
  if (period === 0) return STEADY;
  const tick = wrap(cycle, period);
  gust.strength = isBlowing(wind, cycle) ? 1 : smoothstep(period / 2 + EASING_TICKS, period / 2, tick);
  gust.warning = isBlowing(wind, cycle) ? 0 : smoothstep(Math.max(period / 2, period - WARNING_TICKS), period, tick);
  return gust;
}

const STEADY = { strength: 1, warning: 0 };
const gust = { strength: 0, warning: 0 };

/** Wisps that fly the way it blows, among arrows that stay when it is still, and draw back before a gust. */
export class WindPiece implements Piece {
  readonly bounds: Box;
  private readonly angle: number;
  /** Lives of a wisp in a second. */
  private readonly rate: number;
  private readonly arrowCell: number;

  constructor(private readonly wind: Wind) {
    this.bounds = grow(wind, 40);
    this.angle = Math.atan2(wind.dy, wind.dx);
    this.rate = clamp(Math.hypot(wind.dx, wind.dy) * 1.6, 160, 800) / FLIGHT;
    this.arrowCell = Math.max(40, Math.min(ARROW_CELL, wind.right - wind.left, wind.top - wind.bottom));
  }

  paintBehind(pen: Pen, { cycle, seconds }: Moment, sight: Box): void {
    const { strength, warning } = gustAt(this.wind, cycle);
    fillBox(pen, this.wind, fade(AIR, 0.04 + 0.07 * Math.max(strength, warning * 0.6)));
    this.paintArrows(pen, { strength, warning, seconds }, sight);
    const opacity = Math.max(strength * 0.75, warning ** 3 * 0.3);
    if (opacity > 0) this.paintWisps(pen, opacity, seconds, sight);
  }

  private paintArrows(pen: Pen, { strength, warning, seconds }: Record<string, number>, sight: Box): void {
    const { wind, angle, arrowCell } = this;
    const opacity = lerp(0.2, 0.4, strength) + warning * 0.75;
    const drawnBack = warning * (Math.sin(seconds * 50) * 1.6 - 12);
    const columns = Math.max(1, Math.round((wind.right - wind.left) / arrowCell));
    const rows = Math.max(1, Math.round((wind.top - wind.bottom) / arrowCell));
    const width = (wind.right - wind.left) / columns;
    const height = (wind.top - wind.bottom) / rows;
    const lastColumn = Math.min(columns, (sight.right - wind.left) / width);
    const lastRow = Math.min(rows, (sight.top - wind.bottom) / height);
    for (let row = Math.max(0, Math.floor((sight.bottom - wind.bottom) / height)); row < lastRow; row++) {
      for (let i = Math.max(0, Math.floor((sight.left - wind.left) / width)); i < lastColumn; i++) {
        pen.push(wind.left + (i + 0.5) * width, wind.bottom + (row + 0.5) * height).turn(angle);
        pen.push(drawnBack, 0).scale(1 + warning * 0.4);
        pen.stamp(ARROWS, fade(WHITE, opacity)).pop().pop();
      }
    }
  }

  private paintWisps(pen: Pen, opacity: number, seconds: number, sight: Box): void {
    const { wind, angle } = this;
    eachCell(wind, sight, WISP_CELL, (column, row) => {
      const lives = seconds * this.rate * (0.8 + hash(row, column) * 0.4) + hash(column, row);
      const life = wrap(lives, 1);
      const flown = (life - 0.5) * FLIGHT;
      const seed = column * 131 + Math.floor(lives);
      const x = (column + hash(seed, row)) * WISP_CELL + Math.cos(angle) * flown;
      const y = (row + hash(row, seed)) * WISP_CELL + Math.sin(angle) * flown;
      const seen = Math.sin(life * Math.PI) * smoothstep(0, 24, depthIn(wind, x, y)) * opacity;
      if (seen <= 0) return;
      pen.push(x, y).turn(angle);
      pen.stamp(WISPS[Math.floor(hash(seed, row + 5) * 2.25)], fade(AIR, seen)).pop();
    });
  }
}

const ARROWS = sketch((pen) => {
  for (const x of [-5, 5]) {
    pen.push(x, -1.2).scale(7, 10).stamp(CHEVRON, fade(INK, 0.5)).pop();
    pen.push(x, 0).scale(6, 9).stamp(CHEVRON, AIR).pop();
  }
});
