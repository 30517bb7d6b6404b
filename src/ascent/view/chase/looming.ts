// A boss that has been left out of sight still reaches into it, vast, with the part of it that harms nobody.

import type { Box, Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { distanceTo, widthOf } from '../boxes.ts';
import { fade } from '../paint/colour.ts';
import { ORIGIN } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { GLOW, spot } from '../paint/stamps.ts';
import { INK } from '../theme.ts';
import type { Figure } from './figure.ts';

/** Pixels. The body lags the core more and more, and comes to rest this far outside the view. */
const STANDOFF = 150;
/** The view's width for each time that the body grows by its own size, so that a narrow view is not filled. */
const WIDTH_PER_GROWTH = 620;
const SHADOW_RADIUS = 250;

/**
 * For a core that is out of sight. Just outside, the body is where and as large as it would be anyway. It draws back
 * as `presence` falls from 1 to 0.
 */
export function paintLooming(pen: Pen, figure: Figure, core: Point, sight: Box, presence: number): void {
  const distance = distanceTo(sight, core);
  const grown = 1 - Math.exp(-distance / STANDOFF);
  const share = (STANDOFF * grown) / distance;
  const x = clamp(core.x, sight.left, sight.right);
  const y = clamp(core.y, sight.bottom, sight.top);
  pen.push(x + (core.x - x) * share, y + (core.y - y) * share);
  pen.scale(presence * (1 + (grown * widthOf(sight)) / WIDTH_PER_GROWTH));
  spot(pen, GLOW, ORIGIN, SHADOW_RADIUS, fade(INK, grown));
  figure.paintBody(pen);
  pen.pop();
}
