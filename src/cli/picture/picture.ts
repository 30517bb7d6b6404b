import type { Course } from '../../ascent/sim/course.ts';
import { around } from '../../ascent/sim/triggers.ts';
import type { Solution } from '../../ascent/solver/report.ts';
import { enclose } from '../../core/geometry.ts';
import { badgeWidth, drawBadge, drawHops, HOP_COLOUR } from './hops.ts';
import { drawPieces } from './pieces.ts';
import { COLOUR, Sheet } from './sheet.ts';
import { element, type Markup } from './svg.ts';

/** In the picture's pixels. The least width is what the legend needs. */
const PAGE = { left: 64, right: 32, top: 96, bottom: 116, leastWidth: 1000, legendColumn: 310, ruling: 120 };
/** Pixels of the level kept around the route, where it leaves the frame. */
const ROOM = 120;
const LONGEST_TITLE = 60;

const LEGEND = [
  ['14', HOP_COLOUR.plain, false, 'plain, and its window in ticks'],
  ['dash 12', HOP_COLOUR.move, false, 'needs that move'],
  ['not crossed', HOP_COLOUR.uncrossed, true, 'no way was found'],
  ['9', HOP_COLOUR.plain, true, 'the narrowest window'],
  ['16+ (dash)', HOP_COLOUR.plain, false, 'plain, but widest with that move'],
] as const;

/** The level as an SVG document, with its route and the window at each hop. */
export function drawLevel(course: Course, solution: Solution, words: { title: string; summary: string }): string {
  const { frame, goals, spawn } = course.level;
  const route = [spawn, ...solution.hops.flatMap(({ path }) => path)];
  const sheet = new Sheet(enclose([frame, ...goals, ...route.map((point) => around(point, ROOM))]));
  const width = Math.ceil(Math.max(PAGE.leastWidth, PAGE.left + sheet.width + PAGE.right));
  const height = Math.ceil(PAGE.top + sheet.height + PAGE.bottom);
  const title = words.title.length > LONGEST_TITLE ? `${words.title.slice(0, LONGEST_TITLE)}…` : words.title;
  const type = { 'font-family': 'Outfit, Inter, "Segoe UI", Helvetica, Arial, sans-serif', 'font-size': 13 };
  return element(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}`, role: 'img', ...type },
    element('title', {}, `${words.title}: ${words.summary}`),
    definitions(sheet),
    element('rect', { width, height, fill: COLOUR.paper }),
    element('text', { x: PAGE.left, y: 46, fill: COLOUR.text, 'font-size': 28, 'font-weight': 600 }, title),
    element(
      'text',
      { x: PAGE.left, y: 73, fill: solution.route ? COLOUR.faint : COLOUR.danger, 'font-size': 16 },
      words.summary,
    ),
    element(
      'g',
      { transform: `translate(${PAGE.left} ${PAGE.top})` },
      sheet.rectangle(sheet.area, { fill: 'url(#sky)', rx: 8 }),
      drawRuling(sheet),
      element('g', { 'clip-path': 'url(#sheet)' }, drawPieces(course, sheet)),
      drawHops(solution, sheet),
      drawLegend(sheet.height + 58, width - PAGE.left),
    ),
  ).xml;
}

function definitions(sheet: Sheet): Markup {
  const downward = (id: string, from: string, to: string) =>
    element(
      'linearGradient',
      { id, x2: 0, y2: sheet.height, gradientUnits: 'userSpaceOnUse' },
      [from, to].map((colour, offset) => element('stop', { offset, 'stop-color': colour })),
    );
  const stripes = (id: string, degrees: number) =>
    element(
      'pattern',
      { id, width: 5, height: 5, patternUnits: 'userSpaceOnUse', patternTransform: `rotate(${degrees})` },
      element('rect', { width: 1.6, height: 5, fill: COLOUR.machine }),
    );
  const glow = element('feDropShadow', { dx: 0, dy: 0, stdDeviation: 8, 'flood-color': COLOUR.goal });
  return element(
    'defs',
    {},
    downward('sky', COLOUR.skyTop, COLOUR.skyBottom),
    downward('rock', COLOUR.rockEdge, COLOUR.rock),
    stripes('slats', 0),
    stripes('cracks', 45),
    element('filter', { id: 'glow', x: '-150%', y: '-150%', width: '400%', height: '400%' }, glow),
    element('clipPath', { id: 'sheet' }, sheet.rectangle(sheet.area, { rx: 8 })),
  );
}

/** Lines at round coordinates of the map, numbered as Tiled shows them. */
function drawRuling(sheet: Sheet): Markup[] {
  const { left, right, bottom, top } = sheet.area;
  const least = PAGE.ruling / sheet.scale;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
  const multiples = (low: number, high: number) =>
    Array.from(
      { length: Math.floor(high / step) - Math.ceil(low / step) + 1 },
      (_, i) => (Math.ceil(low / step) + i) * step,
    );
  const line = { stroke: COLOUR.grid, opacity: '0.14' };
  const number = { fill: COLOUR.faint, 'font-size': 11 };
  const columns = multiples(left, right).flatMap((x) => [
    sheet.line(
      [bottom, top].map((y) => ({ x, y })),
      line,
    ),
    element(
      'text',
      { ...number, x: sheet.place({ x, y: 0 }).x, y: sheet.height + 18, 'text-anchor': 'middle' },
      `${x}`,
    ),
  ]);
  const rows = multiples(bottom, top).flatMap((y) => [
    sheet.line(
      [left, right].map((x) => ({ x, y })),
      line,
    ),
    element('text', { ...number, x: -8, y: sheet.place({ x: 0, y }).y + 4, 'text-anchor': 'end' }, `${-y}`),
  ]);
  return [...columns, ...rows];
}

function drawLegend(top: number, room: number): Markup[] {
  const columns = Math.floor(room / PAGE.legendColumn);
  return LEGEND.flatMap(([badge, colour, filled, meaning], i) => {
    const [x, y] = [(i % columns) * PAGE.legendColumn, top + Math.floor(i / columns) * 30];
    const width = badgeWidth(badge);
    return [
      ...drawBadge(badge, { x: x + width / 2, y }, colour, filled),
      element('text', { x: x + width + 10, y: y + 4.5, fill: COLOUR.faint }, meaning),
    ];
  });
}
