import type { Box, Point } from '../../../core/geometry.ts';
import { clamp } from '../../../core/maths.ts';
import { centreOf } from '../boxes.ts';
import { hash, noise } from '../paint/chance.ts';
import { CLEAR, fade, light, mix, upright } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import { fillBox, fillUnder } from '../paint/shapes.ts';
import { DOT, spot } from '../paint/stamps.ts';
import { INK, type Theme } from '../theme.ts';
import { edgesIn, type Patch, slotsIn } from './patch.ts';

export const OUTLINE = 1.5;
const SHEEN = 13;
const TUFT = 4;
const TURF_DEPTH = 22;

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

function paintHem({ pen, survey, theme }: Patch, { left, right, top }: Box): void {
  const hem: Point[] = [];
  for (let tuft = Math.floor(left / TUFT); (tuft - 1) * TUFT < right; tuft++) {
    const x = clamp(tuft * TUFT, left, right);
    const ragged = 5 + 9 * noise(x / 22, top) ** 2 + (tuft & 1) * (1 + 5 * hash(tuft, top));
    hem.push({ x, y: top - (survey.solids.covers(x, top - TURF_DEPTH) ? ragged : ragged * 0.2 + 3) });
  }
  const shadow = hem.map(({ x, y }) => ({ x, y: y - (top - y) * 0.3 }));
  fillUnder(pen, shadow, top, fade(INK, 0.4));
  fillUnder(pen, hem, top, upright(top, theme.turf, top - 20, mix(theme.turf, theme.stone[1], 0.75)));
}

/** Turf, grass and the strip on every ledge. */
export function paintLedges(patch: Patch): void {
  const { pen, area, survey, theme } = patch;
  const root = mix(theme.turf, theme.prop, 0.45);
  for (const { x, y, chance } of slotsIn(survey.ledges, area, { spacing: 2.75, inset: 3 })) {
    const height = 16 * noise(x / 26, y + 9) ** 2 * chance(0.4, 1);
    if (height < 2.5) continue;
    const tip = { x: x + chance(-3, 3), y: y + height };
    pen
      .corner(x - 1.2, y, root)
      .corner(x + 1.2, y, root)
      .corner(tip.x, tip.y, theme.turf);
    if (chance() < 0.1) spot(pen, DOT, tip, 1.6, theme.blossom.petal);
  }
  for (const ledge of edgesIn(survey.ledges, area)) {
    paintHem(patch, ledge);
    paintStrip(pen, theme, ledge);
  }
}
