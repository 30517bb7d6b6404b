// Pieces may be of any size, so their patterns are laid on a grid of the world and painted only where they are seen.
import type { Box } from '../../../core/geometry.ts';
import { overlap } from '../boxes.ts';
import type { Drawing } from '../paint/drawing.ts';
import { type Pen, sketch } from '../paint/pen.ts';

export const cellBox = (column: number, row: number, size: number): Box => ({
  left: column * size,
  right: (column + 1) * size,
  bottom: row * size,
  top: (row + 1) * size,
});

/** Visits each square of a grid that lies both in a box and in sight. */
export function eachCell(box: Box, sight: Box, size: number, visit: (column: number, row: number) => void): void {
  const left = Math.floor(Math.max(box.left, sight.left - size) / size);
  const right = Math.min(box.right, sight.right + size) / size;
  const bottom = Math.floor(Math.max(box.bottom, sight.bottom - size) / size);
  const top = Math.min(box.top, sight.top + size) / size;
  for (let row = bottom; row < top; row++) for (let column = left; column < right; column++) visit(column, row);
}

/** Visits evenly spaced places along an edge, as far as they are in sight. `number` counts along the whole edge. */
export function eachStep(
  edge: Box,
  sight: Box,
  spacing: number,
  visit: (x: number, y: number, number: number) => void,
): void {
  const level = edge.top === edge.bottom;
  const start = level ? edge.left : edge.bottom;
  const length = (level ? edge.right : edge.top) - start;
  const count = Math.max(1, Math.round(length / spacing));
  const step = length / count;
  const end = Math.min(count, ((level ? sight.right : sight.top) - start) / step + 1);
  for (let i = Math.max(0, Math.floor(((level ? sight.left : sight.bottom) - start) / step) - 1); i < end; i++) {
    const along = start + (i + 0.5) * step;
    visit(level ? along : edge.left, level ? edge.top : along, i);
  }
}

const TILE = 160;
/** Tiles kept: some four screens. */
const KEPT = 256;
const ROWS_IN_KEY = 2 ** 20;

/** The still part of a piece. Each tile of it is painted once, when it comes into sight. */
export class Mural {
  private readonly tiles = new Map<number, Drawing>();

  /** `paintTile` must keep within the area that it is given. */
  constructor(
    private readonly box: Box,
    private readonly paintTile: (pen: Pen, area: Box) => void,
  ) {}

  paint(pen: Pen, sight: Box): void {
    eachCell(this.box, sight, TILE, (column, row) =>
      pen.append(this.tiles.get(column * ROWS_IN_KEY + row) ?? this.addTile(column, row)),
    );
  }

  private addTile(column: number, row: number): Drawing {
    const tile = sketch((pen) => this.paintTile(pen, overlap(cellBox(column, row, TILE), this.box)));
    const [oldest] = this.tiles.keys();
    if (this.tiles.size >= KEPT) this.tiles.delete(oldest);
    this.tiles.set(column * ROWS_IN_KEY + row, tile);
    return tile;
  }
}
