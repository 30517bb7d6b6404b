// The walls of a house that stands on the way.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import type { Material } from '../../kit/material.ts';
import { Random } from '../../kit/random.ts';
import { polygon } from '../../kit/surfaces.ts';
import { PLASTERS, TIMBER } from '../materials.ts';
import { BRACINGS, framing, plasterwork, type Storey } from '../parts/framing.ts';
import { neighbours, plank, spaced, timber } from '../parts/joinery.ts';
import { levelAt, masonry, stoneBox } from '../parts/masonry.ts';
import { casement } from '../parts/openings.ts';
import { creeper } from '../parts/plants.ts';
import { multiples } from '../terrain/profile.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { type Face, faceEnds, frontOf, type Part, stoneWall } from './part.ts';
import { HOUSE, rooftop } from './rooftop.ts';

const STOREY = 2.1;
/** A face narrower than this is the cut end of a wall. */
const NARROWEST_BAY = 1.1;

const TALLEST_STILT = 9;

type Finish = Pick<Storey, 'plaster' | 'bracing'>;

/** Whatever is left over whole storeys: the slope of a gable, or the cut through a roof. */
function gable(builder: MeshBuilder, { left, right, top, bottom }: Face, plaster: Material): void {
  const outline = [vec(left, bottom(left)), vec(right, bottom(right)), vec(right, top(right)), vec(left, top(left))];
  const corners = outline.filter((corner, i) => corner.distanceTo(outline[(i + 1) % outline.length]) > 0.01);
  if (corners.length < 3) return;
  polygon(builder, corners, plaster);
  builder.detail(() => {
    timber(builder, outline[0].clone().setY(outline[0].y + 0.08), outline[1].clone().setY(outline[1].y + 0.08), 0.2);
    const posts = spaced(left + 0.07, right - 0.07, 0.95).filter((x) => top(x) - bottom(x) > 0.3);
    for (const x of posts) timber(builder, vec(x, bottom(x)), vec(x, top(x) - 0.1), [0.15, 0.13]);
    neighbours(posts).forEach(([from, to], bay) => {
      const floor = Math.max(bottom(from), bottom(to));
      const room = Math.min(top(from), top(to)) - floor;
      for (const y of multiples(0, room, 1.35)) timber(builder, vec(from, floor + y), vec(to, floor + y), [0.13, 0.1]);
      if (room > 1.35 && bay % 2)
        casement(builder, vec((from + to) / 2, floor + 0.75, 0.03), builder.random.chance(0.4));
      else if (room > 0.5) timber(builder, vec(from, floor), vec(to, floor + Math.min(room, 1.35)), [0.12, 0.1]);
    });
  });
}

/** It has no door, since it cannot be entered. */
function groundFloor(builder: MeshBuilder, face: Face, floor: number): void {
  const { left, right } = face;
  const { random } = builder;
  masonry(builder, { ...face, course: 0.3 });
  if (right - left < 2 || face.top(left) - floor < 1.9) return;
  builder.detail(() => {
    for (const [from, to] of neighbours(spaced(left, right, 2.2))) {
      casement(builder, vec((from + to) / 2, floor + 1.25, 0.11), random.chance(0.35));
    }
    if (random.chance(0.6)) creeper(builder, vec(random.range(left + 0.5, right - 0.5), floor, 0.13), 2.6, () => 0);
  });
}

function wall(builder: MeshBuilder, face: Face, finish: Finish, ground: number): void {
  const { left, right, top, bottom } = face;
  const floor = Math.max(bottom(left), bottom(right));
  const eave = Math.min(top(left), top(right));
  const grounded = Math.min(bottom(left), bottom(right)) < ground + 0.3;
  if (eave - floor < 1.5 || right - left < NARROWEST_BAY) {
    gable(builder, face, finish.plaster);
    return;
  }
  neighbours(spaced(floor, eave, STOREY)).forEach(([low, high], i) => {
    if (i === 0 && grounded) {
      groundFloor(builder, { ...face, top: levelAt(high) }, low);
      return;
    }
    const storey = { ...finish, half: (right - left) / 2 - 0.1, floor: low, eave: high - 0.1, rise: 0 };
    builder.at({ position: vec((left + right) / 2) }, () => {
      plasterwork(builder, { ...storey, half: storey.half + 0.1, eave: high }, true);
      builder.detail(() => framing(builder, storey, true));
    });
  });
  gable(builder, { ...face, bottom: levelAt(eave) }, finish.plaster);
  if (!grounded) gable(builder, { ...face, top: levelAt(floor) }, finish.plaster);
}

/** What a house that bridges the street stands on: stone piers and braced posts, behind the way. */
function stilts(builder: MeshBuilder, terrain: Terrain, { left, right, bottom }: Face): void {
  for (const x of right - left > 2 ? [left + 0.3, right - 0.3] : []) {
    const y = bottom(x);
    const floor = terrain.floorUnder(x, y - 0.1, 0);
    if (terrain.isIndoors(x, y - 0.5) || y - floor > TALLEST_STILT) continue;
    const z = HOUSE.back + 0.9;
    const inward = x < (left + right) / 2 ? 1 : -1;
    builder.at({ position: vec(x, floor, z) }, () =>
      stoneBox(builder, { width: 0.56, depth: 0.56, height: 1, course: 0.3 }),
    );
    timber(builder, vec(x, floor + 0.9, z), vec(x, y + 0.1, z), 0.34);
    for (const knee of [vec(inward * 1.2), vec(0, 0, 1.4)])
      timber(builder, vec(x, y - 1.2, z), knee.add(vec(x, y + 0.1, z)), 0.18);
  }
}

function underside(builder: MeshBuilder, { left, right, bottom }: Face): void {
  const at = (x: number, z: number) => vec(x, bottom(x) + 0.1, z);
  polygon(
    builder,
    [at(left, HOUSE.back), at(right, HOUSE.back), at(right, HOUSE.front), at(left, HOUSE.front)],
    TIMBER,
  );
  builder.detail(() => {
    for (const x of multiples(left, right, 0.8))
      plank(builder, at(x, HOUSE.front + 0.2), at(x, HOUSE.back), [0.16, 0.22]);
  });
}

export function building(builder: MeshBuilder, part: Part): void {
  const { slab, terrain, walling, seed } = part;
  const choices = new Random(seed);
  const finish = { plaster: choices.pick(PLASTERS), bracing: choices.pick(BRACINGS) };
  const front = frontOf(slab);
  const middle = (slab.left + slab.right) / 2;
  const ground = terrain.heightAt(middle, 0);
  const raise = (face: Face) =>
    walling.forHouses ? stoneWall(builder, face, walling) : wall(builder, face, finish, ground);
  builder.at({ position: vec(0, 0, HOUSE.front) }, () =>
    raise({ ...front, top: (x) => Math.max(front.bottom(x), front.top(x) - 0.06) }),
  );
  faceEnds(builder, part, [HOUSE.back, HOUSE.front], raise);
  const stops = [slab.left + 0.1, middle, slab.right - 0.1];
  const isSky = (x: number, y: number) => !terrain.isSolid(x, y) && !terrain.isIndoors(x, y);
  if (stops.some((x) => !terrain.isSolid(x, front.bottom(x) - 0.1))) {
    underside(builder, front);
    stilts(builder, terrain, front);
  }
  if (!stops.some((x) => isSky(x, front.top(x) + 0.2))) return;
  rooftop(builder, slab);
  builder.detail(() => walling.overgrowth?.roof(builder, slab));
}
