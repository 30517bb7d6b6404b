import type { Box, Point } from '../../../core/geometry.ts';
import { type BoxIndex, overlap } from '../boxes.ts';
import { type Chance, chanceAt } from '../paint/chance.ts';
import type { Pen } from '../paint/pen.ts';
import type { Theme } from '../theme.ts';
import type { Survey } from './survey.ts';

/** One square of the world to be painted. What is painted may depend on the place, but never on the square. */
export interface Patch {
  pen: Pen;
  area: Box;
  survey: Survey;
  theme: Theme;
}

/** A point on the border between two squares belongs to the one above or to the right. */
export const owns = (area: Box, x: number, y: number): boolean =>
  x >= area.left && x < area.right && y >= area.bottom && y < area.top;

/** The parts of some edges that belong to an area. */
export const edgesIn = (edges: BoxIndex, area: Box): Box[] =>
  edges
    .search(area)
    .filter((edge) => edge.right > area.left || edge.left === area.left)
    .filter((edge) => edge.top > area.bottom || edge.bottom === area.bottom)
    .map((edge) => overlap(edge, area))
    .filter((part) => owns(area, part.left, part.bottom));

/** A place on a level edge where something may grow. */
export interface Slot extends Point {
  /** The whole edge, however far it runs out of the area. */
  edge: Box;
  /** Counts along the edge. */
  number: number;
  chance: Chance;
}

/** Places about `spacing` apart along level edges, no nearer their ends than `inset`. */
export function slotsIn(edges: BoxIndex, area: Box, { spacing, inset }: { spacing: number; inset: number }): Slot[] {
  const slots: Slot[] = [];
  for (const edge of edges.search(area)) {
    const start = edge.left + inset;
    const end = Math.min(area.right, edge.right - inset);
    for (
      let number = Math.max(0, Math.floor((area.left - start) / spacing));
      start + number * spacing < end;
      number++
    ) {
      const chance = chanceAt(start + number * spacing, edge.top + spacing);
      const x = start + (number + chance(0, 0.6)) * spacing;
      if (x < end && owns(area, x, edge.top)) slots.push({ x, y: edge.top, edge, number, chance });
    }
  }
  return slots;
}
