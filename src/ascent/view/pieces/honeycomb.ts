import type { Box, Point } from '../../../core/geometry.ts';
import { lerp } from '../../../core/maths.ts';
import { hash } from '../paint/chance.ts';
import type { Paint } from '../paint/colour.ts';
import type { Pen } from '../paint/pen.ts';
import { clip, fan } from '../paint/shapes.ts';

/** Uneven six-sided cells that fit together. `gap` is the share of each that is left as a seam. */
interface Honeycomb {
  width: number;
  height: number;
  gap: number;
}

function cellAt(column: number, row: number, { width, height, gap }: Honeycomb): Point[] {
  const first = column * 2 + (row & 1);
  const corner = (across: number, line: number): Point => ({
    x: ((across + (hash(across, line) - 0.5) * 0.9) * width) / 2,
    y: (line + ((across + line) & 1 ? -0.16 : 0.16) + (hash(line, across + 9) - 0.5) * 0.4) * height,
  });
  const outline = [0, 1, 2, 2, 1, 0].map((step, i) => corner(first + step, row + (i < 3 ? 0 : 1)));
  const middle = { x: ((first + 1) * width) / 2, y: (row + 0.5) * height };
  return outline.map(({ x, y }) => ({ x: lerp(x, middle.x, gap), y: lerp(y, middle.y, gap) }));
}

/** Fills an area with such cells, each in the paint chosen for it. */
export function paintHoneycomb(pen: Pen, area: Box, comb: Honeycomb, paintOf: (chance: number) => Paint): void {
  for (let row = Math.floor(area.bottom / comb.height) - 1; (row - 1) * comb.height < area.top; row++) {
    for (let column = Math.floor(area.left / comb.width) - 1; (column - 1) * comb.width < area.right; column++) {
      fan(pen, clip(cellAt(column, row, comb), area), paintOf(hash(column + 31, row)));
    }
  }
}
