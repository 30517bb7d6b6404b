// Solids with air beneath them: bridges, overhangs and ceilings. They are shallow, so that they hide nothing below.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { polygon } from '../../kit/surfaces.ts';
import { MORTAR } from '../materials.ts';
import { SIDES, spaced, timber } from '../parts/joinery.ts';
import { backing, levelAt } from '../parts/masonry.ts';
import type { Paving, Walling } from '../styles/style.ts';
import type { Zoning } from '../styles/zoning.ts';
import { multiples } from '../terrain/profile.ts';
import { edgeOf, isRoof, middleOf, type Slab } from '../terrain/slabs.ts';
import { type Terrain, WAY } from '../terrain/terrain.ts';
import { cobble } from './paving.ts';
import { BEDDING, STEEPEST_WALK } from './street.ts';
import { coping } from './walls.ts';

const BACK = WAY.back;
const PIER = { spacing: 4, tallest: 30 };
const PROP = { section: 0.3, z: -1.9 };

/** A roof is a great deal of wall, so its stones are larger. */
const courseOf = (slab: Slab): number => (isRoof(slab) ? 0.48 : 0.33);

function paveTop(builder: MeshBuilder, slab: Slab, { stone }: Paving): void {
  const top = edgeOf(slab, slab.top);
  const gradient = top(1) - top(0);
  if (Math.abs(gradient) > STEEPEST_WALK) return;
  spaced(WAY.front - 0.45, BACK + 0.15, 0.26).forEach((z, row) => {
    const stagger = (row % 2) * 0.17;
    for (const x of multiples(slab.left - stagger, slab.right - stagger, 0.34).map((stop) => stop + stagger)) {
      const atEnd = Math.min(x - slab.left, slab.right - x) < 0.15;
      if (!atEnd) cobble(builder, vec(x, top(x) - BEDDING - 0.01, z), { length: 0.34, breadth: 0.26, stone }, gradient);
    }
  });
}

function faceEnd(builder: MeshBuilder, terrain: Terrain, slab: Slab, side: number, walling: Walling): void {
  const end = side < 0 ? 0 : 1;
  const x = side < 0 ? slab.left : slab.right;
  const top = slab.top[end];
  const bottom = slab.bottom[end];
  const [topHidden, bottomHidden] = [top - 0.05, bottom + 0.05].map((y) => terrain.isSolid(x + side * 0.02, y));
  if ((topHidden && bottomHidden) || top - bottom < 0.1) return;
  const half = (WAY.front - BACK) / 2;
  const wall = {
    left: -half,
    right: half,
    top: levelAt(top - 0.03),
    bottom: levelAt(bottom + 0.05),
    course: courseOf(slab),
    material: walling.stone,
  };
  builder.at({ position: vec(x, 0, BACK + half), rotation: [0, (side * Math.PI) / 2] }, () => {
    backing(builder, wall);
    walling.face(builder, wall);
    if (!topHidden) coping(builder, { ...wall, top: levelAt(top) }, walling.coping);
  });
}

/** A leaning pit prop under a cap, with a knee to either side. */
function prop(builder: MeshBuilder, x: number, floor: number, ceiling: number): void {
  const head = vec(x, ceiling - 0.15, PROP.z);
  const knee = Math.min(1, (ceiling - floor) / 3);
  timber(builder, vec(x + builder.random.jitter(0.25), floor - 0.1, PROP.z), head, PROP.section);
  timber(builder, head.clone().setZ(BACK), head.clone().setZ(WAY.front + 0.25), PROP.section);
  for (const side of SIDES) timber(builder, vec(0, -knee).add(head), vec(side * knee, 0.15).add(head), 0.16);
}

/** Joists under the slab, and behind the way what carries them: stone in the open, and timber in a tunnel. */
function support(builder: MeshBuilder, terrain: Terrain, slab: Slab, { pier }: Walling): void {
  const bottom = edgeOf(slab, slab.bottom);
  for (const x of multiples(slab.left + 0.1, slab.right - 0.1, 0.7)) {
    timber(builder, vec(x, bottom(x) + 0.04, WAY.front + 0.14), vec(x, bottom(x) + 0.04, BACK), 0.16);
  }
  const regular = multiples(slab.left + 0.3, slab.right - 0.3, PIER.spacing);
  const alone = regular.length === 0 && slab.right - slab.left > 1;
  for (const x of alone ? [(slab.left + slab.right) / 2] : regular) {
    const ceiling = bottom(x);
    if (terrain.isIndoors(x, ceiling - 0.5)) continue;
    const carry = terrain.yard.profile.at(x) > ceiling ? prop : pier;
    carry(builder, x, Math.max(terrain.floorUnder(x, ceiling, 0), ceiling - PIER.tallest), ceiling);
  }
}

export function buildDeck(builder: MeshBuilder, terrain: Terrain, zoning: Zoning, slab: Slab): void {
  const { left, right } = slab;
  const middle = (left + right) / 2;
  const { earth, paving, walling } = zoning.at(middle, middleOf(slab.top));
  const below = zoning.at(middle, middleOf(slab.bottom) - 2).walling;
  const top = edgeOf(slab, slab.top);
  const bottom = edgeOf(slab, slab.bottom);
  const sheet = (height: (x: number) => number) =>
    [vec(left, 0, WAY.front), vec(right, 0, WAY.front), vec(right, 0, BACK), vec(left, 0, BACK)].map((corner) =>
      corner.setY(height(corner.x) - BEDDING),
    );
  // The top of a tunnel's roof is the street, and is laid with the rest of it.
  const isStreet = isRoof(slab) && Math.abs(terrain.surface.at(middle) - top(middle)) < 0.01;
  const stepped = terrain.isStepped(middle, top(middle));
  if (!isStreet && !stepped) {
    polygon(builder, sheet(top), earth);
    builder.detail(() => paveTop(builder, slab, paving));
  }
  polygon(builder, sheet((x) => bottom(x) + 0.08).reverse(), MORTAR);
  builder.at({ position: vec(0, 0, WAY.front) }, () => {
    const wall = {
      left,
      right,
      top: (x: number) => top(x) - BEDDING,
      bottom: (x: number) => bottom(x) + 0.05,
      course: courseOf(slab),
      material: walling.stone,
    };
    backing(builder, wall);
    walling.face(builder, wall);
    if (!stepped && !terrain.isIndoors(middle, top(middle))) coping(builder, { left, right, top }, walling.coping);
  });
  for (const side of SIDES) faceEnd(builder, terrain, slab, side, walling);
  // No sun reaches a tunnel's timbers, so they need cast no shadow.
  if (isRoof(slab)) builder.detail(() => support(builder, terrain, slab, below));
  else support(builder, terrain, slab, below);
}
