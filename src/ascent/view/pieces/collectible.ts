import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { Blended } from '../blended.ts';
import { depthIn, squareAround } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { fade, hex, light, mix, WHITE } from '../paint/colour.ts';
import { ORIGIN, polar, sample, smoothstep, TURN, wrap } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fan } from '../paint/shapes.ts';
import { GLOW, SHAFT, SPARKLE, spot } from '../paint/stamps.ts';
import { INK } from '../theme.ts';
import { ENTRY_SECONDS } from './goal.ts';
import type { Piece } from './piece.ts';

export const STARLIGHT = hex(0xc8a8ff);
const FACETS = [0xffffff, 0x9ce0ff, 0xf4ecff, 0x7c68f0, 0xc8a8ff, 0x6878f0, 0xd8b8ff, 0x9078f8, 0xffffff, 0xb8b0ff].map(
  hex,
);
const AURA = fade(hex(0x3c20c0), 0.7);
/** Of its rays. */
const REACH = 110;
/** Its thickness, as a share of its width. */
const EDGE_ON = 0.3;
const RAYS = 7;
const GLINTS = 4;
/** Where it settles, from the feet of a runner who faces right. */
const PERCH = { x: -30, y: 68 };
/** The share of the way there that it flies in a tick. */
const FOLLOW = 0.17;

const STAR = sketch((pen) => {
  const points = (outer: number, inner: number): Point[] =>
    sample(10, (t, i) => polar(ORIGIN, i % 2 ? inner : outer, (t + 0.25) * TURN));
  const rim = points(21, 11);
  fan(pen, [ORIGIN, ...points(26.4, 14.2)], INK);
  fan(pen, [ORIGIN, ...points(23.2, 12.3)], WHITE);
  for (let i = 0; i < FACETS.length; i++) {
    pen.corner(0, 0, mix(FACETS[i], WHITE, 0.35));
    pen.corner(rim[i].x, rim[i].y, FACETS[i]).corner(rim[i + 1].x, rim[i + 1].y, FACETS[i]);
  }
});

/** A cut star that turns among its rays. Once taken it flies after the runner, and goes into the goal with it. */
export class CollectiblePiece implements Piece {
  readonly bounds = squareAround(ORIGIN, Infinity);
  private readonly x = new Blended();
  private readonly y = new Blended();
  private takenAt = Infinity;
  private finishedAt = Infinity;

  constructor(private readonly home: Point) {}

  observe({ runner, collected, finished, events }: Run, now: number): void {
    if (!collected && this.takenAt === Infinity && now > -Infinity) return;
    const cut = !collected || now === -Infinity || (events & EVENT.respawn) !== 0;
    const toX = collected ? runner.x + (finished ? 0 : PERCH.x * runner.facing) : this.home.x;
    const toY = collected ? runner.y + PERCH.y : this.home.y;
    this.x.set(cut ? toX : lerp(this.x.latest, toX, FOLLOW), cut);
    this.y.set(cut ? toY : lerp(this.y.latest, toY, FOLLOW), cut);
    this.takenAt = collected ? Math.min(this.takenAt, now) : Infinity;
    this.finishedAt = collected && finished ? Math.min(this.finishedAt, now) : Infinity;
  }

  paint(pen: Pen, { blend, seconds }: Moment, sight: Box): void {
    if (depthIn(sight, this.x.latest, this.y.latest) < -REACH) return;
    const age = seconds - this.takenAt;
    const taken = smoothstep(0.15, 0.7, age);
    const left = smoothstep(ENTRY_SECONDS, ENTRY_SECONDS / 2, seconds - this.finishedAt);
    if (left === 0) return;
    pen.push(this.x.at(blend), this.y.at(blend) + Math.sin(seconds * 1.9) * 4);
    pen.scale((lerp(1, 0.52, taken) + 0.4 * smoothstep(0, 0.1, age) * (1 - taken)) * left);
    spot(pen, GLOW, ORIGIN, 90, AURA);
    spot(pen, GLOW, ORIGIN, 70, light(STARLIGHT, 0.7));
    for (let i = 0; taken < 1 && i < RAYS; i++) {
      pen.push(0, 0).turn((i * TURN) / RAYS + seconds * 0.3);
      pen.scale(13, 76 + Math.sin(seconds * 1.7 + i * 2.4) * 18);
      pen.stamp(SHAFT, light(STARLIGHT, 0.8 * (1 - taken))).pop();
    }
    // It shows its face, and every few seconds whirls once round.
    const whirl = smoothstep(0, 0.28, wrap(seconds / 3, 1)) + smoothstep(0, 0.7, age) * 2;
    pen.push(0, 0).turn(Math.sin(seconds * 1.3) * 0.14);
    pen
      .scale(lerp(EDGE_ON, 1, Math.abs(Math.cos(whirl * TURN))), 1)
      .stamp(STAR)
      .pop();
    for (let i = 0; i < GLINTS; i++) {
      const lives = seconds * 0.7 + i / GLINTS;
      const angle = Math.floor(lives) * 2.4 + i * 1.9;
      pen.push(Math.cos(angle) * 30, Math.sin(angle) * 30).scale(Math.sin(wrap(lives, 1) * Math.PI) * 6.5);
      pen.stamp(SPARKLE).pop();
    }
    pen.pop();
  }
}
