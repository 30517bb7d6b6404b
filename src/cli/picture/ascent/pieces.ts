import type { Course } from '../../../ascent/sim/course.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import { drawMover, teethOf } from '../common-pieces.ts';
import { COLOUR, type Sheet } from '../sheet.ts';
import { element, type Markup } from '../svg.ts';
import { drawExtras, drawFields } from './extras.ts';

/** Pixels of the level. */
const FLAG = { height: 72, width: 36 };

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
      level.spikes.map((box) => sheet.line(teethOf(box, course.terrain, sheet))),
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

const flagAt = ({ x, y }: Point): Point[] => [
  { x, y },
  { x, y: y + FLAG.height },
  { x: x + FLAG.width, y: y + FLAG.height * 0.8 },
  { x, y: y + FLAG.height * 0.6 },
];
