// Turns the solids that are built, and not dug, into pieces.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { neighbours, spaced } from '../parts/joinery.ts';
import { type Fitting, fitInPlace } from '../pieces/piece.ts';
import type { Zoning } from '../styles/zoning.ts';
import type { Structure } from '../terrain/builds.ts';
import { type Ends, middleOf, type Slab, trimmed } from '../terrain/slabs.ts';
import { type Terrain, WAY } from '../terrain/terrain.ts';
import { fitBone } from './bone.ts';
import { bough } from './bough.ts';
import { building } from './building.ts';
import { fitHosts } from './hosts.ts';
import { type Face, faceEnds, frontOf, type Part, stoneWall } from './part.ts';
import { HOUSE } from './rooftop.ts';
import { stoneFlight, WOODEN_BACK, woodenFlight } from './stairs.ts';
import { hoarding, timberwork } from './timberwork.ts';
import { fitTrunk } from './trunk.ts';

/** Metres. A longer building is a terrace of houses. */
const HOUSE_WIDTH = 5.5;
const UNDER_TREADS = 0.15;

/** Stone where it rests on the ground in the open, and wood anywhere else. */
function stairs(builder: MeshBuilder, part: Part): void {
  const { slab, terrain, walling } = part;
  const middle = (slab.left + slab.right) / 2;
  const floor = middleOf(slab.bottom);
  const face = frontOf(slab);
  const flank = { ...face, top: (x: number) => Math.max(face.bottom(x), face.top(x) - UNDER_TREADS) };
  const isStone = floor < terrain.heightAt(middle, 0) + 0.3 && !terrain.isIndoors(middle, floor);
  const [back, front] = isStone ? [WAY.back, WAY.front] : [WOODEN_BACK, WAY.front - 0.12];
  const raise = (wall: Face) => (isStone ? stoneWall(builder, wall, walling) : hoarding(builder, wall));
  (isStone ? stoneFlight : woodenFlight)(builder, slab, walling);
  builder.at({ position: vec(0, 0, front) }, () => raise(flank));
  faceEnds(builder, part, [back, front], raise);
}

const MODELS: Record<Exclude<Structure['build'], 'trunk' | 'bone'>, (builder: MeshBuilder, part: Part) => void> = {
  building,
  stairs,
  timber: timberwork,
  bough,
};

/** Leaves out what is sunk in the ground. */
function aboveGround(slab: Slab, terrain: Terrain): Slab {
  const ground = terrain.way.profile.lowestNear((slab.left + slab.right) / 2, (slab.right - slab.left) / 2 - 0.01);
  const cut = (end: number) => Math.min(slab.top[end], Math.max(slab.bottom[end], ground));
  const bottom: Ends = [cut(0), cut(1)];
  return { ...slab, bottom };
}

export function fitStructures(terrain: Terrain, zoning: Zoning): Fitting[] {
  const fittings = terrain.structures.flatMap(({ build, slabs }, i) => {
    if (build === 'trunk') return fitTrunk(terrain, slabs);
    if (build === 'bone') return fitBone(slabs);
    return slabs.flatMap((whole) =>
      neighbours(spaced(whole.left, whole.right, HOUSE_WIDTH)).map(([left, right], house): Fitting => {
        const slab = aboveGround(trimmed(whole, left, right), terrain);
        const foot = vec((left + right) / 2, Math.min(...slab.bottom));
        const part = { slab, whole: slabs, terrain, walling: zoning.at(foot.x, foot.y).walling, seed: i * 16 + house };
        const covers = build === 'building' ? ([HOUSE.back, HOUSE.front] as const) : undefined;
        return fitInPlace(foot, { width: right - left, covers, model: (builder) => MODELS[build](builder, part) });
      }),
    );
  });
  return [...fittings, ...fitHosts(terrain)];
}
