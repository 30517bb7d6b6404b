// Where the knight has been, which is all that the map needs. It is kept by chunk, so that it moves with a chunk that is
// joined on elsewhere, and the terrain is never stored: an edited map is charted as it now is.

import { type Box, contains, type Point } from '../../core/geometry.ts';
import type { Level } from '../level/level.ts';

/** Metres. */
const CELL = { width: 4, height: 2 };

const PLAIN_MAP = { name: '', origin: { x: 0, y: 0 } };

const middleOf = ({ left, right, bottom, top }: Box): Point => ({ x: (left + right) / 2, y: (bottom + top) / 2 });

function cellAt(origin: Point, column: number, row: number): Box {
  const [left, bottom] = [origin.x + column * CELL.width, origin.y + row * CELL.height];
  return { left, right: left + CELL.width, bottom, top: bottom + CELL.height };
}

export class Trail {
  /** By chunk, a column and a row for each cell. Those of a chunk that the level has lost are kept. */
  private readonly cells: Map<string, number[]>;
  private lastCell: Box | undefined;

  constructor(
    private readonly level: Level,
    saved: Record<string, number[]> = {},
  ) {
    this.cells = new Map(Object.entries(structuredClone(saved)));
  }

  get saved(): Record<string, number[]> {
    return Object.fromEntries(Array.from(this.cells, ([chunk, cells]) => [chunk, [...cells]]));
  }

  /** The middle of each cell. */
  get places(): Point[] {
    const { chunks } = this.level;
    return (chunks.length > 0 ? chunks : [PLAIN_MAP]).flatMap(({ name, origin }) => {
      const cells = this.cells.get(name) ?? [];
      return Array.from({ length: cells.length >> 1 }, (_, i) =>
        middleOf(cellAt(origin, cells[2 * i], cells[2 * i + 1])),
      );
    });
  }

  /** Call after every tick. */
  note(place: Point): void {
    if (this.lastCell && contains(this.lastCell, place)) return;
    const { chunks } = this.level;
    const { name, origin } = chunks.find((chunk) => contains(chunk, place)) ?? chunks.at(0) ?? PLAIN_MAP;
    const column = Math.floor((place.x - origin.x) / CELL.width);
    const row = Math.floor((place.y - origin.y) / CELL.height);
    const cells = this.cells.get(name) ?? [];
    if (!cells.some((value, i) => i % 2 === 0 && value === column && cells[i + 1] === row)) cells.push(column, row);
    this.cells.set(name, cells);
    this.lastCell = cellAt(origin, column, row);
  }
}
