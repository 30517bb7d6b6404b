import { type Box, enclose } from '../geometry.ts';

/** Cells plus entries. Past this the cells grow, so that a vast map costs time in a step, not all the memory. */
const MOST_SLOTS = 2_000_000;

const NOTHING: readonly never[] = [];

/** The items of a cell, from the last back. Cells with the same items share one, so building makes little garbage. */
interface Chain<T> {
  index: number;
  before?: Chain<T>;
  /** The latest chain made from this one. */
  after?: Chain<T>;
  list?: readonly T[];
}

function extend<T>(chain: Chain<T>, index: number): Chain<T> {
  if (chain.after?.index !== index) chain.after = { index, before: chain, after: undefined, list: undefined };
  return chain.after;
}

function listOf<T>(chain: Chain<T>, items: readonly T[]): readonly T[] {
  const list: T[] = [];
  for (let link = chain; link.before; link = link.before) list.push(items[link.index]);
  chain.list = list.reverse();
  return list;
}

/** Answers "what matters at this point?" with one look-up and no allocation, however large the level is. */
export class Grid<T> {
  private readonly cells: (readonly T[])[];
  private readonly left: number;
  private readonly bottom: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cellsPerUnit: number;

  /** `areaOf` gives the points at which an item matters. */
  constructor(items: readonly T[], areaOf: (item: T, index: number) => Box, smallestCell: number) {
    const areas = items.map(areaOf);
    const whole = areas.length > 0 ? enclose(areas) : { left: 0, right: 0, bottom: 0, top: 0 };
    let cell = smallestCell;
    while (slotsFor([whole, ...areas], cell) > MOST_SLOTS + areas.length) cell *= 2;
    this.left = whole.left;
    this.bottom = whole.bottom;
    this.cellsPerUnit = 1 / cell;
    this.columns = this.column(whole.right) + 1;
    this.rows = this.row(whole.top) + 1;

    const chains = new Array<Chain<T>>(this.columns * this.rows).fill({ index: -1, list: NOTHING });
    areas.forEach((area, index) => {
      for (let row = this.row(area.bottom); row <= this.row(area.top); row++) {
        const last = row * this.columns + this.column(area.right);
        for (let i = row * this.columns + this.column(area.left); i <= last; i++) chains[i] = extend(chains[i], index);
      }
    });
    this.cells = chains.map((chain) => chain.list ?? listOf(chain, items));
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
