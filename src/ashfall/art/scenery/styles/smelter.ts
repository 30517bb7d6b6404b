// Where the ore was run into iron, and where the dead were burned.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import { polygon } from '../../kit/surfaces.ts';
import { chimneyStack } from '../areas/village/smelter/furnaces.ts';
import { catwalk, girder, handrail, pipe, truss } from '../areas/village/smelter/ironwork.ts';
import { BRICK, CINDER, RED_HOT, SETT, SLAG, SOOTY_BRICK } from '../areas/village/smelter/materials.ts';
import { boils, moltenPool } from '../areas/village/smelter/melt.ts';
import { MORTAR } from '../materials.ts';
import { SIDES, spaced } from '../parts/joinery.ts';
import { courses, type Wall } from '../parts/masonry.ts';
import type { Row } from '../planning/rows.ts';
import { multiples } from '../terrain/profile.ts';
import { boulder, shard } from '../underground/mine/crags.ts';
import type { Domain, Litter, Stretch, Style } from './style.ts';
import { VILLAGE } from './village.ts';

const ROWS: readonly Row[] = [
  {
    kinds: ['furnace', 'furnace', 'shed', 'kilns', 'waterwheel'],
    depths: [-6.4, -5.4],
    gaps: [1.5, 3, 5],
    clearance: 3,
    unevenness: 1.3,
  },
  {
    kinds: ['gantry', 'crane', 'slag', 'stack'],
    depths: [-11.3, -9],
    gaps: [0.5, 2, 4],
    clearance: 1.5,
    unevenness: 1.5,
  },
  {
    kinds: ['furnace', 'stack', 'shed', 'gantry', 'slag'],
    depths: [-18, -14],
    gaps: [2, 4, 6],
    clearance: 4,
    unevenness: 2,
  },
  { kinds: ['stack', 'stack', 'slag', 'kilns'], depths: [-29, -23], gaps: [3, 6, 9], clearance: 3, unevenness: 3 },
  {
    kinds: ['ingots', 'crucible', 'cart', 'bellows', 'ingots', 'crane', 'scrap', 'barrels'],
    depths: [-4.2, -3.5],
    gaps: [1, 2, 3.5],
    clearance: 2.5,
    unevenness: 0.35,
  },
  {
    kinds: ['scrap', 'scrap', 'ingots', 'rubble'],
    depths: [2.6, 3],
    gaps: [2, 3.5, 5],
    clearance: 2.5,
    unevenness: 0.4,
  },
];

/** Along the horizon: x, height and girth. */
const GREAT_STACKS = [
  [-5.5, 10.5, 0.9],
  [-2.5, 14, 1.15],
  [1, 12, 1],
  [4.5, 8.5, 0.8],
];

const CLINKER: Litter = {
  density: 2.2,
  strew(builder, { foot, headroom, bare }) {
    const size = builder.random.range(0.04, 0.15);
    if (!bare || noise(foot.x * 0.8, foot.z, 7) < 0.45) return;
    if (builder.random.chance(0.15)) shard(builder, foot, vec(0, 0.05).add(foot), 0.05, RED_HOT);
    else if (Math.abs(foot.z) > 0.7) boulder(builder, foot, vec(size * 1.3, Math.min(size, headroom), size), SLAG);
  },
};

/** The crosses that end its tie rods, and a pipe down it. */
function tieWall(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  for (const x of spaced(left + 0.7, right - 0.7, 2.2)) {
    for (let y = top(x) - 0.9; y > bottom(x) + 0.4; y -= 2)
      for (const side of SIDES)
        girder(builder, vec(x - 0.2, y - side * 0.2, 0.11), vec(x + 0.2, y + side * 0.2, 0.11), [0.07, 0.04]);
  }
  const x = builder.random.range(left + 0.4, right - 0.4);
  pipe(builder, [vec(x, top(x) - 0.4, -0.1), vec(x, top(x) - 0.7, 0.15), vec(x, bottom(x), 0.15)], 0.11);
}

/** Saw-toothed roofs, each with its chimney. */
function farWorks(builder: MeshBuilder, { terrain, holds }: Domain, { lane, left, right }: Stretch): void {
  if (lane !== 'country') return;
  const { random } = builder;
  for (const x of multiples(left - 1, right - 1, 6).filter((stop) => holds(stop, terrain.yard.profile.at(stop)))) {
    const z = random.range(-42, -33);
    const eave = random.range(2, 3.6);
    builder.at({ position: vec(x + random.jitter(1.5), terrain.heightAt(x, z), z) }, () => {
      for (const from of [-3, -1, 1])
        polygon(builder, [vec(from, -3), vec(from + 2, -3), vec(from + 2, eave + 1.1), vec(from, eave)], MORTAR);
      if (random.chance(0.7)) chimneyStack(builder, random.range(6, 10), 0.65, false);
    });
  }
}

export const SMELTER: Style = {
  ...VILLAGE,
  rows: ROWS,
  earth: CINDER,
  paving: { stone: SETT, cover: 0.08, breadth: 0.27 },
  walling: {
    ...VILLAGE.walling,
    stone: BRICK,
    backStone: SOOTY_BRICK,
    face: (builder, wall) => courses(builder, { ...wall, course: Math.min(wall.course, 0.32) }),
    adorn: tieWall,
    rail: handrail,
    pier: (builder, x, floor, ceiling) => truss(builder, vec(x, floor - 0.2, -1.75), vec(x, ceiling, -1.75), 0.6),
  },
  litter: [CLINKER],
  hazard: moltenPool,
  staging: catwalk,
  furnish: boils,
  backdrop: farWorks,
  landmark(builder) {
    for (const [x, height, radius] of GREAT_STACKS)
      builder.at({ position: vec(x) }, () => chimneyStack(builder, height, radius, false));
    truss(builder, vec(-5.5, 6.5), vec(4.5, 5), 0.9);
  },
};
