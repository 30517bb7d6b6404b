import type { Vector3Tuple } from 'three';

/** Metres across and up. */
const CELL = { width: 2, height: 3 };
/** Cells are also cut at these z, since a camera sees far less of what is near than of what is behind it. */
const DEPTHS = [0, -4];
/** Within a cell, triangles are ordered by depth in steps of so many metres, which keeps neighbours together. */
const DEPTH_STEP = 0.75;

/** A run of a mesh's index, and the box around its triangles. */
export interface Slice {
  /** The same for all at one depth and height. */
  row: number;
  start: number;
  end: number;
  min: Vector3Tuple;
  max: Vector3Tuple;
}

/** More than twice as many rows or columns as any level has. */
const STRIDE = 1e5;

/** The first corner of each triangle in a cell, by its step of depth. */
type Cell = Map<number, number[]>;

const byKey = <Value>(map: Map<number, Value>) => [...map].sort(([one], [other]) => one - other);

/** Sorts triangles by the cell that their middles are in. */
function intoCells(triangles: Uint32Array, position: Float32Array): Map<number, Cell> {
  const cells = new Map<number, Cell>();
  const middle = (first: number, axis: number) =>
    (position[triangles[first] * 3 + axis] +
      position[triangles[first + 1] * 3 + axis] +
      position[triangles[first + 2] * 3 + axis]) /
    3;
  let [lastKey, lastStep] = [Number.NaN, Number.NaN];
  let firsts: number[] = [];
  for (let first = 0; first < triangles.length; first += 3) {
    const z = middle(first, 2);
    let band = -1;
    for (const depth of DEPTHS) if (z < depth) band++;
    const row = band * STRIDE - Math.floor(middle(first, 1) / CELL.height);
    const key = row * STRIDE + Math.floor(middle(first, 0) / CELL.width);
    const step = Math.floor(-position[triangles[first] * 3 + 2] / DEPTH_STEP);
    // Most triangles lie beside the one before, which saves looking for their place.
    if (key !== lastKey || step !== lastStep) {
      const cell: Cell = cells.get(key) ?? new Map();
      firsts = cell.get(step) ?? [];
      cells.set(key, cell.set(step, firsts));
      lastKey = key;
      lastStep = step;
    }
    firsts.push(first);
  }
  return cells;
}

function boundsOf(corners: Uint32Array, position: Float32Array): Pick<Slice, 'min' | 'max'> {
  const min: Vector3Tuple = [Infinity, Infinity, Infinity];
  const max: Vector3Tuple = [-Infinity, -Infinity, -Infinity];
  for (let i = 0; i < corners.length; i++) {
    for (let axis = 0; axis < 3; axis++) {
      const value = position[corners[i] * 3 + axis];
      if (value < min[axis]) min[axis] = value;
      if (value > max[axis]) max[axis] = value;
    }
  }
  return { min, max };
}

/**
 * Copies triangles into `index` from `from` on, cell by cell: from front to back, in rows from the top down, and each
 * from left to right. What a camera sees of a row is then one run of the index.
 */
export function sliceInto(index: Uint32Array, from: number, triangles: Uint32Array, position: Float32Array): Slice[] {
  let end = from;
  return byKey(intoCells(triangles, position)).map(([key, cell]) => {
    const start = end;
    for (const [, firsts] of byKey(cell)) {
      for (const first of firsts)
        for (let corner = first; corner < first + 3; corner++) index[end++] = triangles[corner];
    }
    return { row: Math.round(key / STRIDE), start, end, ...boundsOf(index.subarray(start, end), position) };
  });
}
