import { type Hop, type Solution, WIDEST_WINDOW, windowText } from '../../ascent/solver/report.ts';
import type { Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { COLOUR, type Sheet } from './sheet.ts';
import { element, type Markup } from './svg.ts';

export const HOP_COLOUR = { plain: COLOUR.plain, move: COLOUR.move, uncrossed: COLOUR.danger };

/** In the picture's pixels. `letter` is the mean width of one. */
const BADGE = { height: 22, padding: 8, letter: 7.4, lift: 24, gap: 4 };
/** How many rows up a badge may go to be clear of the others. */
const MOST_ROWS = 4;
/** Pixels of the level. Lines follow the middle of the body, so that they stay clear of the ground. */
const WAIST = 26;

interface Badge extends Point {
  width: number;
}

const moveText = (moves: readonly string[]): string => moves.join(', ').replaceAll('_', ' ');

function labelOf({ kind, needs, uses, window }: Hop): string {
  if (kind === 'uncrossed') return 'not crossed';
  const helps = uses.filter((move) => !needs.includes(move));
  return [moveText(needs), windowText(window), helps.length > 0 ? `(${moveText(helps)})` : ''].join(' ').trim();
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

/** Hops that ask nothing of the player are many, and should not hide the rest. */
const drawNote = (text: string, { x, y }: Point, colour: string): Markup =>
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

export function drawHops({ hops }: Solution, sheet: Sheet): Markup[] {
  const narrowest = hops.reduce((least, { window }) => (window > 0 ? Math.min(least, window) : least), WIDEST_WINDOW);
  const placed: Badge[] = [];
  const lines = hops.map((hop) => drawLines(hop, sheet));
  const labels = hops.map((hop, i) => {
    const text = labelOf(hop);
    const colour = HOP_COLOUR[hop.kind];
    const anchor = sheet.place(atWaist(summitOf(hop.path)));
    const badge = clearPlace(anchor, badgeWidth(text), placed, sheet);
    const tightest = hop.window <= narrowest && hop.window < WIDEST_WINDOW;
    const easy = hop.window === WIDEST_WINDOW && hop.uses.length === 0;
    placed.push(badge);
    return element(
      'g',
      { 'data-hop': i + 1, 'data-kind': hop.kind, 'data-window': hop.window },
      element('title', {}, `Hop ${i + 1}: ${hop.kind === 'plain' ? 'plain, ' : ''}${text}`),
      element('line', { x1: anchor.x, y1: anchor.y, x2: badge.x, y2: badge.y + 6, stroke: colour, opacity: 0.4 }),
      easy ? drawNote(text, badge, colour) : drawBadge(text, badge, colour, tightest),
    );
  });
  return [element('g', { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' }, lines), ...labels];
}

const atWaist = ({ x, y }: Point): Point => ({ x, y: y + WAIST });

function drawLines({ kind, approach, path }: Hop, sheet: Sheet): Markup[] {
  const colour = HOP_COLOUR[kind];
  const dashes = kind === 'uncrossed' ? '7 7' : 'none';
  const end = sheet.place(atWaist(path[path.length - 1]));
  return [
    sheet.line(approach.map(atWaist), { stroke: COLOUR.faint, 'stroke-width': 1.5, 'stroke-dasharray': '0.5 4' }),
    sheet.line(path.map(atWaist), { stroke: colour, 'stroke-width': 2.2, 'stroke-dasharray': dashes }),
    element('circle', { cx: end.x, cy: end.y, r: 3.5, fill: COLOUR.paper, stroke: colour, 'stroke-width': 2 }),
  ];
}

/** The middle of a path's highest stretch. */
function summitOf(path: readonly Point[]): Point {
  const top = path.reduce((highest, { y }) => Math.max(highest, y), Number.NEGATIVE_INFINITY);
  const highest = path.length > 2 ? path.filter(({ y }) => y > top - 1) : path;
  return { x: (highest[0].x + highest[highest.length - 1].x) / 2, y: top };
}

function clearPlace(anchor: Point, width: number, placed: readonly Badge[], sheet: Sheet): Badge {
  const row = BADGE.height + BADGE.gap;
  const x = clamp(anchor.x, width / 2, sheet.width - width / 2);
  const places = Array.from({ length: MOST_ROWS }, (_, i) => ({ x, y: anchor.y - BADGE.lift - i * row, width }));
  const isClear = ({ y }: Badge) =>
    placed.every(
      (other) => Math.abs(other.y - y) >= row || Math.abs(other.x - x) >= (other.width + width) / 2 + BADGE.gap,
    );
  return places.find(isClear) ?? places[0];
}
