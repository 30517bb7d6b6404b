// The mist, the dust and the shafts of sun over the land.
import { bell } from '../../kit/curves.ts';
import { noise } from '../../kit/noise.ts';
import type { Veil } from '../cards.ts';
import { spaced, spread } from '../parts/joinery.ts';
import type { Plan } from '../plan.ts';
import { WAY } from '../terrain/terrain.ts';

/** Sheets of mist hang between the lanes, where they cut through little. */
const MISTS = [
  { z: -1.5, height: 1.3, strength: 0.3, rank: 0.8 },
  { z: -2.4, height: 1.8, strength: 0.35, rank: 0.4 },
  { z: -3.8, height: 2.6, strength: 0.4, rank: 0 },
  { z: -6.5, height: 4, strength: 0.3, rank: 0.7 },
  { z: -9.5, height: 5, strength: 0.35, rank: 0.3 },
  { z: -13, height: 4, strength: 0.4, rank: 0.1 },
  { z: -19, height: 5, strength: 0.5, rank: 0.9 },
  { z: -28, height: 5, strength: 0.6, rank: 0.5 },
];
const DEEPEST_AIR = 5;
const DUST = { z: -0.65, height: 1.15 };
const SHAFT = { z: -4.4, spacing: 3.2, halfWidth: 1.9, strips: 6 };

export function hangVeils({ level, terrain, clearings, seed }: Plan): Veil[] {
  const { left, right } = level.frame;
  const inClearing = (x: number) => clearings.reduce((most, middle) => Math.max(most, bell(x - middle, 5.5)), 0);
  // Air sinks into pits, and stops short of their rims so that it never blurs an edge.
  const floor = (x: number, z: number) =>
    z > WAY.back
      ? Math.max(terrain.surface.lowestNear(x, 1), terrain.yard.profile.at(x) - DEEPEST_AIR)
      : terrain.heightAt(x, z);
  const posts = (z: number, strength: (x: number) => number) =>
    spaced(left + z - 8, right - z + 8, 1 - z * 0.25).map((x) => ({ x, y: floor(x, z), strength: strength(x) }));
  const mists = MISTS.map(
    ({ strength, ...sheet }): Veil => ({ ...sheet, kind: 'mist', posts: posts(sheet.z, () => strength) }),
  );
  const dust: Veil = { ...DUST, kind: 'dust', rank: 0, posts: posts(DUST.z, (x) => 0.25 + inClearing(x) * 0.4) };
  const shafts = spaced(left, right, SHAFT.spacing).map((middle, i): Veil => {
    const strength = (0.05 + 0.15 * inClearing(middle)) * (0.6 + noise(i, 0, seed) * 0.6);
    const y = floor(middle, SHAFT.z) - 0.4;
    const strips = spread(middle - SHAFT.halfWidth, middle + SHAFT.halfWidth, SHAFT.strips + 1).map((x) => ({
      x,
      y,
      strength,
    }));
    return { kind: 'shaft', z: SHAFT.z, height: 0, rank: i % 2 ? 0.5 : 0.2, posts: strips };
  });
  return [...mists, dust, ...shafts];
}
