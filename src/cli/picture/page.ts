// What both games' pictures have: the heading, the ruled sheet and the legend.

import { badgeWidth, drawBadge } from './badges.ts';
import { COLOUR, type Sheet } from './sheet.ts';
import { element, type Markup } from './svg.ts';

/** In the picture's pixels. The least width is what the legend needs. */
const PAGE = {
  left: 64,
  right: 32,
  top: 96,
  bottom: 116,
  leastWidth: 1000,
  legendColumn: 310,
  legendRow: 30,
  ruling: 120,
};
const LONGEST_TITLE = 60;

type Legend = readonly (readonly [badge: string, colour: string, filled: boolean, meaning: string])[];

export interface Words {
  title: string;
  summary: string;
}

interface Page extends Words {
  /** Whether the summary is good news. */
  sound: boolean;
  legend: Legend;
  /** Cut off at the sheet's edge. */
  pieces: Markup[];
  /** Drawn over them. */
  findings: Markup[];
}

/** An SVG document. */
export function drawPage(sheet: Sheet, { sound, legend, pieces, findings, ...words }: Page): string {
  const width = Math.ceil(Math.max(PAGE.leastWidth, PAGE.left + sheet.width + PAGE.right));
  const rows = Math.ceil(legend.length / Math.floor((width - PAGE.left) / PAGE.legendColumn));
  const height = Math.ceil(PAGE.top + sheet.height + PAGE.bottom + Math.max(0, rows - 2) * PAGE.legendRow);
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
      { x: PAGE.left, y: 73, fill: sound ? COLOUR.faint : COLOUR.danger, 'font-size': 16 },
      words.summary,
    ),
    element(
      'g',
      { transform: `translate(${PAGE.left} ${PAGE.top})` },
      sheet.rectangle(sheet.area, { fill: 'url(#sky)', rx: 8 }),
      drawRuling(sheet),
      element('g', { 'clip-path': 'url(#sheet)' }, pieces),
      findings,
      drawLegend(legend, sheet.height + 58, width - PAGE.left),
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
  const least = (PAGE.ruling / sheet.scale) * sheet.unit;
  const power = 10 ** Math.floor(Math.log10(least));
  const step = (power * ([1, 2, 5].find((times) => times * power >= least) ?? 10)) / sheet.unit;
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
      `${x * sheet.unit}`,
    ),
  ]);
  const rows = multiples(bottom, top).flatMap((y) => [
    sheet.line(
      [left, right].map((x) => ({ x, y })),
      line,
    ),
    element(
      'text',
      { ...number, x: -8, y: sheet.place({ x: 0, y }).y + 4, 'text-anchor': 'end' },
      `${-y * sheet.unit}`,
    ),
  ]);
  return [...columns, ...rows];
}

function drawLegend(legend: Legend, top: number, room: number): Markup[] {
  const columns = Math.floor(room / PAGE.legendColumn);
  return legend.flatMap(([badge, colour, filled, meaning], i) => {
    const [x, y] = [(i % columns) * PAGE.legendColumn, top + Math.floor(i / columns) * PAGE.legendRow];
    const width = badgeWidth(badge);
    return [
      ...drawBadge(badge, { x: x + width / 2, y }, colour, filled),
      element('text', { x: x + width + 10, y: y + 4.5, fill: COLOUR.faint }, meaning),
    ];
  });
}
