import type { Course } from '../../../ascent/sim/course.ts';
import { around } from '../../../ascent/sim/triggers.ts';
import type { Solution } from '../../../ascent/solver/report.ts';
import { enclose } from '../../../core/geometry.ts';
import { drawPage, type Words } from '../page.ts';
import { Sheet } from '../sheet.ts';
import { drawHops, HOP_COLOUR } from './hops.ts';
import { drawPieces } from './pieces.ts';

/** Pixels of the level kept around the route, where it leaves the frame. */
const ROOM = 120;

const LEGEND = [
  ['14', HOP_COLOUR.plain, false, 'plain, and its window in ticks'],
  ['dash 12', HOP_COLOUR.move, false, 'needs that move'],
  ['not crossed', HOP_COLOUR.uncrossed, true, 'no way was found'],
  ['9', HOP_COLOUR.plain, true, 'the narrowest window'],
  ['16+ (dash)', HOP_COLOUR.plain, false, 'plain, but widest with that move'],
] as const;

/** The level as an SVG document, with its route and the window at each hop. */
export function drawLevel(course: Course, solution: Solution, words: Words): string {
  const { frame, goals, spawn } = course.level;
  const route = [spawn, ...solution.hops.flatMap(({ path }) => path)];
  const sheet = new Sheet(enclose([frame, ...goals, ...route.map((point) => around(point, ROOM))]));
  return drawPage(sheet, {
    ...words,
    sound: solution.route !== undefined,
    legend: LEGEND,
    pieces: drawPieces(course, sheet),
    findings: drawHops(solution, sheet),
  });
}
