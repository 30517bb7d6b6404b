import type { Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { COLOUR, type Sheet } from './sheet.ts';
import { element, type Markup } from './svg.ts';

/** In the picture's pixels. `letter` is the mean width of one. */
const BADGE = { height: 22, padding: 8, letter: 7.4, lift: 24, gap: 4 };
/** How many rows up a badge may go to be clear of the others. */
const MOST_ROWS = 4;

export interface Badge extends Point {
  width: number;
}

export const badgeWidth = (text: string): number => text.length * BADGE.letter + 2 * BADGE.padding;

/** Centred on a point. A filled one draws the eye. */
export function drawBadge(text: string, { x, y }: Point, colour: string, filled: boolean): Markup[] {
  const width = badgeWidth(text);
  const box = { x: x - width / 2, y: y - BADGE.height / 2, width, height: BADGE.height, rx: BADGE.height / 2 };
  return [
    element('rect', { ...box, fill: filled ? colour : COLOUR.paper, stroke: colour }),
    element(
      'text',
      { x, y: y + 4.5, fill: filled ? COLOUR.paper : colour, 'text-anchor': 'middle', 'font-weight': 600 },
      text,
    ),
  ];
}

/** For what there is much of, and should not hide the rest. */
export const drawNote = (text: string, { x, y }: Point, colour: string): Markup =>
  element(
    'text',
    {
      x,
      y: y + 3,
      fill: colour,
      'font-size': 11,
      'text-anchor': 'middle',
      stroke: COLOUR.skyTop,
      'stroke-width': 3,
      'paint-order': 'stroke',
    },
    text,
  );

export function clearPlace(anchor: Point, width: number, placed: readonly Badge[], sheet: Sheet): Badge {
  const row = BADGE.height + BADGE.gap;
  const x = clamp(anchor.x, width / 2, sheet.width - width / 2);
  const places = Array.from({ length: MOST_ROWS }, (_, i) => ({ x, y: anchor.y - BADGE.lift - i * row, width }));
  const isClear = ({ y }: Badge) =>
    placed.every(
      (other) => Math.abs(other.y - y) >= row || Math.abs(other.x - x) >= (other.width + width) / 2 + BADGE.gap,
    );
  return places.find(isClear) ?? places[0];
}
