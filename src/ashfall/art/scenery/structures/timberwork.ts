// Plank floors, galleries and hoardings.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { polygon } from '../../kit/surfaces.ts';
import { CHARRED, SAWN_WOOD } from '../materials.ts';
import { lengthsOf, neighbours, plank, spaced, timber } from '../parts/joinery.ts';
import { multiples } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import { type Face, faceEnds, frontOf, type Part } from './part.ts';

const BACK = { outdoors: -1.6, indoors: -3.2 };
/** Anything thicker is boarded in. */
const THICKEST_BEAM = 0.7;
const HEADROOM = 2.5;
/** Where a style can hang a floor, no post is taller than this. */
const TALLEST_PROP = 4.5;
const RAIL_HEIGHT = 1;

const sawn = lengthsOf(SAWN_WOOD);

/** Upright boards, with ledges across them. */
export function hoarding(builder: MeshBuilder, { left, right, top, bottom }: Face): void {
  const corner = (x: number, y: number) => vec(x, y, -0.05);
  const outline = [corner(left, bottom(left) - 0.01), corner(right, bottom(right) - 0.01)];
  polygon(builder, [...outline, corner(right, top(right)), corner(left, top(left))], CHARRED);
  builder.detail(() => {
    for (const [from, to] of neighbours(spaced(left, right, 0.3))) {
      const x = (from + to) / 2;
      if (top(x) - bottom(x) > 0.1) plank(builder, vec(x, bottom(x)), vec(x, top(x)), [to - from - 0.02, 0.06]);
    }
    for (let y = Math.min(top(left), top(right)) - 0.3; y > Math.max(bottom(left), bottom(right)); y -= 1.5) {
      timber(builder, vec(left, y, 0.06), vec(right, y, 0.06), [0.18, 0.1]);
    }
  });
}

function balustrade(builder: MeshBuilder, { left, right, top }: Face, z: number): void {
  timber(builder, vec(left, top(left) + RAIL_HEIGHT, z), vec(right, top(right) + RAIL_HEIGHT, z), 0.1);
  for (const [from, to] of neighbours(spaced(left, right, 1.2))) {
    timber(builder, vec(from, top(from), z), vec(from, top(from) + RAIL_HEIGHT + 0.12, z), 0.11);
    timber(builder, vec(from, top(from) + RAIL_HEIGHT, z), vec(to, top(to), z), 0.06);
    if (builder.random.chance(0.7)) timber(builder, vec(from, top(from), z), vec(to, top(to) + RAIL_HEIGHT, z), 0.06);
  }
}

/** One post for each part, well behind the way, so that a gallery does not make a cage of the street under it. */
function carry(builder: MeshBuilder, { terrain, walling }: Part, { left, right, bottom }: Face, back: number): void {
  const x = (left + right) / 2;
  const y = bottom(x);
  const floor = terrain.floorUnder(x, y - 0.1, 0);
  if (walling.hanger && y - floor > TALLEST_PROP) {
    walling.hanger(builder, vec(x, y, back), builder.random.jitter(1));
    return;
  }
  const z = y - floor > HEADROOM ? WAY.back + 0.2 : back;
  const knee = Math.min((right - left) / 2 - 0.2, (y - floor) * 0.4, 1.9);
  timber(builder, vec(x, floor - 0.2, z), vec(x, y + 0.1, z), 0.28);
  timber(builder, vec(x, y, z), vec(x, y, WAY.front), 0.2);
  for (const aside of [-knee, 0, knee])
    timber(builder, vec(x, y - knee, z), vec(x + aside, bottom(x + aside) + 0.05, aside ? back : 0), 0.15);
}

export function timberwork(builder: MeshBuilder, part: Part): void {
  const { slab, terrain } = part;
  const face = frontOf(slab);
  const { left, right, top, bottom } = face;
  const middle = (left + right) / 2;
  const indoors = terrain.isIndoors(middle, top(middle)) || terrain.isIndoors(middle, bottom(middle) - 0.5);
  const back = indoors ? BACK.indoors : BACK.outdoors;
  const thickness = top(middle) - bottom(middle);
  const underBoards = { ...face, top: (x: number) => Math.max(bottom(x), top(x) - 0.07) };
  if (thickness > THICKEST_BEAM) {
    builder.at({ position: vec(0, 0, WAY.front - 0.05) }, () => hoarding(builder, underBoards));
    faceEnds(builder, part, [back, WAY.front], (end) => hoarding(builder, end));
  } else {
    const level = (x: number, z: number) => vec(x, (underBoards.top(x) + bottom(x)) / 2, z);
    const depth = Math.max(0.1, thickness - 0.07);
    for (const z of [WAY.front - 0.15, back + 0.15]) plank(builder, level(left, z), level(right, z), [depth, 0.22]);
    for (const x of multiples(left, right, 0.9))
      timber(builder, level(x, WAY.front + 0.1), level(x, back), [0.15, depth * 0.6]);
  }
  for (const [from, to] of neighbours(spaced(left, right, 0.29))) {
    const x = (from + to) / 2;
    const [near, far] = [WAY.front + 0.05, back].map((z) => vec(x, top(x) - 0.035, z + builder.random.jitter(0.05)));
    sawn(builder, near, far, [to - from - 0.015, 0.07]);
  }
  if (right - left > 1 && !terrain.isSolid(middle, bottom(middle) - 0.1)) carry(builder, part, face, back + 0.15);
  if (!indoors && right - left > 1.5) builder.detail(() => balustrade(builder, face, back + 0.1));
}
