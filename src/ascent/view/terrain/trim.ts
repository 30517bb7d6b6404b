import type { Box } from '../../../core/geometry.ts';
import { centreOf } from '../boxes.ts';
import { CLEAR, fade, light, mix } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox } from '../paint/shapes.ts';
import { INK, type Theme } from '../theme.ts';
import { edgesIn, type Patch } from './patch.ts';

export const OUTLINE = 1.5;
const SHEEN = 13;

/** The lit strip, along the top of a box. Everything that can be landed on wears it, and nothing else. */
export function paintStrip(pen: Pen, theme: Theme, { left, right, top }: Box): void {
  fillBox(pen, { left, right, bottom: top, top: top + 9 }, light(theme.turf, 0.2), CLEAR);
  fillBox(pen, { left, right, bottom: top - 3, top }, theme.strip);
}

/** Goes on before the stone, which covers its inner half. */
export function paintOutline({ pen, area, survey }: Patch): void {
  for (const edges of Object.values(survey.edges)) {
    for (const { left, right, bottom, top } of edgesIn(edges, area)) {
      fillBox(pen, { left: left - OUTLINE, right: right + OUTLINE, bottom: bottom - OUTLINE, top: top + 1 }, INK);
    }
  }
}

/** Rim light down the walls, and shadow along the undersides. Thin slabs have no room for the soft part. */
export function paintRims({ pen, area, survey, theme }: Patch): void {
  const [, face, edge] = theme.stone;
  for (const under of edgesIn(survey.edges.bottom, area)) {
    const { x, y } = centreOf(under);
    if (survey.solids.covers(x, y + SHEEN)) fillBox(pen, { ...under, top: y + SHEEN }, fade(INK, 0.35), CLEAR);
    fillBox(pen, { ...under, top: y + 2 }, mix(face, theme.peaks.mist, 0.4));
  }
  for (const top of edgesIn(survey.edges.top, area)) fillBox(pen, { ...top, bottom: top.top - 1.5 }, face);
  const walls = [
    { edges: survey.edges.left, inward: 1, rim: mix(face, edge, 0.4) },
    { edges: survey.edges.right, inward: -1, rim: mix(mix(face, edge, 0.7), theme.sun.glow, 0.3) },
  ];
  for (const { edges, inward, rim } of walls) {
    for (const wall of edgesIn(edges, area)) {
      const { x, y } = centreOf(wall);
      const sheen = (at: number) => (at === x ? fade(rim, 0.22) : CLEAR);
      if (survey.solids.covers(x + inward * SHEEN, y)) fillBox(pen, { ...wall, right: x + inward * SHEEN }, sheen);
      fillBox(pen, { ...wall, right: x + inward * 2 }, rim);
    }
  }
}

export function paintStrips({ pen, area, survey, theme }: Patch): void {
  for (const ledge of edgesIn(survey.ledges, area)) paintStrip(pen, theme, ledge);
}
