import { Heap } from './heap.ts';

export type Direction = 'up' | 'down' | 'across';

/** Cells are numbered along each row, from the bottom row up. */
export interface Cells {
  columns: number;
  rows: number;
}

export function forEachNeighbour(
  { columns, rows }: Cells,
  cell: number,
  visit: (neighbour: number, direction: Direction) => void,
): void {
  const column = cell % columns;
  if (cell >= columns) visit(cell - columns, 'down');
  if (column > 0) visit(cell - 1, 'across');
  if (column < columns - 1) visit(cell + 1, 'across');
  if (cell < columns * (rows - 1)) visit(cell + columns, 'up');
}

/**
 * The least cost of getting to each cell from any of the sources; Infinity where that is more than `limit`.
 * `costOf` is given the cell that a step enters.
 */
export function flood(
  cells: Cells,
  sources: Iterable<number>,
  costOf: (cell: number, direction: Direction) => number,
  limit = Number.MAX_VALUE,
): Float64Array {
  const costs = new Float64Array(cells.columns * cells.rows).fill(Number.POSITIVE_INFINITY);
  const done = new Uint8Array(costs.length);
  const open = new Heap<number>();
  for (const source of sources) {
    costs[source] = 0;
    open.push(source, 0);
  }
  let from = 0;
  const relax = (neighbour: number, direction: Direction): void => {
    if (done[neighbour]) return;
    const cost = costs[from] + costOf(neighbour, direction);
    if (cost >= costs[neighbour] || cost > limit) return;
    costs[neighbour] = cost;
    open.push(neighbour, cost);
  };
  for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
    if (done[cell]) continue;
    done[cell] = 1;
    from = cell;
    forEachNeighbour(cells, cell, relax);
  }
  return costs;
}
