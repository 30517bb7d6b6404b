import { type Hop, type Solution, WIDEST_WINDOW, windowText } from '../../../ascent/solver/report.ts';
import type { Point } from '../../../core/geometry.ts';
import { type Badge, badgeWidth, clearPlace, drawBadge, drawNote } from '../badges.ts';
import { COLOUR, type Sheet } from '../sheet.ts';
import { element, type Markup } from '../svg.ts';

export const HOP_COLOUR = { plain: COLOUR.plain, move: COLOUR.move, uncrossed: COLOUR.danger };

/** Pixels of the level. Lines follow the middle of the body, so that they stay clear of the ground. */
const WAIST = 26;

const moveText = (moves: readonly string[]): string => moves.join(', ').replaceAll('_', ' ');

function labelOf({ kind, needs, uses, window }: Hop): string {
  if (kind === 'uncrossed') return 'not crossed';
  const helps = uses.filter((move) => !needs.includes(move));
  return [moveText(needs), windowText(window), helps.length > 0 ? `(${moveText(helps)})` : ''].join(' ').trim();
}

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
