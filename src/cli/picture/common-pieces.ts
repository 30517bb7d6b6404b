// The pieces that look alike in both games.

import { AIR } from '../../core/collision/body.ts';
import type { Mover } from '../../core/collision/mover.ts';
import { insideSolid } from '../../core/collision/probe.ts';
import type { Terrain } from '../../core/collision/terrain.ts';
import type { Box, Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { COLOUR, type Sheet } from './sheet.ts';
import type { Markup } from './svg.ts';

/** Pixels of the map. */
const TOOTH = 18;
const MOST_TEETH = 400;

/** Solid where it starts, and dashed where it turns back. */
export function drawMover({ left, right, bottom, top, dx, dy, oneWay }: Mover, sheet: Sheet): Markup[] {
  const middle = { x: (left + right) / 2, y: (bottom + top) / 2 };
  const far = { left: left + dx, right: right + dx, bottom: bottom + dy, top: top + dy };
  return [
    sheet.line([middle, { x: middle.x + dx, y: middle.y + dy }], { 'stroke-dasharray': '1 4' }),
    sheet.rectangle(far, { fill: 'none', 'stroke-dasharray': '4 3', rx: 2 }),
    sheet.rectangle({ left, right, bottom, top }, { fill: oneWay ? 'url(#slats)' : COLOUR.machine, rx: 2 }),
  ];
}

/** A saw along the longer side, pointing away from the rock that holds it. */
export function teethOf({ left, right, bottom, top }: Box, terrain: Terrain, { unit }: Sheet): Point[] {
  const lying = right - left >= top - bottom;
  const [from, to, low, high] = lying ? [left, right, bottom, top] : [bottom, top, left, right];
  const at = (along: number, across: number): Point => (lying ? { x: along, y: across } : { x: across, y: along });
  const isRock = (across: number) =>
    insideSolid(terrain, { ...at((from + to) / 2, across), halfWidth: 0.5 / unit, height: 0.5 / unit, ground: AIR });
  const [root, tip] = isRock(high + 2 / unit) && !isRock(low - 2 / unit) ? [high, low] : [low, high];
  const sides = 2 * clamp(Math.round(((to - from) * unit) / TOOTH), 1, MOST_TEETH);
  return Array.from({ length: sides + 1 }, (_, i) => at(from + ((to - from) * i) / sides, i % 2 === 0 ? root : tip));
}
