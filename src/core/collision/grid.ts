import { type Box, enclose } from '../geometry.ts';

/** Cells plus entries. Past this the cells grow, so that a vast map costs time in a step, not all the memory. */
const MOST_SLOTS = 2_000_000;

const NOTHING: readonly never[] = [];

/** Answers "what matters at this point?" with one look-up and no allocation, however large the level is. */
export class Grid<T> {
  private readonly cells: (readonly T[])[];
  private readonly left: number;
  private readonly bottom: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cellsPerUnit: number;

  /** `areaOf` gives the points at which an item matters. */
  constructor(items: readonly T[], areaOf: (item: T) => Box, smallestCell: number) {
    const areas = items.map(areaOf);
    const whole = areas.length > 0 ? enclose(areas) : { left: 0, right: 0, bottom: 0, top: 0 };
    let cell = smallestCell;
    while (slotsFor([whole, ...areas], cell) > MOST_SLOTS + areas.length) cell *= 2;
    this.left = whole.left;
    this.bottom = whole.bottom;
    this.cellsPerUnit = 1 / cell;
    this.columns = this.column(whole.right) + 1;
    this.rows = this.row(whole.top) + 1;

    const lists = new Array<T[] | undefined>(this.columns * this.rows);
    areas.forEach((area, index) => {
      for (let row = this.row(area.bottom); row <= this.row(area.top); row++) {
        for (let column = this.column(area.left); column <= this.column(area.right); column++) {
          lists[row * this.columns + column] ??= [];
          lists[row * this.columns + column]?.push(items[index]);
        }
      }
    });
    this.cells = Array.from(lists, (list) => list ?? NOTHING);
  }

  /** Every item that matters here, and perhaps others, in the order given. */
  at(x: number, y: number): readonly T[] {
    const column = this.column(x);
    const row = this.row(y);
    const inside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return inside ? this.cells[row * this.columns + column] : NOTHING;
  }

  private column(x: number): number {
    return ((x - this.left) * this.cellsPerUnit) | 0;
  }

  private row(y: number): number {
    return ((y - this.bottom) * this.cellsPerUnit) | 0;
  }
}

const slotsFor = (areas: Box[], cell: number): number =>
  areas.reduce(
    (sum, { left, right, bottom, top }) => sum + ((right - left) / cell + 1) * ((top - bottom) / cell + 1),
    0,
  );
