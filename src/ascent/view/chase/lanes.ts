// Every warning reads alike. Dashes bound the place that will be struck, and two lines close on them: they meet at the
// instant of the strike. A lane is painted along x, in the current frame.

import type { Box } from '../../../core/geometry.ts';
import { CLEAR, type Colour, fade, light, mix, WHITE } from '../paint/colour.ts';
import { smoothstep, TURN } from '../paint/curves.ts';
import { type Pen, sketch } from '../paint/pen.ts';
import { fillBox, ring, stroke } from '../paint/shapes.ts';
import { DANGER } from '../theme.ts';
import { points, SPARK } from './anatomy.ts';
import { BLOOD, GORE, HOT } from './palette.ts';

export interface Lane {
  from: number;
  to: number;
  halfWidth: number;
}

/** How far outside a lane the closing lines start. */
export const CLOSING = 64;
const DASH = 36;
const SPARK_LENGTH = 200;

/** A circle of radius 1. */
export const DASHED = sketch((pen) => {
  for (let i = 0; i < 12; i++) {
    ring(pen, { inner: 0.9, outer: 1, from: (i / 12) * TURN, to: ((i + 0.6) / 12) * TURN, steps: 1 }, WHITE);
  }
});

/** It points along x. */
export const CHEVRON = sketch((pen) => stroke(pen, points('-0.5,1 0.5,0 -0.5,-1'), WHITE, 0.45));

const strip: Box = { left: 0, right: 0, bottom: 0, top: 0 };

/** Fills between two distances from the middle line on both its sides, over the length that `strip` has. */
function flank(pen: Pen, inner: number, outer: number, colour: Colour, outerColour = colour): void {
  for (let side = -1; side <= 1; side += 2) {
    strip.bottom = inner * side;
    strip.top = outer * side;
    fillBox(pen, strip, colour, outerColour);
  }
}

function span(from: number, to: number): void {
  strip.left = from;
  strip.right = to;
}

/** A warning comes in over its first moments. */
export const opacityAt = (progress: number): number => smoothstep(-0.04, 0.1, progress);

/** Only the stain and the dashes. */
export function markLane(pen: Pen, { from, to, halfWidth }: Lane, progress: number, opacity: number): void {
  span(from, to);
  flank(
    pen,
    0,
    halfWidth,
    fade(GORE, 0.42 * opacity),
    fade(mix(GORE, DANGER, progress * progress * 0.7), 0.66 * opacity),
  );
  // The dashes keep their places in the world, however the lane's ends move.
  for (let x = Math.floor(from / DASH) * DASH; x < to; x += DASH) {
    span(Math.max(from, x), Math.max(from, Math.min(to, x + DASH * 0.6)));
    flank(pen, halfWidth - 4, halfWidth, fade(HOT, opacity));
  }
}

export function warnLane(pen: Pen, lane: Lane, progress: number): void {
  markLane(pen, lane, Math.min(1, progress), opacityAt(progress));
  if (progress >= 1) return;
  const line = lane.halfWidth + CLOSING * (1 - progress);
  const opacity = opacityAt(progress) * (0.35 + progress * 0.65);
  span(lane.from, lane.to);
  flank(pen, line, line + 16, fade(DANGER, 0.4 * opacity), CLEAR);
  flank(pen, line - 3, line, fade(HOT, opacity));
}

/** `age` runs from 0 to 1. Without its flash it is still solid red, for as long as it kills. */
export function strikeLane(pen: Pen, { from, to, halfWidth }: Lane, age: number, brightness: number): void {
  span(from, to);
  flank(pen, halfWidth, halfWidth + 110, light(DANGER, 0.5 * brightness * (1 - age)), CLEAR);
  flank(pen, 0, halfWidth, DANGER, BLOOD);
  flank(pen, 0, halfWidth * (1 - age * 0.6), fade(WHITE, brightness), light(HOT, 0.25 * brightness));
  flank(pen, halfWidth - 2.5, halfWidth, HOT);
  for (let i = Math.floor(from / SPARK_LENGTH); i * SPARK_LENGTH < to; i++) {
    pen.push(i * SPARK_LENGTH, 0).scale(SPARK_LENGTH / 100, halfWidth / 11);
    const fork = i * 0.3 + Math.floor(age * 2) * 0.43;
    pen.stamp(SPARK(fork), fade(WHITE, brightness)).scale(1, -1);
    pen.stamp(SPARK(fork + 0.5), HOT).pop();
  }
}
