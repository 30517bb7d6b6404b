import { type Box, grow, type Point } from '../../../core/geometry.ts';
import { hash } from '../paint/chance.ts';
import { fade, WHITE } from '../paint/colour.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Drawing } from '../paint/drawing.ts';
import type { Pen } from '../paint/pen.ts';

/** One stone of a block, drawn around its own middle. */
export interface Fragment extends Point {
  drawing: Drawing;
}

const FALL_SECONDS = 0.6;
const GRAVITY = 1500;

/** A block, and all the room that its stones fall through. */
export const withFall = (box: Box): Box =>
  grow({ ...box, bottom: box.bottom - (GRAVITY * FALL_SECONDS ** 2) / 2 }, 160);

/** `blast` throws the stones up and apart, at up to that many px/s. */
export function paintFalling(pen: Pen, fragments: Fragment[], seconds: number, blast = 0): void {
  if (seconds >= FALL_SECONDS) return;
  const tint = fade(WHITE, smoothstep(FALL_SECONDS, FALL_SECONDS / 3, seconds) * 0.85);
  for (let i = 0; i < fragments.length; i++) {
    const { x, y, drawing } = fragments[i];
    const spin = hash(i, 6) * 2 - 1;
    pen.push(
      x + spin * (50 + blast) * seconds,
      y - seconds * (hash(i, 7) * (130 - blast * 1.8) + (GRAVITY * seconds) / 2),
    );
    pen
      .turn(spin * 7 * seconds)
      .scale(1 - seconds * 0.7)
      .stamp(drawing, tint)
      .pop();
  }
}
