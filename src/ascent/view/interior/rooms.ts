import type { Box } from '../../../core/geometry.ts';
import { type BoxIndex, heightOf, meet, overlap, widthOf } from '../boxes.ts';
import { remembered } from '../remembered.ts';
import { edgeOf, HAIRLINE, type Side, uncovered } from '../terrain/outline.ts';
import { createCells } from './cells.ts';

const SIDES: Side[] = ['left', 'right', 'bottom', 'top'];
/** The weather blows in through a side taller than this, about as far as that side is tall. */
const TALLEST_DOOR = 300;
/** The share of a room's border that may be open. */
const MOST_OPEN = 0.2;
/** No more cells than this are looked at for one answer, however large the map. */
const MOST_CELLS = 150;

const lengthOf = (edges: Box[]): number => edges.reduce((sum, edge) => sum + widthOf(edge) + heightOf(edge), 0);

function spread(start: Box, next: (cell: Box) => Box[]): Box[] {
  const reached = new Set([start]);
  for (const cell of reached) if (reached.size < MOST_CELLS) for (const other of next(cell)) reached.add(other);
  return [...reached];
}

/** Which of a level's air is indoors. Nothing is worked out until a place is asked about, so loading costs nothing. */
export class Rooms {
  private readonly cellsIn;
  private readonly verdicts = new Map<Box, boolean>();

  constructor(readonly shell: BoxIndex) {
    this.cellsIn = createCells(shell);
  }

  /** The boxes of indoor air that touch an area. */
  search(area: Box): Box[] {
    return this.cellsIn(area).filter((cell) => this.isIndoors(cell));
  }

  /** Where one of those boxes meets the open air, as edges. */
  readonly mouthsOf = remembered((cell: Box) => this.openEdges(cell, (other) => this.isIndoors(other)));

  private readonly borderOf = remembered((cell: Box) =>
    SIDES.map((side) => {
      const beyond = edgeOf(cell, side, HAIRLINE);
      return { side, walls: this.shell.search(beyond), cells: this.cellsIn(beyond) };
    }),
  );

  private neighboursOf(cell: Box): Box[] {
    return this.borderOf(cell).flatMap(({ cells }) => cells.filter((other) => lengthOf([overlap(cell, other)]) > 1));
  }

  private openEdges(cell: Box, shelters: (other: Box) => boolean): Box[] {
    return this.borderOf(cell).flatMap(({ side, walls, cells }) =>
      uncovered(cell, side, [...walls, ...cells.filter(shelters)]),
    );
  }

  /** Under an eave or an island, or in the mouth of a cave. */
  private readonly isWindswept = remembered((cell: Box): boolean => {
    const onward = (from: Box): Box[] =>
      this.neighboursOf(from).filter(
        (other) => heightOf(overlap(from, other)) > TALLEST_DOOR && meet(other, cell, heightOf(cell)),
      );
    return spread(cell, onward)
      .flatMap((other) => this.openEdges(other, () => true))
      .some((edge) => heightOf(edge) > Math.max(TALLEST_DOOR, edge.left - cell.left, cell.right - edge.left));
  });

  private isIndoors(cell: Box): boolean {
    if (this.isWindswept(cell)) return false;
    return this.verdicts.get(cell) ?? this.judgeRoomOf(cell);
  }

  private judgeRoomOf(cell: Box): boolean {
    const isSheltered = (other: Box): boolean => !this.isWindswept(other);
    const room = spread(cell, (from) => this.neighboursOf(from).filter(isSheltered));
    const mouths = room.flatMap((part) => this.openEdges(part, isSheltered));
    // A hatch counts twice, so that a well is indoors and a pit is not.
    const open = lengthOf(mouths) + lengthOf(mouths.filter((edge) => widthOf(edge) > 0));
    const walled = 2 * lengthOf(room) - lengthOf(room.flatMap((part) => this.openEdges(part, () => false)));
    const indoors = open < MOST_OPEN * (open + walled);
    for (const part of room) if (!this.verdicts.has(part)) this.verdicts.set(part, indoors);
    return indoors;
  }
}
