import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { SAWN_WOOD } from '../materials.ts';
import { lengthsOf, neighbours, spaced, spread, timber } from '../parts/joinery.ts';
import type { Walling } from '../styles/style.ts';
import { edgeOf, type Slab } from '../terrain/slabs.ts';
import { WAY } from '../terrain/terrain.ts';

/** The slope runs through the middle of each tread, so a foot is never more than half of this from one. */
const RISER = 0.17;
const LONGEST_TREAD = 0.9;
const NOSING = 0.03;
const FRONT = WAY.front + 0.2;
const PARAPET = { z: WAY.back + 0.25, height: 0.75 };
export const WOODEN_BACK = -1.2;

const sawn = lengthsOf(SAWN_WOOD);

function treadsOf(slab: Slab): { x: number; y: number; run: number }[] {
  const { left, right, top } = slab;
  const count = Math.ceil(Math.max(Math.abs(top[1] - top[0]) / RISER, (right - left) / LONGEST_TREAD));
  return neighbours(spread(left, right, count + 1)).map(([from, to]) => {
    const x = (from + to) / 2;
    return { x, y: edgeOf(slab, top)(x), run: to - from };
  });
}

/** Each step is a few long stones, palest where it is walked. */
function stoneSteps(builder: MeshBuilder, slab: Slab, { coping, stone }: Walling): void {
  const thickness = RISER * 2.2;
  for (const { x, y, run } of treadsOf(slab)) {
    const joints = [FRONT, builder.random.range(-0.9, -0.3), builder.random.range(-1.9, -1.3), WAY.back];
    neighbours(joints).forEach(([near, far], i) => {
      const [from, to] = [near, far + 0.02].map((z) => vec(x, y - thickness / 2, z));
      lengthsOf(i < 2 ? coping : stone)(builder, from, to, [run + NOSING * 2, thickness]);
    });
  }
}

function newel(builder: MeshBuilder, x: number, y: number, stone: Material): void {
  const head = y + PARAPET.height + 0.35;
  lengthsOf(stone)(builder, vec(x, y - 0.3, PARAPET.z), vec(x, head, PARAPET.z), 0.42);
  lengthsOf(stone)(builder, vec(x, head, PARAPET.z), vec(x, head + 0.12, PARAPET.z), 0.56);
}

/** Steps along the top of a slab, and a balustrade behind them. */
export function stoneFlight(builder: MeshBuilder, slab: Slab, walling: Walling): void {
  const top = edgeOf(slab, slab.top);
  const carved = lengthsOf(walling.stone);
  const railAt = (x: number) => vec(x, top(x) + PARAPET.height, PARAPET.z);
  stoneSteps(builder, slab, walling);
  const posts = spaced(slab.left, slab.right, 2.6);
  for (const x of posts) newel(builder, x, top(x), walling.stone);
  for (const [from, to] of neighbours(posts)) {
    carved(builder, railAt(from), railAt(to), [0.14, 0.3]);
    for (const x of spaced(from, to, 0.37).slice(1, -1)) {
      if (builder.random.chance(0.85)) carved(builder, railAt(x).setY(top(x) - 0.1), railAt(x), 0.13);
    }
  }
}

/** Treads on two strings, with a handrail behind. */
export function woodenFlight(builder: MeshBuilder, slab: Slab): void {
  const top = edgeOf(slab, slab.top);
  const along = (rise: number, z: number) => [slab.left, slab.right].map((x) => vec(x, top(x) + rise, z));
  for (const { x, y, run } of treadsOf(slab)) {
    sawn(builder, vec(x, y - 0.04, FRONT), vec(x, y - 0.04, WOODEN_BACK), [run + NOSING * 2, 0.08]);
  }
  for (const [rise, z, breadth] of [
    [-0.2, WAY.front, 0.3],
    [-0.2, WOODEN_BACK, 0.3],
    [0.95, WOODEN_BACK, 0.09],
  ]) {
    const [from, to] = along(rise, z);
    timber(builder, from, to, [breadth, 0.1]);
  }
  for (const x of spaced(slab.left, slab.right, 0.7)) {
    timber(builder, vec(x, top(x) - 0.2, WOODEN_BACK), vec(x, top(x) + 0.95, WOODEN_BACK), 0.07);
  }
}
