// What cuts: saws on rails, and axes on chains.
import { moverSpan } from '../../../core/collision/mover.ts';
import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import { pendulumAngle, placeBlade } from '../../level/cycles.ts';
import type { Blade, Pendulum } from '../../level/level.ts';
import { squareAround } from '../boxes.ts';
import type { Moment } from '../moment.ts';
import { CLEAR, fade, light, mix, type Paint, WHITE } from '../paint/colour.ts';
import { ORIGIN, path, polar, sample, TURN } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, band, fan, ring, stroke } from '../paint/shapes.ts';
import { DIAMOND, DISC, DOT, GLOW, spot } from '../paint/stamps.ts';
import { DANGER, ICE, INK, STEEL } from '../theme.ts';
import { BLOOD, HOT, paintRail, paintRivet } from './marks.ts';
import type { Piece } from './piece.ts';

/** px/s at the rim. Any faster, and the teeth would seem to stand still. */
const RIM_SPEED = 230;
const LINK = 13;
/** Radians that an axe's throat curves through: past a right angle, so that its horns hook back. */
const HOOK = 2.05;

const middle = { x: 0, y: 0 };

function paintAura(pen: Pen, radius: number): void {
  spot(pen, GLOW, ORIGIN, radius * 1.5 + 40, fade(BLOOD, 0.7));
  spot(pen, GLOW, ORIGIN, radius * 1.5 + 30, light(DANGER, 0.4));
}

function paintSaw(pen: Pen, radius: number): void {
  const teeth = clamp(Math.round(radius / 2.5), 8, 40);
  const pitch = TURN / teeth;
  const root = radius - clamp(radius * 0.28, 4, 14);
  const tooth = (i: number, grown: number): Point[] => [
    polar(ORIGIN, radius + 1 + grown * 1.6, i * pitch - grown / radius),
    polar(ORIGIN, root - 1, (i + 0.12) * pitch - grown / root),
    polar(ORIGIN, root - 1 + grown, (i + 1.15) * pitch),
  ];
  const tempered: Paint = (x, y) => mix(DANGER, HOT, (Math.hypot(x, y) - root) / (radius - root) / 0.8);
  for (let i = 0; i < teeth; i++) fan(pen, tooth(i, 1.8), INK);
  for (let i = 0; i < teeth; i++) fan(pen, tooth(i, 0), tempered);
  ring(pen, { inner: 0, outer: root, steps: 32 }, BLOOD, DANGER);
  spot(pen, DISC, ORIGIN, root * 0.72, INK);
  spot(pen, DISC, ORIGIN, root * 0.72 - 1.4, mix(BLOOD, INK, 0.3));
  for (const from of [0, Math.PI]) stroke(pen, arc(root * 0.52, { from, to: from + 1.3, steps: 6 }), HOT, 2, 0.4);
  fan(pen, arc(root * 0.3, { steps: 6 }), INK);
  fan(pen, arc(root * 0.3 - 1.4, { steps: 6 }), mix(STEEL, ICE, 0.4));
}

export class BladePiece implements Piece {
  readonly bounds: Box;
  private readonly rail: Drawing;
  private readonly saw: Drawing;

  constructor(private readonly blade: Blade) {
    const { x, y, dx, dy, radius } = blade;
    this.bounds = grow(moverSpan({ ...blade, ...squareAround(blade, radius * 1.5) }), 40);
    this.rail = sketch((pen) => paintRail(pen, path([x, y], [x + dx, y + dy]), mix(DANGER, STEEL, 0.4)));
    this.saw = sketch((pen) => paintSaw(pen, radius));
  }

  paintBehind(pen: Pen): void {
    pen.append(this.rail);
  }

  paint(pen: Pen, { cycle, seconds }: Moment): void {
    const { x, y } = placeBlade(this.blade, cycle, middle);
    paintAura(pen.push(x, y), this.blade.radius);
    pen.turn((-seconds * RIM_SPEED) / this.blade.radius);
    pen.stamp(this.saw).pop();
  }
}

/** Two crescents and a spike, which between them fill the circle that hurts. */
function paintAxe(pen: Pen, radius: number): void {
  const sweep = { from: -1.05, to: 1.05, steps: 20 };
  const edge = arc(radius + 3, sweep);
  const throat = sample(sweep.steps, (t) => {
    const across = t * 2 - 1;
    const flare = Math.sin(Math.abs(across) * HOOK) / Math.sin(HOOK);
    return { x: edge[0].x * flare, y: -edge[0].y * lerp(across * 0.3, across ** 3, Math.abs(across)) };
  });
  const bevel = edge.map(({ x, y }, i) => ({ x: lerp(x, throat[i].x, 0.2), y: lerp(y, throat[i].y, 0.2) }));
  for (const side of [-1, 1]) {
    pen.push(0, 0).scale(side, 1);
    for (const line of [edge, throat]) stroke(pen, line, INK, 3.4);
    band(pen, throat, bevel, BLOOD, DANGER);
    band(pen, bevel, edge, mix(DANGER, HOT, 0.5), WHITE);
    pen.pop();
  }
  pen
    .push(0, 0)
    .scale(radius * 0.2 + 2, radius + 5)
    .stamp(DIAMOND, INK)
    .pop();
  pen
    .push(0, 0)
    .scale(radius * 0.2, radius + 1)
    .stamp(DIAMOND, mix(DANGER, HOT, 0.6))
    .pop();
  paintRivet(pen, ORIGIN, radius * 0.16, STEEL);
}

function paintChain(pen: Pen, length: number): void {
  stroke(pen, path([0, 0], [0, -length]), INK, 5);
  stroke(pen, path([0, 0], [0, -length]), STEEL, 2);
  for (let y = LINK; y < length; y += LINK) {
    pen.push(0, -y).scale(4.6, 5.8).stamp(DOT, INK);
    pen
      .scale(0.72)
      .stamp(DOT, mix(STEEL, ICE, 0.3))
      .scale(0.5)
      .stamp(DOT, INK)
      .pop();
  }
}

export class PendulumPiece implements Piece {
  readonly bounds: Box;
  private readonly track: Drawing;
  private readonly arm: Drawing;
  /** The smear that follows it, a pixel long until it is stretched. */
  private readonly wake: Drawing;

  constructor(private readonly pendulum: Pendulum) {
    const { length, radius, swing } = pendulum;
    const sweep = { from: (-0.25 - swing) * TURN, to: (swing - 0.25) * TURN };
    this.bounds = squareAround(pendulum, length + radius * 1.5 + 40);
    this.track = sketch((pen) => {
      const dots = arc(length, { ...sweep, steps: Math.max(1, Math.round((2 * swing * TURN * length) / 16)) });
      for (const dot of dots) spot(pen, DOT, dot, 1.8, fade(mix(DANGER, HOT, 0.3), 0.75));
    });
    this.arm = sketch((pen) => {
      paintAura(pen.push(0, -length), radius);
      paintChain(pen.pop(), length - radius * 0.6);
      paintRivet(pen, ORIGIN, 7.5, mix(STEEL, ICE, 0.3));
      paintAxe(pen.push(0, -length), radius);
    });
    this.wake = sketch((pen) => {
      const line = (x: number, half: number) => path([x, -half], [x, half]);
      band(pen, line(0, radius * 0.9), line(-1, radius * 0.5), fade(DANGER, 0.5), CLEAR);
    });
  }

  paintBehind(pen: Pen): void {
    pen.push(this.pendulum.x, this.pendulum.y).stamp(this.track).pop();
  }

  paint(pen: Pen, { cycle }: Moment): void {
    const { x, y, length } = this.pendulum;
    const angle = pendulumAngle(this.pendulum, cycle) * TURN;
    const swept = angle - pendulumAngle(this.pendulum, cycle - 8) * TURN;
    pen.push(x, y).turn(angle);
    pen.push(0, -length).turn(-swept / 2);
    pen
      .scale(swept * length, 1)
      .stamp(this.wake)
      .pop();
    pen.stamp(this.arm).pop();
  }
}
