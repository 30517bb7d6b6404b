// Chapel hill: terraces of graves and yews, under the belfry.
import type { MeshBuilder } from '../../kit/builder.ts';
import { bell, vec } from '../../kit/curves.ts';
import { material } from '../../kit/material.ts';
import { noise } from '../../kit/noise.ts';
import { polygon } from '../../kit/surfaces.ts';
import { rod } from '../../kit/tubes.ts';
import { railings } from '../areas/village/memorials.ts';
import { farTree, farYew, ranks } from '../distance/ranks.ts';
import { ASHLAR, DARKNESS, FLAGSTONE, GLASS, GRASS, MORTAR } from '../materials.ts';
import { archRing, outlineOf } from '../parts/gothic.ts';
import { lengthsOf, neighbours, SIDES, spaced, spread } from '../parts/joinery.ts';
import { courses, type Wall } from '../parts/masonry.ts';
import { pot } from '../rooms/furniture.ts';
import { centrepiece, watchtowers } from './landmarks.ts';
import { grass, pebbles } from './litter.ts';
import type { Domain, Style, Wanted } from './style.ts';
import { overgrow, VILLAGE } from './village.ts';

const FACADE_Z = -13;
const HILL = { height: 8.5, half: 19 };

/** Pilasters, and between them the niches that the dead were laid in. */
function blindArcade(builder: MeshBuilder, wall: Wall): void {
  const { left, right, top, bottom } = wall;
  const piers = spaced(left + 0.3, right - 0.3, 2.3);
  for (const x of piers) lengthsOf(ASHLAR)(builder, vec(x, bottom(x), 0.05), vec(x, top(x) - 0.2, 0.05), [0.4, 0.24]);
  for (const [from, to] of neighbours(piers)) {
    const floor = Math.max(bottom(from), bottom(to));
    for (let spring = Math.min(top(from), top(to)) - 1.3; spring > floor + 1.1; spring -= 2.8) {
      const arch = { half: 0.42, sill: spring - 0.45, spring };
      builder.at({ position: vec((from + to) / 2, 0, 0.11) }, () => {
        polygon(builder, outlineOf(arch), MORTAR);
        lengthsOf(ASHLAR)(builder, vec(-0.58, arch.sill), vec(0.58, arch.sill), [0.14, 0.36]);
        if (builder.random.chance(0.7)) pot(builder, vec(0, arch.sill + 0.06, 0.08), 0.45);
        archRing(builder, arch, ASHLAR, [0.14, 0.14]);
      });
    }
  }
  overgrow(builder, wall);
}

/** The west front stands behind each arena, with a fire and a banner to either side. */
function forecourts({ level, holds }: Domain): Wanted[] {
  return level.arenas.flatMap(({ left, right, bottom }): Wanted[] => {
    const middle = (left + right) / 2;
    if (!holds(middle, bottom + 1)) return [];
    const flanks = SIDES.flatMap((side): Wanted[] => [
      { kind: 'brazier', seed: 0, place: vec(middle + side * 4.5, 0, -4) },
      { kind: 'banner', seed: side, place: vec(middle + side * 6.5, 0, -5) },
      { kind: 'colonnade', seed: side + 2, place: vec(middle + side * 11, 0, -6.5) },
    ]);
    return [{ kind: 'facade', seed: 0, place: vec(middle, 0, FACADE_Z) }, ...flanks];
  });
}

/** The chapel on its hill, with a light in the belfry. */
function chapelOnHill(builder: MeshBuilder): void {
  const { height, half } = HILL;
  const brow = (x: number) => vec(x, height * Math.min(1, 1.25 * bell(x, half * 0.6)) + noise(x, 0, 2) * 0.4 - 1);
  for (const [from, to] of neighbours(spread(-half, half, 30).map(brow))) {
    polygon(builder, [from.clone().setY(-20), to.clone().setY(-20), to, from], DARKNESS);
  }
  builder.at({ position: vec(0, height - 1) }, () => {
    const mass = lengthsOf(DARKNESS);
    const spike = (x: number, foot: number, tall: number, radius: number) =>
      rod(builder, vec(x, foot), vec(x, foot + tall), DARKNESS, { radius: [radius, 0.02] });
    polygon(builder, [vec(-1), vec(4.6), vec(4.6, 2), vec(3.9, 3.2), vec(-1, 3.2)], DARKNESS);
    mass(builder, vec(-1.6), vec(-1.6, 5.2), 1.7);
    spike(-1.6, 5.2, 3.8, 0.95);
    for (const side of SIDES) spike(-1.6 + side * 0.8, 5, 1.4, 0.22);
    for (const x of spread(0.4, 4.6, 4)) spike(x, 1.8, 2.2, 0.25);
    lengthsOf(GLASS[0])(builder, vec(-1.6, 3.7, 0.9), vec(-1.6, 4.7, 0.9), 0.45);
    for (const x of [-6.5, -5.2, -3.9, 6.2]) spike(x, -1.5, 3.6, 0.55);
  });
}

export const CHAPEL: Style = {
  ...VILLAGE,
  rows: [
    {
      kinds: ['yew', 'yew', 'tomb', 'colonnade', 'lychgate'],
      depths: [-9, -6.5],
      gaps: [1.5, 3, 5],
      clearance: 3,
      unevenness: 2.2,
    },
    {
      kinds: ['yew', 'yew', 'tomb', 'colonnade', 'chapel', 'tree'],
      depths: [-19, -14],
      gaps: [2, 4, 7],
      clearance: 2,
      unevenness: 3.5,
    },
    {
      kinds: ['headstones', 'headstones', 'railing', 'angel', 'brazier', 'calvary'],
      depths: [-4.4, -3.6],
      gaps: [0.6, 1.5, 3],
      clearance: 1.8,
      unevenness: 1.6,
    },
    {
      kinds: ['headstones', 'angel', 'graves', 'headstones', 'bell', 'ashen'],
      depths: [-8, -5.5],
      gaps: [0.5, 1.5],
      clearance: -4,
      unevenness: 2.4,
    },
    { kinds: ['railing', 'headstones', 'yew'], depths: [-11.6, -10.8], gaps: [0.2, 1], clearance: -4, unevenness: 2.6 },
    {
      kinds: ['railing', 'headstones', 'rubble'],
      depths: [2.8, 3.2],
      gaps: [2, 3.5, 5],
      clearance: 2.5,
      unevenness: 0.4,
    },
  ],
  earth: material(0x3c403c, { roughness: 0.95, layer: 'dirt', tile: 2 }),
  paving: { stone: FLAGSTONE, cover: 0.1, breadth: 0.42 },
  walling: {
    ...VILLAGE.walling,
    face: (builder, wall) => courses(builder, { ...wall, course: wall.course * 1.25 }),
    forHouses: true,
    adorn: blindArcade,
    rail: railings,
  },
  litter: [grass(12, GRASS), pebbles(0.5, ASHLAR)],
  lamp: 'brazier',
  furnish: (domain) => [...forecourts(domain), ...centrepiece(domain, 'belfry', -19), ...watchtowers(domain)],
  backdrop: ranks(
    { z: -25, pitch: 3.3, share: 0.45, model: farYew },
    { z: -33, pitch: 5, share: 0.5, model: farTree },
    { z: -38, pitch: 3.1, share: 0.4, model: farYew },
  ),
  landmark: chapelOnHill,
};
