import { Box3, Vector3 } from 'three';
import { PASSES, type PackedMesh, type Pass } from '../../art/scenery/packed-mesh.ts';
import type { Slice } from '../../art/scenery/slices.ts';
import type { Lot } from '../stage/geometry-pool.ts';
import { BOX_LENGTH, writeBox } from '../stage/sight.ts';

/** Where a node of a tree keeps, after its box, its run of the pool's index and the place of the next node outside it. */
export const NODE = { start: BOX_LENGTH, end: BOX_LENGTH + 1, next: BOX_LENGTH + 2, length: BOX_LENGTH + 3 } as const;

const corner = new Vector3();

function boxAround(slices: readonly Slice[]): Box3 {
  const box = new Box3();
  for (const { min, max } of slices) box.expandByPoint(corner.fromArray(min)).expandByPoint(corner.fromArray(max));
  return box;
}

export const boundsOf = ({ slices }: PackedMesh): Box3 => boxAround(PASSES.flatMap((pass) => slices[pass]));

/** Boxes within boxes, depth first: all the slices, then each row, followed by its cells. Each is one run of the index. */
function treeOf(slices: readonly Slice[], firstIndex: number): Float64Array {
  if (slices.length === 0) return new Float64Array();
  const rows = [...new Set(slices.map(({ row }) => row))].map((row) => slices.filter((slice) => slice.row === row));
  const tree = new Float64Array((1 + rows.length + slices.length) * NODE.length);
  let at = 0;
  function addNode(held: readonly Slice[], descendants: number): void {
    writeBox(boxAround(held), tree, at);
    tree[at + NODE.start] = firstIndex + held[0].start;
    tree[at + NODE.end] = firstIndex + held[held.length - 1].end;
    tree[at + NODE.next] = at + (1 + descendants) * NODE.length;
    at += NODE.length;
  }
  addNode(slices, rows.length + slices.length);
  for (const row of rows) {
    addNode(row, row.length);
    for (const cell of row) addNode([cell], 0);
  }
  return tree;
}

/** A packed mesh in the pool. It keeps only what culling needs. */
export class Plot {
  readonly bounds: Box3;
  /** The same, as a `Sight` takes it. */
  readonly box = new Float64Array(BOX_LENGTH);
  readonly trees: Record<Pass, Float64Array>;

  constructor(
    packed: PackedMesh,
    readonly lot: Lot,
  ) {
    const treeFor = (pass: Pass) => treeOf(packed.slices[pass], lot.indices.start);
    this.bounds = boundsOf(packed);
    writeBox(this.bounds, this.box, 0);
    this.trees = { solid: treeFor('solid'), cutout: treeFor('cutout'), shadow: treeFor('shadow') };
  }
}
