// The pieces that later acts bring in, each in the colour of what it does.

import { placePendulum } from '../../../ascent/level/cycles.ts';
import type { Level, Surface } from '../../../ascent/level/level.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import { COLOUR, type Sheet } from '../sheet.ts';
import { type Attributes, element, type Markup } from '../svg.ts';

const SURFACES: Record<Surface['kind'], string> = {
  conveyor: '#7f8cab',
  ice: '#a9e4ff',
  sticky: '#6f9a4a',
  run_wall: '#2fa98a',
};

/** Points along a pendulum's arc. */
const ARC = 16;

/** What lies behind the rock. */
export function drawFields({ winds, zeroGravity, lava, chase }: Level, sheet: Sheet): Markup[] {
  const boxes = (list: Box[], look: Attributes) => list.map((box) => sheet.rectangle(box, look));
  return [
    ...boxes(winds, { fill: COLOUR.move, opacity: 0.14 }),
    ...winds.map(({ left, right, bottom, top, dx, dy }) => {
      const middle = { x: (left + right) / 2, y: (bottom + top) / 2 };
      const tip = { x: middle.x + dx / 3, y: middle.y + dy / 3 };
      return element('g', { stroke: COLOUR.move, fill: COLOUR.move }, [sheet.line([middle, tip]), disc(tip, 8, sheet)]);
    }),
    ...boxes(zeroGravity, { fill: '#b490ff', opacity: 0.18 }),
    ...boxes(lava, { fill: COLOUR.danger, opacity: 0.8 }),
    ...boxes(chase ? [chase] : [], { fill: 'none', stroke: COLOUR.danger, 'stroke-dasharray': '6 4' }),
  ];
}

export function drawExtras(level: Level, sheet: Sheet): Markup[] {
  const spots = (list: Point[], radius: number, look: Attributes) =>
    element(
      'g',
      look,
      list.map((point) => disc(point, radius, sheet)),
    );
  const track = { fill: 'none', stroke: COLOUR.danger, 'stroke-dasharray': '1 4' };
  return [
    ...level.surfaces.map((surface) => sheet.rectangle(surface, { fill: SURFACES[surface.kind] })),
    ...level.cracked.map((box) => sheet.rectangle(box, { fill: 'url(#cracks)', stroke: COLOUR.plain })),
    ...level.pads.map((box) => sheet.rectangle(box, { fill: COLOUR.plain, rx: 3 })),
    spots(level.refills, 14, { fill: COLOUR.move }),
    spots(level.anchors, 16, { fill: 'none', stroke: COLOUR.plain, 'stroke-width': 2 }),
    spots(level.pickups, 16, { fill: COLOUR.plain }),
    spots(level.collectible ? [level.collectible] : [], 18, {
      fill: COLOUR.text,
      stroke: '#b490ff',
      'stroke-width': 3,
    }),
    element('g', { fill: COLOUR.danger }, [
      ...level.blades.map((blade) => [
        sheet.line([blade, { x: blade.x + blade.dx, y: blade.y + blade.dy }], track),
        disc(blade, blade.radius, sheet),
      ]),
      ...level.pendulums.map((pendulum) => {
        const at = (_: unknown, i: number) =>
          placePendulum(pendulum, (pendulum.period * i) / 2 / ARC - pendulum.phase, { x: 0, y: 0 });
        const arc = Array.from({ length: ARC + 1 }, at);
        return [sheet.line([pendulum, ...arc, pendulum], track), disc(arc[0], pendulum.radius, sheet)];
      }),
    ]),
  ];
}

function disc(point: Point, radius: number, sheet: Sheet): Markup {
  const { x, y } = sheet.place(point);
  return element('circle', { cx: x, cy: y, r: radius * sheet.scale });
}
