import type { Box, Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import type { Run } from '../../sim/state.ts';
import { centreOf, distanceTo, heightOf, widthOf } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { hash } from '../paint/chance.ts';
import { fade, hex, light, mix, upright, WHITE } from '../paint/colour.ts';
import { ORIGIN, smoothstep, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, fan, fillBox, stroke } from '../paint/shapes.ts';
import { DIAMOND, GLOW, SHAFT, SPARKLE, spot } from '../paint/stamps.ts';
import { AMBER, PALE_AMBER } from '../theme.ts';
import type { Piece } from './piece.ts';

/** Seconds from touching the goal until the runner has gone into its light. */
export const ENTRY_SECONDS = 0.6;

const BRONZE = hex(0x40220c);
const EMBER = hex(0xc86a10);
const MOTES = 16;
/** How far the glow and the shaft of light ever get from the gate, with room for the view to shake. */
const HALO_REACH = 200;
const BEACON_REACH = 680;

/** Where a runner who has touched one of the goals goes in: the heart of a small one, the nearest part of a large one. */
export function entranceOf(goals: Box[], chest: Point): Point {
  const goal = goals.reduce((best, box) => (distanceTo(box, chest) < distanceTo(best, chest) ? box : best));
  const { x, y } = centreOf(goal);
  const slackX = Math.max(0, widthOf(goal) / 2 - 60);
  const slackY = Math.max(0, heightOf(goal) / 2 - 70);
  return { x: clamp(chest.x, x - slackX, x + slackX), y: clamp(chest.y, y - slackY, y + slackY) };
}

/** Around the middle of its sill, and filling a box of this size. */
function paintGate(pen: Pen, width: number, height: number): void {
  const trim = Math.min(5, width / 8, height / 8);
  const radius = width / 2 - trim;
  const crown = height - trim * 2;
  const rise = Math.min(radius, crown * 0.5);
  const head = arc(1, { to: Math.PI, steps: 16 }).map(({ x, y }) => ({ x: x * radius, y: crown - rise + y * rise }));
  const arch = [{ x: radius, y: 0 }, ...head, { x: -radius, y: 0 }];
  fan(pen, arch, upright(crown, fade(EMBER, 0.88), 0, AMBER));
  stroke(pen, arch, BRONZE, trim * 2);
  stroke(pen, arch, upright(crown, PALE_AMBER, 0, AMBER), trim);
  pen
    .push(0, crown + trim * 0.6)
    .scale(trim * 1.5, trim * 2.4)
    .stamp(DIAMOND, BRONZE);
  pen.scale(0.72).stamp(DIAMOND, PALE_AMBER).pop();
  fillBox(pen, { left: -width / 2 - 3, right: width / 2 + 3, bottom: 0, top: trim }, AMBER, PALE_AMBER);
}

/** The amber gate, under a beacon that can be seen from far below. */
export class GoalPiece implements Piece {
  readonly bounds: Box;
  private readonly gate: Drawing;
  private finishedAt = Infinity;

  constructor(private readonly box: Box) {
    const aside = Math.max(widthOf(box), HALO_REACH);
    this.bounds = {
      left: box.left - aside,
      right: box.right + aside,
      bottom: box.bottom - HALO_REACH,
      top: box.top + BEACON_REACH,
    };
    this.gate = sketch((pen) => paintGate(pen, widthOf(box), heightOf(box)));
  }

  react(run: Run, now: number): void {
    this.finishedAt = run.finished ? Math.min(this.finishedAt, now) : Infinity;
  }

  paint(pen: Pen, { seconds }: Moment): void {
    const width = widthOf(this.box);
    const height = heightOf(this.box);
    const age = seconds - this.finishedAt;
    const open = smoothstep(0, ENTRY_SECONDS, age);
    const flare =
      smoothstep(ENTRY_SECONDS - 0.1, ENTRY_SECONDS, age) * smoothstep(ENTRY_SECONDS + 1.2, ENTRY_SECONDS, age);
    const pulse = Math.sin(seconds * 2.2);
    pen.push(this.box.left + width / 2, this.box.bottom);
    pen.push(0, 0).scale(width * (0.9 + flare * 0.6), height + 230 + open * 420);
    pen.stamp(SHAFT, fade(AMBER, 0.8 + pulse * 0.08));
    pen
      .scale(0.45, 1)
      .stamp(SHAFT, fade(PALE_AMBER, open * 0.6 + flare * 0.4))
      .pop();
    pen.push(0, height / 2).scale(width / 2 + 100 + pulse * 6 + flare * 70, height / 2 + 90 + pulse * 6 + flare * 70);
    pen.stamp(GLOW, fade(AMBER, 0.55)).stamp(GLOW, light(AMBER, 0.22)).pop();
    pen.stamp(this.gate);

    const star = Math.min(20, width * 0.28, height * 0.28) * (1 + pulse * 0.1 + flare * 1.1);
    pen.push(0, height / 2 + Math.sin(seconds * 1.5) * 1.5);
    spot(pen, GLOW, ORIGIN, star * (1.9 + open * 0.4), fade(PALE_AMBER, 0.95));
    spot(pen, SPARKLE, ORIGIN, star, WHITE);
    spot(pen.turn(Math.PI / 4), SPARKLE, ORIGIN, star * (0.5 - pulse * 0.12), fade(WHITE, 0.8));
    pen.pop();
    paintMotes(pen, width + 24, height + 70 + open * 120, seconds);
    pen.pop();
  }
}

function paintMotes(pen: Pen, width: number, height: number, seconds: number): void {
  for (let i = 0; i < MOTES; i++) {
    const rise = wrap(hash(i, 1) + seconds * (0.16 + 0.12 * hash(i, 2)), 1);
    const colour = fade(mix(PALE_AMBER, AMBER, hash(i, 3)), Math.min(1, rise * 8, (1 - rise) * 2.5));
    pen.push((hash(i, 4) - 0.5) * width + 4 * Math.sin(seconds * 1.7 + i), rise * height);
    pen
      .scale(4 - rise * 2)
      .stamp(SPARKLE, colour)
      .pop();
  }
}
