// The mist, the beams and the lamps under ground.
import { mix, vec } from '../../kit/curves.ts';
import { hash } from '../../kit/noise.ts';
import type { Lights, Veil } from '../cards.ts';
import { spaced, spread } from '../parts/joinery.ts';
import { multiples } from '../terrain/profile.ts';
import { WAY } from '../terrain/terrain.ts';
import type { Caves } from './caves.ts';
import { shaftWidth } from './faces.ts';
import type { Run } from './hollows.ts';

const SHEETS = [
  { kind: 'dust', z: -0.65, height: 1.15, strength: 0.4, rank: 0 },
  { kind: 'mist', z: -3.9, height: 2.4, strength: 0.45, rank: 0.1 },
  { kind: 'mist', z: -7.2, height: 3, strength: 0.5, rank: 0.45 },
] as const;
/** Metres to the right that a beam leans for each metre up. */
const LEAN = 0.3;
/** Metres that it stands in front of what it lights, so that it cuts through little. */
const CLEARANCE = 0.8;
const TALLEST_BEAM = 8;
/** A shaft is lit by one beam over another. */
const SHAFT_BEAM = { height: 7, gap: 5, z: -0.6 };
const CAVERN_BEAM = { gap: 9, height: 28, nearest: -12.5, furthest: -26 };
/** Only lights nearer than this reach the fighters. */
const LAMP_Z = WAY.back - 0.4;

function sheetsOver(caves: Caves, { left, right, profile }: Run): Veil[] {
  const stops = spaced(left, right, 1.5).filter((x) => caves.liningAt(x, profile.at(x)));
  if (stops.length < 3) return [];
  const isInner = (i: number) => stops[i + 1] - stops[i - 1] < 4.5;
  return SHEETS.map(({ strength, ...sheet }) => ({
    ...sheet,
    posts: stops.map((x, i) => ({ x, y: profile.at(x), strength: isInner(i) ? strength : 0 })),
  }));
}

const beam = (
  { x, y, z }: { x: number; y: number; z: number },
  half: number,
  height: number,
  strength: number,
): Veil => ({
  kind: 'beam',
  rank: 0.2,
  z,
  height,
  posts: spread(x - half, x + half, 2).map((post) => ({ x: post, y, strength })),
});

function beamsOfDay({ glows, hollows }: Caves): Veil[] {
  return glows.flatMap(({ kind, place }) => {
    const span = kind === 'day' ? hollows.spanAt(place.x, place.y) : undefined;
    if (!span) return [];
    const height = Math.min(span.ceiling - span.floor + 0.6, TALLEST_BEAM);
    return beam(vec(place.x - LEAN * 1.5, span.floor, place.z + CLEARANCE), 1.15, height, place.z > WAY.back ? 0.6 : 1);
  });
}

function beamsInShafts(caves: Caves): Veil[] {
  const { height, gap, z } = SHAFT_BEAM;
  return caves.hollows.cliffs
    .filter(({ top, bottom }) => top - bottom > 2)
    .flatMap((cliff) =>
      spaced(cliff.bottom + 0.5, Math.min(cliff.top, caves.crustAt(cliff.x)) - 0.5, gap).flatMap((y) => {
        const width = caves.liningAt(cliff.x, y) ? shaftWidth(caves, cliff, y) : 0;
        const foot = vec(cliff.x + (width - LEAN * height) / 2, y - height * 0.8, z);
        return width > 0 ? beam(foot, width * 0.55, height, 0.7) : [];
      }),
    );
}

/** Thin beams fall between the ranks of whatever stands in a cavern that has no back wall. */
function beamsInCaverns(caves: Caves): Veil[] {
  const { gap, height, nearest, furthest } = CAVERN_BEAM;
  return caves.districts.flatMap(({ left, right, bottom, top }) =>
    multiples(left, right, gap).flatMap((x) =>
      multiples(bottom, top, height * 0.6).flatMap((y) => {
        const roll = (salt: number) => hash(Math.round(x), Math.round(y), salt);
        const foot = vec(x + roll(1) * gap - LEAN * height * 0.7, y - height * 0.7, mix(nearest, furthest, roll(2)));
        return caves.liningAt(x, y)?.walls.length === 0 ? beam(foot, 0.5 + roll(3) * 1.3, height, 0.55) : [];
      }),
    ),
  );
}

export const caveVeils = (caves: Caves): Veil[] => [
  ...caves.hollows.floors.flatMap((run) => sheetsOver(caves, run)),
  ...beamsOfDay(caves),
  ...beamsInShafts(caves),
  ...beamsInCaverns(caves),
];

export function kindleCaves(lights: Lights, { glows }: Caves): void {
  for (const [i, { kind, place, power }] of glows.entries()) {
    const mount = lights.around(place);
    const isNear = place.z > LAMP_Z;
    if (kind === 'flame') {
      mount.sprite('glow', vec(0, 0, 0.15), 0.13 * power, 0.15 * power, 'tallow');
      if (isNear) mount.lamp(vec(0, 0, 0.3), power * 0.8, 0.003, 'tallow');
    } else if (kind === 'ember' && power > 1) {
      for (const x of spread(-0.8, 0.8, 5)) mount.sprite('ember', vec(x, hash(i, x * 9) - 0.8), 0.025, 0.05, 'molten');
      if (isNear) mount.lamp(vec(0, 0, 0.3), power, 0.003, 'molten');
    }
  }
}
