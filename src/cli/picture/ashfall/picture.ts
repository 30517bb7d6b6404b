// An Ashfall area, with the graph that `check` and the bot go by.

import type { BrokenRule } from '../../../ashfall/bot/ways/check.ts';
import type { Foothold } from '../../../ashfall/bot/ways/footholds.ts';
import { PACE } from '../../../ashfall/bot/ways/spots.ts';
import type { Survey } from '../../../ashfall/bot/ways/survey.ts';
import type { Link } from '../../../ashfall/bot/ways/ways.ts';
import { PIXELS_PER_METRE } from '../../../ashfall/level/level.ts';
import { grow, type Point } from '../../../core/geometry.ts';
import { TICKS_PER_SECOND } from '../../../core/ticks.ts';
import { drawPage, type Words } from '../page.ts';
import { COLOUR, Sheet } from '../sheet.ts';
import { element, type Markup } from '../svg.ts';
import { drawLabels, drawTerrain } from './pieces.ts';
import { drawWilds, WILD_COLOUR } from './wilds.ts';

const LINK_COLOUR: Record<Link['kind'], string> = {
  walk: COLOUR.plain,
  jump: COLOUR.move,
  ledge: '#c99bff',
  drop: '#f4e97a',
  slide: '#f4e97a',
  ladder: COLOUR.text,
  mover: COLOUR.machine,
  lift: COLOUR.machine,
  gust: WILD_COLOUR.wind,
};

const LEGEND = [
  ['foothold', COLOUR.plain, false, 'ground that he can get to'],
  ['out of reach', COLOUR.danger, false, 'ground, or a piece'],
  ['jump', LINK_COLOUR.jump, false, 'a link ends at its dot'],
  ['ledge', LINK_COLOUR.ledge, false, 'caught and climbed'],
  ['drop', LINK_COLOUR.drop, false, 'or a slide; dashed if it hurts'],
  ['ladder', LINK_COLOUR.ladder, false, 'onto one, or off it'],
  ['mover', LINK_COLOUR.mover, false, 'or a lift: onto one, or off it'],
  ['gust', LINK_COLOUR.gust, false, 'timed by the wind'],
  ['thorns', WILD_COLOUR.thorns, false, 'slow, and they prick'],
  ['rot water', WILD_COLOUR.rot, false, 'slow, and it taints'],
  ['storm', WILD_COLOUR.storm, false, 'lightning, under open sky'],
  ['rule', COLOUR.danger, true, 'a level rule is broken there'],
] as const;

/** Metres: kept around the level, and from the feet up to the line of a link, which keeps it clear of the ground. */
const ROOM = 2;
const ANKLE = 0.25;

interface Findings {
  footholds: Foothold[];
  links: Link[];
  broken: BrokenRule[];
}

export function drawArea(survey: Survey, { footholds, links, broken }: Findings, words: Words): string {
  const sheet = new Sheet(grow(survey.course.level.frame, ROOM), PIXELS_PER_METRE);
  const lines = element(
    'g',
    { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    footholds.map((foothold) => drawFoothold(foothold, sheet)),
    links.map((link) => drawLink(link, survey.ways.pathOf(link), sheet)),
  );
  return drawPage(sheet, {
    ...words,
    sound: broken.length === 0,
    legend: LEGEND,
    pieces: [...drawWilds(survey.course.level, sheet), ...drawTerrain(survey.course, sheet), lines],
    findings: drawLabels(survey, broken, sheet),
  });
}

function drawFoothold({ spots, reached }: Foothold, sheet: Sheet): Markup {
  const [first, last] = [spots[0], spots[spots.length - 1]];
  const points = [{ x: first.x - PACE / 4, y: first.y }, ...spots, { x: last.x + PACE / 4, y: last.y }];
  const look = reached ? { stroke: COLOUR.plain, 'stroke-width': 3 } : { stroke: COLOUR.danger, 'stroke-width': 2 };
  return sheet.line(points, { ...look, 'data-reached': `${reached}` });
}

function drawLink({ kind, damage, inputs }: Link, path: Point[], sheet: Sheet): Markup {
  const points = path.map(({ x, y }) => ({ x, y: y + ANKLE }));
  const end = sheet.place(points[points.length - 1]);
  const hurts = damage > 0 ? `, ${Math.round(damage)} HP` : '';
  return element(
    'g',
    { stroke: LINK_COLOUR[kind], 'data-kind': kind },
    element('title', {}, `${kind}: ${(inputs.length / TICKS_PER_SECOND).toFixed(1)} s${hurts}`),
    sheet.line(points, { 'stroke-width': 1.3, opacity: 0.8, 'stroke-dasharray': hurts ? '4 4' : 'none' }),
    element('circle', { cx: end.x, cy: end.y, r: 2, fill: LINK_COLOUR[kind] }),
  );
}
