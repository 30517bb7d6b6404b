// The look of a map that has no districts. The styles of the Village's districts start from it.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { horizon } from '../distance/horizon.ts';
import { farHouse, ranks } from '../distance/ranks.ts';
import { CARPENTRY } from '../fixtures/carpentry.ts';
import { scaffold } from '../fixtures/scaffolding.ts';
import { stakes } from '../fixtures/stakes.ts';
import { COBBLE, COPING, EARTH, GRASS, OLD_STONE, STONE } from '../materials.ts';
import { neighbours, palings, spaced, timber } from '../parts/joinery.ts';
import { courses, stoneBox, type Wall } from '../parts/masonry.ts';
import { creeper } from '../parts/plants.ts';
import type { Row } from '../planning/rows.ts';
import { headframes, watchtowers } from './landmarks.ts';
import { grass, pebbles } from './litter.ts';
import type { Style } from './style.ts';

const PIER = { width: 0.8, depth: 0.7, course: 0.36, z: -1.75 };

const ROWS: readonly Row[] = [
  {
    kinds: ['house', 'house', 'house', 'hall', 'cottage', 'ruin'],
    depths: [-6.6, -5.4],
    gaps: [0.9, 1.2, 7, 10],
    clearance: 5.6,
    unevenness: 1.3,
  },
  {
    kinds: ['house', 'cottage', 'hall', 'ruin', 'tree', 'tree'],
    depths: [-17, -13],
    gaps: [3, 6, 9],
    clearance: 6.5,
    unevenness: 2,
  },
  {
    kinds: ['house', 'cottage', 'cottage', 'tree', 'tree', 'chapel'],
    depths: [-28, -23],
    gaps: [6, 10, 14],
    clearance: 6,
    unevenness: 3,
  },
  {
    kinds: ['gibbet', 'graves', 'tree', 'fence', 'fence'],
    depths: [-10.5, -7.5],
    gaps: [1, 3, 5],
    clearance: 4,
    unevenness: 1,
  },
  {
    kinds: ['barrels', 'barrels', 'cart', 'fence', 'lantern', 'well', 'rubble'],
    depths: [-4.3, -3.5],
    gaps: [2, 3.5, 5],
    clearance: 4.5,
    unevenness: 0.35,
  },
  {
    kinds: ['fence', 'wheel', 'rubble', 'rubble'],
    depths: [2.6, 3],
    gaps: [2, 3.5, 5],
    clearance: 2.5,
    unevenness: 0.4,
  },
];

/** A miner's timbering, so that a tall wall is not all stone. */
function shoring(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  const posts = spaced(left + 0.3, right - 0.3, 2.6);
  const z = 0.06;
  for (const x of posts) timber(builder, vec(x, bottom(x), z), vec(x, top(x) - 0.2, z), [0.24, 0.16]);
  for (const [from, to] of neighbours(posts)) {
    const foot = Math.max(bottom(from), bottom(to));
    for (let y = Math.min(top(from), top(to)) - 0.9; y > foot + 1; y -= 2.7) {
      timber(builder, vec(from - 0.2, y, z), vec(to + 0.2, y, z), [0.2, 0.2]);
      timber(builder, vec(from, y - 0.8, z), vec(from + 0.7, y, z), 0.12);
      timber(builder, vec(to, y - 0.8, z), vec(to - 0.7, y, z), 0.12);
    }
  }
}

export function overgrow(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  const x = builder.random.range(left + 0.6, right - 0.6);
  if (builder.random.chance(0.6))
    creeper(builder, vec(x, top(x) - 0.15, 0.1), -Math.min(top(x) - bottom(x), 2.8), () => 0);
}

function pier(builder: MeshBuilder, x: number, floor: number, ceiling: number): void {
  const height = ceiling - floor;
  builder.at({ position: vec(x, floor, PIER.z) }, () => stoneBox(builder, { ...PIER, height }));
  timber(builder, vec(x, ceiling - Math.min(height, 1.1), PIER.z + 0.35), vec(x, ceiling, -0.5), 0.16);
}

export const VILLAGE: Style = {
  rows: ROWS,
  earth: EARTH,
  paving: { stone: COBBLE, cover: 0, breadth: 0.225 },
  puddles: true,
  walling: {
    stone: STONE,
    backStone: OLD_STONE,
    coping: COPING,
    face: courses,
    adorn(builder, wall) {
      const { left, right, top, bottom } = wall;
      if (Math.min(top(left) - bottom(left), top(right) - bottom(right)) > 2.2) shoring(builder, wall);
      overgrow(builder, wall);
    },
    rail: (builder, from, to) => palings(builder, from, to, 1),
    pier,
  },
  litter: [grass(11, GRASS), pebbles(0.45, STONE)],
  hazard: stakes,
  staging: scaffold,
  fixtures: CARPENTRY,
  lamp: 'lantern',
  gate: 'gate',
  furnish: (domain) => [...headframes(domain), ...watchtowers(domain)],
  backdrop: ranks({ z: -37, pitch: 4, share: 1, model: farHouse(1.5, 3.4) }),
  horizon,
};
