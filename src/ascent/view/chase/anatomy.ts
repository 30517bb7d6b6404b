// The shapes that bosses are built from. They are painted once, into drawings, and stamped from then on.

import type { Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { createChance } from '../paint/chance.ts';
import { CLEAR, type Colour, fade, light, mix, type Paint, ramp, upright, WHITE } from '../paint/colour.ts';
import { ORIGIN, sample, TURN, wrap } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { arc, band, fan, stroke } from '../paint/shapes.ts';
import { DANGER, INK } from '../theme.ts';
import { BLOOD, DUSK, GORE, HOT, SHADOW, WRAITH } from './palette.ts';

/** What a part is made of: its colours at the root and at the tip, and its edge. */
interface Hide {
  root: Colour;
  tip: Colour;
  edge: Colour;
}

export const FLESH: Hide = { root: mix(GORE, BLOOD, 0.5), tip: DANGER, edge: HOT };
/** Minions are darker than their boss, so that the eye finds the core first. */
export const BROOD: Hide = { root: mix(INK, GORE, 0.7), tip: mix(BLOOD, DANGER, 0.2), edge: mix(DANGER, HOT, 0.5) };
export const GHOST: Hide = { root: SHADOW, tip: DUSK, edge: fade(WRAITH, 0.75) };

/** Reads points written as in an SVG polygon, `'0,0 10,4'`, but with y up. */
export const points = (list: string): Point[] =>
  list.split(' ').map((pair) => {
    const [x, y] = pair.split(',').map(Number);
    return { x, y };
  });

/** Cuts every corner of a closed outline. */
export const rounded = (outline: Point[]): Point[] =>
  outline.flatMap((from, i) => {
    const to = outline[(i + 1) % outline.length];
    return [0.25, 0.75].map((t) => ({ x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) }));
  });

/** Fills an outline all of which can be seen from its hub, and edges it. */
export function plate(pen: Pen, outline: Point[], hub: Point, { root, tip, edge }: Hide): void {
  const heights = outline.map(({ y }) => y);
  const closed = [...outline, outline[0]];
  fan(pen, [hub, ...closed], upright(Math.min(...heights), root, Math.max(...heights), tip));
  stroke(pen, closed, edge, 1.8);
}

interface Quill {
  x?: number;
  y?: number;
  angle: number;
  length: number;
  width: number;
  /** How far the tip bends to the left, as a share of the length. */
  curl?: number;
}

/** A curved blade with one lit edge: a feather, a horn, a fin or a claw. */
export function quill(pen: Pen, { x = 0, y = 0, angle, length, width, curl = 0.15 }: Quill, hide = GHOST): void {
  const side = (offset: number): Point[] =>
    sample(length > 40 ? 5 : 3, (t) => ({
      x: t * length,
      y: curl * length * t * t + offset * width * Math.sin((0.2 + 0.8 * t) * Math.PI),
    }));
  const fill: Paint = (along) => mix(hide.root, hide.tip, along / length);
  const edge: Paint = (along) => ramp([CLEAR, fade(hide.edge, 0.6), hide.edge], along / length);
  pen.push(x, y).turn(angle);
  band(pen, side(-1), side(1), hide.root, fill);
  stroke(pen, side(1), edge, 1.2, 2);
  pen.pop();
}

/** Bloom of radius 1, in far fewer triangles than the common glow. */
export const GLEAM = sketch((pen) => {
  const rim = arc(1, { steps: 10 });
  for (let i = 1; i < rim.length; i++) {
    pen.corner(0, 0, WHITE).corner(rim[i - 1].x, rim[i - 1].y, CLEAR);
    pen.corner(rim[i].x, rim[i].y, CLEAR);
  }
});

/** A white-hot slit in a black socket, scowling toward x. */
export function eye(pen: Pen, x: number, y: number, size: number): void {
  pen.push(x, y).scale(size);
  fan(pen, points('-1.8,1.15 1.7,-0.15 0.3,-1 -1.1,-0.6'), INK);
  pen.push(0, 0).scale(1.9).stamp(GLEAM, light(DANGER, 0.6)).pop();
  fan(pen, points('-1.2,0.6 1.15,-0.25 0.15,-0.62 -0.75,-0.3'), WHITE);
  pen.pop();
}

/** A lidless eye of radius 1 with a slit for a pupil, looking a little toward x. */
export const STARE = sketch((pen) => {
  fan(pen, arc(1.25, { steps: 14 }), INK);
  fan(pen, [ORIGIN, ...arc(1, { steps: 14 })], (x, y) => mix(WHITE, mix(HOT, DANGER, 0.35), Math.hypot(x, y)));
  fan(pen, points('0.2,0.95 -0.08,0 0.2,-0.95 0.48,0'), INK);
});

export function fang(pen: Pen, root: Point, tip: Point, width: number): void {
  stroke(pen, [root, tip], HOT, width, 0);
}

/** Paints one half, and then its reflection across the y axis. */
export function mirrored(pen: Pen, half: Drawing): void {
  pen.stamp(half).push(0, 0).scale(-1, 1).stamp(half).pop();
}

/** Draws a cycle's frames once, and gives the one for any number of turns of the cycle. */
export function flipbook(frames: number, paint: (pen: Pen, angle: number) => void): (turns: number) => Drawing {
  const pages = Array.from({ length: frames }, (_, i) => sketch((pen) => paint(pen, (i / frames) * TURN)));
  return (turns) => pages[wrap(Math.floor(turns * frames), frames)];
}

/** A crooked white spark from the origin to x = 100. */
export const SPARK = flipbook(7, (pen, seed) => {
  const chance = createChance(seed * 100);
  const course = sample(8, (t) => ({ x: t * 100, y: chance(-13, 13) * Math.sqrt(Math.sin(t * 3.14)) }));
  stroke(pen, course, fade(WHITE, 0.25), 7, 3);
  stroke(pen, course, WHITE, 2.2, 1);
});
