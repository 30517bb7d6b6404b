// The Bastion of the Pale King: a walk along the battlements, with wall behind wall up to the citadel.
import type { MeshBuilder } from '../../kit/builder.ts';
import { vec } from '../../kit/curves.ts';
import { kingsBanner } from '../areas/bastion/banner.ts';
import { citadel, farWall } from '../areas/bastion/far-towers.ts';
import { arrowSlit, ashlar, crenellate } from '../areas/bastion/fortification.ts';
import { pikes } from '../areas/bastion/garrison.ts';
import { ASHLAR, DARK_ASHLAR, DRESSED, FLAGSTONE, GRIT, WEEDS } from '../areas/bastion/materials.ts';
import { ridge } from '../distance/horizon.ts';
import { ranks } from '../distance/ranks.ts';
import { CARPENTRY } from '../fixtures/carpentry.ts';
import { scaffold } from '../fixtures/scaffolding.ts';
import { column } from '../parts/gothic.ts';
import { neighbours, spaced } from '../parts/joinery.ts';
import { courses, masonry, type Wall } from '../parts/masonry.ts';
import { grass, pebbles } from './litter.ts';
import type { Domain, Stretch, Style } from './style.ts';

/** It is low and well back, so that fighters stand against the storm above it. */
const PARAPET = { z: -5, height: 0.75, bay: 2.6 };
/** Metres that the ground may rise or fall along one bay of it. */
const STEEPEST_BAY = 1.9;
const PIER_Z = -1.75;

function parapet(builder: MeshBuilder, { terrain, holds }: Domain, { left, right }: Stretch): void {
  const { z, height, bay } = PARAPET;
  for (const [from, to] of neighbours(spaced(left, right, bay))) {
    const [start, end] = [from, to].map((x) => terrain.heightAt(x, z));
    if (!holds(from, start) || !holds(to, end) || Math.abs(end - start) > STEEPEST_BAY) continue;
    const top = (x: number) => start + ((end - start) * (x - from)) / (to - from) + height;
    const wall = { left: from, right: to, bottom: () => Math.min(start, end) - 0.1, top, course: 0.36 };
    builder.at({ position: vec(0, 0, z) }, () => {
      masonry(builder, { ...wall, material: ASHLAR });
      crenellate(builder, vec(from, top(from), -0.15), vec(to, top(to), -0.15));
    });
  }
}

const outerWalls = ranks(
  { z: -23, pitch: 7, share: 0.75, model: farWall(4.6, 1.2, 2.6) },
  { z: -36, pitch: 9, share: 0.7, model: farWall(5.5, 2.5, 4.5) },
);

/** Buttresses, with a banner or a slit between each two. */
function garrisoned(builder: MeshBuilder, { left, right, top, bottom }: Wall): void {
  const { random } = builder;
  const buttresses = spaced(left + 0.4, right - 0.4, 3.2);
  for (const x of buttresses) ashlar(builder, vec(x, bottom(x), 0.05), vec(x, top(x) - 0.25, 0.05), [0.5, 0.25]);
  for (const [from, to] of neighbours(buttresses)) {
    const x = (from + to) / 2;
    if (top(x) - bottom(x) < 2.8 || to - from < 2) continue;
    if (random.chance(0.5)) kingsBanner(builder, vec(x, top(x) - 0.5, 0.3), 0.8, 2.1);
    else arrowSlit(builder, vec(x, top(x) - 1.4), random.chance(0.5));
  }
}

export const KEEP: Style = {
  rows: [
    { kinds: ['turret'], depths: [-7, -6.4], gaps: [11, 14, 18], clearance: 4.5, unevenness: 1.5 },
    {
      kinds: ['rampart', 'rampart', 'turret'],
      depths: [-16, -13.5],
      gaps: [0, 0, 7, 10],
      clearance: 2.5,
      unevenness: 2.5,
    },
    {
      kinds: ['standard', 'standard', 'effigy', 'brazier', 'brazier', 'ballista', 'armoury'],
      depths: [-4, -3.4],
      gaps: [1.5, 2.5, 3.5],
      clearance: 2.6,
      unevenness: 0.35,
    },
    {
      kinds: ['barricade', 'barricade', 'rubble'],
      depths: [2.6, 3],
      gaps: [2, 3.5, 5],
      clearance: 2.5,
      unevenness: 0.4,
    },
  ],
  earth: GRIT,
  paving: { stone: FLAGSTONE, cover: 0.75, breadth: 0.52 },
  puddles: true,
  walling: {
    stone: ASHLAR,
    backStone: DARK_ASHLAR,
    coping: DRESSED,
    face: (builder, wall) => courses(builder, { ...wall, course: wall.course * 1.3 }),
    adorn: garrisoned,
    rail: crenellate,
    pier: (builder, x, floor, ceiling) =>
      column(builder, vec(x, floor, PIER_Z), ASHLAR, { height: ceiling - floor, radius: 0.3 }),
  },
  litter: [grass(2, WEEDS), pebbles(0.3, DARK_ASHLAR)],
  hazard: pikes,
  staging: scaffold,
  fixtures: CARPENTRY,
  lamp: 'brazier',
  gate: 'barbican',
  backdrop(builder, domain, stretch) {
    if (stretch.lane === 'yard') parapet(builder, domain, stretch);
    outerWalls(builder, domain, stretch);
  },
  landmark: citadel,
  horizon(builder) {
    ridge(builder, -70, 12);
    ridge(builder, -100, 30);
  },
};
