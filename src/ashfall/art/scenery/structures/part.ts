import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { SIDES } from '../parts/joinery.ts';
import { backing, levelAt, type Wall } from '../parts/masonry.ts';
import type { Walling } from '../styles/style.ts';
import { edgeOf, type Slab } from '../terrain/slabs.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** A few metres of a structure, in the level's own coordinates. */
export interface Part {
  /** It reaches no further down than the ground. */
  slab: Slab;
  /** All the slabs of the structure. */
  whole: readonly Slab[];
  terrain: Terrain;
  walling: Walling;
  /** The same for all the parts of one house. */
  seed: number;
}

export type Face = Pick<Wall, 'left' | 'right' | 'top' | 'bottom'>;

export const frontOf = (slab: Slab): Face => ({
  ...slab,
  top: edgeOf(slab, slab.top),
  bottom: edgeOf(slab, slab.bottom),
});

export function stoneWall(builder: MeshBuilder, face: Face, walling: Walling): void {
  const wall = { ...face, course: 0.33, material: walling.stone };
  backing(builder, wall);
  walling.face(builder, wall);
}

/** Models each end of a part that no other solid hides, as a wall that faces +z. */
export function faceEnds(
  builder: MeshBuilder,
  { slab, terrain }: Part,
  [back, front]: readonly [number, number],
  model: (face: Face) => void,
): void {
  const half = (front - back) / 2;
  SIDES.forEach((side, end) => {
    const x = end ? slab.right : slab.left;
    const top = slab.top[end];
    const bottom = slab.bottom[end];
    const hidden = [top - 0.1, (top + bottom) / 2, bottom + 0.1].every((y) => terrain.isSolid(x + side * 0.02, y));
    if (hidden || top - bottom < 0.2) return;
    builder.at({ position: vec(x - side * 0.06, 0, back + half), rotation: [0, (side * Math.PI) / 2] }, () =>
      model({ left: -half, right: half, top: levelAt(top - 0.06), bottom: levelAt(bottom) }),
    );
  });
}
