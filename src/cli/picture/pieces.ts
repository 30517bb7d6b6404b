import type { Course } from '../../ascent/sim/course.ts';
import { AIR } from '../../core/collision/body.ts';
import type { Mover } from '../../core/collision/mover.ts';
import { insideSolid } from '../../core/collision/probe.ts';
import type { Box, Point } from '../../core/geometry.ts';
import { clamp } from '../../core/maths.ts';
import { drawExtras, drawFields } from './extras.ts';
import { COLOUR, type Sheet } from './sheet.ts';
import { element, type Markup } from './svg.ts';

/** Pixels of the level. */
const TOOTH = 18;
const FLAG = { height: 72, width: 36 };
const MOST_TEETH = 400;

export function drawPieces(course: Course, sheet: Sheet): Markup[] {
  const { level, rules } = course;
  const { spawn, killPlane } = level;
  const half = rules.body.width / 2;
  const body = { left: spawn.x - half, right: spawn.x + half, bottom: spawn.y, top: spawn.y + rules.body.height };
  const boxes = (list: Box[]) => list.map((box) => sheet.rectangle(box));
  const topsOf = (list: Box[]) =>
    element(
      'g',
      { fill: COLOUR.ledge },
      list.map((box) => sheet.rectangle({ ...box, bottom: box.top, top: box.top + 2 / sheet.scale })),
    );
  const plane = [sheet.area.left, sheet.area.right].map((x) => ({ x, y: killPlane }));
  return [
    ...drawFields(level, sheet),
    // Edges go under the fills, which hide those inside the rock.
    element('g', { stroke: COLOUR.rockEdge, 'stroke-width': 2 }, boxes(level.solids)),
    topsOf([...level.solids, ...level.oneWays, ...level.crumbling]),
    element('g', { fill: 'url(#rock)', 'shape-rendering': 'crispEdges' }, boxes(level.solids)),
    element(
      'g',
      { fill: 'url(#slats)' },
      boxes(level.oneWays.map((box) => ({ ...box, bottom: box.top - 6 / sheet.scale }))),
    ),
    element('g', { fill: 'url(#cracks)', stroke: COLOUR.machine }, boxes(level.crumbling)),
    element(
      'g',
      { stroke: COLOUR.machine },
      level.movers.map((mover) => drawMover(mover, sheet)),
    ),
    element(
      'g',
      { fill: COLOUR.danger },
      level.spikes.map((box) => sheet.line(teethOf(box, course))),
    ),
    ...drawExtras(level, sheet),
    sheet.line(plane, { stroke: COLOUR.danger, 'stroke-dasharray': '2 8', opacity: 0.7 }),
    element(
      'g',
      { fill: COLOUR.ledge, stroke: COLOUR.ledge },
      level.checkpoints.map((foot) => sheet.line(flagAt(foot))),
    ),
    element(
      'g',
      { fill: COLOUR.goal, filter: 'url(#glow)' },
      level.goals.map((goal) => sheet.rectangle(goal, { rx: 4 })),
    ),
    sheet.rectangle(body, { fill: COLOUR.text, rx: half * sheet.scale }),
  ];
}

/** Solid where it starts, and dashed where it turns back. */
function drawMover({ left, right, bottom, top, dx, dy, oneWay }: Mover, sheet: Sheet): Markup[] {
  const middle = { x: (left + right) / 2, y: (bottom + top) / 2 };
  const far = { left: left + dx, right: right + dx, bottom: bottom + dy, top: top + dy };
  return [
    sheet.line([middle, { x: middle.x + dx, y: middle.y + dy }], { 'stroke-dasharray': '1 4' }),
    sheet.rectangle(far, { fill: 'none', 'stroke-dasharray': '4 3', rx: 2 }),
    sheet.rectangle({ left, right, bottom, top }, { fill: oneWay ? 'url(#slats)' : COLOUR.machine, rx: 2 }),
  ];
}

const flagAt = ({ x, y }: Point): Point[] => [
  { x, y },
  { x, y: y + FLAG.height },
  { x: x + FLAG.width, y: y + FLAG.height * 0.8 },
  { x, y: y + FLAG.height * 0.6 },
];

/** A saw along the longer side, pointing away from the rock that holds it. */
function teethOf({ left, right, bottom, top }: Box, { terrain }: Course): Point[] {
  const lying = right - left >= top - bottom;
  const [from, to, low, high] = lying ? [left, right, bottom, top] : [bottom, top, left, right];
  const at = (along: number, across: number): Point => (lying ? { x: along, y: across } : { x: across, y: along });
  const isRock = (across: number) =>
    insideSolid(terrain, { ...at((from + to) / 2, across), halfWidth: 0.5, height: 0.5, ground: AIR });
  const [root, tip] = isRock(high + 2) && !isRock(low - 2) ? [high, low] : [low, high];
  const sides = 2 * clamp(Math.round((to - from) / TOOTH), 1, MOST_TEETH);
  return Array.from({ length: sides + 1 }, (_, i) => at(from + ((to - from) * i) / sides, i % 2 === 0 ? root : tip));
}
