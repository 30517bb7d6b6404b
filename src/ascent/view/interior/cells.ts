// Cuts the air that has a ceiling over it and a floor under it into boxes.
import { type Box, grow } from '../../../core/geometry.ts';
import { type BoxIndex, meet, widthOf } from '../boxes.ts';
import { remembered } from '../remembered.ts';
import { edgeOf, HAIRLINE, uncovered } from '../terrain/outline.ts';

/** A ceiling higher than this is no roof. */
export const TALLEST = 2400;
/** A gap no wider than this is a hatch or a well, and is treated as if it had a lid. */
export const WIDEST_HATCH = 340;

/** Finds the cells that touch an area. Each is worked out when first asked for, and is the same object ever after. */
export function createCells(shell: BoxIndex): (area: Box) => Box[] {
  /** From the top corners of a box across to whatever faces them. */
  const lidsOf = remembered((box: Box): Box[] =>
    [-1, 1].flatMap((way) => {
      const [x, y] = [way > 0 ? box.right : box.left, box.top];
      if (shell.covers(x - way, y + 1)) return [];
      const [left, right] = way > 0 ? [x + HAIRLINE, x + WIDEST_HATCH] : [x - WIDEST_HATCH, x - HAIRLINE];
      const facing = shell.search({ left, right, bottom: y - 1, top: y - 1 });
      const gapTo = (other: Box): number => (way > 0 ? other.left - x : x - other.right);
      const [nearest] = facing.sort((one, other) => gapTo(one) - gapTo(other));
      if (!nearest || gapTo(nearest) <= HAIRLINE) return [];
      if (way > 0) return [{ left: x, right: nearest.left, bottom: y, top: y }];
      // Between two corners of one height, the lid is the left one's.
      return shell.covers(nearest.right - 1, y + 1) ? [{ left: nearest.right, right: x, bottom: y, top: y }] : [];
    }),
  );

  const slabsIn = (area: Box): Box[] => {
    const near = shell.search({ ...area, left: area.left - WIDEST_HATCH, right: area.right + WIDEST_HATCH });
    return [...near, ...near.flatMap(lidsOf)].filter((slab) => meet(slab, area));
  };

  /** The slabs up or down from a level edge, looking no further than it takes to span it. */
  const slabsFacing = (edge: Box, way: number): Box[] => {
    for (let reach = TALLEST / 64; ; reach *= 4) {
      const [bottom, top] = way > 0 ? [edge.top, edge.top + reach] : [edge.top - reach, edge.top];
      const slabs = slabsIn({ ...edge, bottom, top });
      if (reach >= TALLEST || uncovered(edge, 'top', slabs).length === 0) return slabs;
    }
  };

  const cellsUnder = remembered((slab: Box): Box[] => {
    let ceilings = uncovered(slab, 'bottom', shell.search(edgeOf(slab, 'bottom', HAIRLINE)));
    if (ceilings.length === 0) return [];
    const below = ceilings.flatMap((ceiling) => slabsFacing(edgeOf(ceiling, 'bottom', HAIRLINE), -1));
    const cells: Box[] = [];
    for (const floor of below.filter(({ top }) => top < slab.bottom).sort((one, other) => other.top - one.top)) {
      ceilings = ceilings.flatMap((ceiling) => {
        const [left, right] = [Math.max(ceiling.left, floor.left), Math.min(ceiling.right, floor.right)];
        const cell = { left, right, bottom: floor.top, top: slab.bottom };
        if (widthOf(cell) <= HAIRLINE) return [ceiling];
        cells.push(cell);
        return uncovered(ceiling, 'bottom', [floor]);
      });
      if (ceilings.length === 0) break;
    }
    return cells;
  });

  return (area) => {
    const slabs = new Set([...slabsIn(area), ...slabsFacing(edgeOf(grow(area, HAIRLINE), 'top'), 1)]);
    return [...slabs].flatMap(cellsUnder).filter((cell) => meet(cell, area));
  };
}
