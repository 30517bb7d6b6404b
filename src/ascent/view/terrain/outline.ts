import type { Box } from '../../../core/geometry.ts';
import type { BoxIndex } from '../boxes.ts';

export type Side = keyof Box;

/** A stretch of a horizontal or vertical line. */
interface Span {
  from: number;
  to: number;
}

/** Gaps and steps smaller than this are slips of the hand in a map, not shapes. */
export const HAIRLINE = 0.05;

const isLevel = (side: Side): boolean => side === 'top' || side === 'bottom';

const spanOf = (box: Box, side: Side): Span =>
  isLevel(side) ? { from: box.left, to: box.right } : { from: box.bottom, to: box.top };

const edgeAlong = (side: Side, at: number, { from, to }: Span): Box =>
  isLevel(side) ? { left: from, right: to, bottom: at, top: at } : { left: at, right: at, bottom: from, top: to };

/** One side of a box, moved outward by a distance, as a box with no thickness. */
export const edgeOf = (box: Box, side: Side, outward = 0): Box =>
  edgeAlong(side, box[side] + (side === 'top' || side === 'right' ? outward : -outward), spanOf(box, side));

/** The stretches of a box's side that lie beside none of the covers. */
export function uncovered(box: Box, side: Side, covers: readonly Box[]): Box[] {
  const { from: start, to: end } = spanOf(box, side);
  const spans = covers.map((cover) => spanOf(cover, side)).sort((one, other) => one.from - other.from);
  const open: Box[] = [];
  let from = start;
  for (const span of [...spans, { from: end, to: end }]) {
    const to = Math.min(span.from, end);
    if (to - from > HAIRLINE) open.push(edgeAlong(side, box[side], { from, to }));
    from = Math.max(from, span.to);
  }
  return open;
}

/** Joins the edges that continue or overlap each other. */
export function join(edges: Box[], side: Side): Box[] {
  const [start, end]: Side[] = isLevel(side) ? ['left', 'right'] : ['bottom', 'top'];
  const line = (edge: Box): number => Math.round(edge[side] / HAIRLINE);
  edges.sort((one, other) => line(one) - line(other) || one[start] - other[start]);
  const joined: Box[] = [];
  for (const edge of edges) {
    const last = joined.at(-1);
    if (last && line(last) === line(edge) && edge[start] <= last[end] + HAIRLINE)
      last[end] = Math.max(last[end], edge[end]);
    else joined.push(edge);
  }
  return joined;
}

/** The edges of the union of some boxes that face one way and touch no cover, each as long as it can be. */
export function exposedEdges(solids: BoxIndex, covers: BoxIndex, side: Side): Box[] {
  const pieces = solids.all.flatMap((box) => uncovered(box, side, covers.search(edgeOf(box, side, HAIRLINE))));
  return join(pieces, side);
}
