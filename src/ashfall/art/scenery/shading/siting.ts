// Occlusion by the lie of the land. It is worked out from the plan, not from meshes, so chunks agree along their borders.
import { mix, smooth } from '../../kit/curves.ts';
import type { Siting } from '../packed-mesh.ts';
import type { Plan } from '../plan.ts';
import type { Placement } from '../planning/placement.ts';
import type { Terrain } from '../terrain/terrain.ts';

/** Metres over which a wall or a building darkens the ground beside it. */
const REACH = 1.3;
/** Metres from its foot beyond which no piece is taken to darken anything. */
const WIDEST = 8;
const PROBES = [0.35, 0.9];

function besideBuildings(placements: readonly Placement[], x: number, y: number, z: number): number {
  let openness = 1;
  for (const { piece, foot } of placements) {
    if (!piece.covers) continue;
    const across = Math.max(0, Math.abs(x - foot.x) - piece.width / 2);
    if (across >= REACH) continue;
    const deep = Math.max(0, z - foot.z - piece.covers[1], foot.z + piece.covers[0] - z);
    const away = Math.max(Math.sqrt(across * across + deep * deep), Math.abs(y - foot.y) * 2.5);
    openness *= mix(0.55, 1, smooth(0, Math.min(REACH, piece.width / 2), away));
  }
  return openness;
}

function underWalls(terrain: Terrain, x: number, y: number, z: number): number {
  let openness = 1;
  for (const probe of PROBES) {
    const highest = Math.max(
      terrain.heightAt(x - probe, z),
      terrain.heightAt(x + probe, z),
      terrain.heightAt(x, z - probe),
    );
    openness *= 1 - 0.2 * smooth(probe * 0.5, probe * 2, highest - y);
  }
  return openness;
}

/** Metres down at which a bottomless pit goes black. */
const PIT_GLOOM = 4.2;

/** For vertices between two x. */
export function sitingBetween({ terrain, placements }: Plan, left: number, right: number): Siting {
  const nearby = placements.filter(
    ({ piece, foot }) => piece.covers && foot.x > left - WIDEST && foot.x < right + WIDEST,
  );
  return (x, y, z) => {
    const street = terrain.streetAt(x, z);
    const ground = y > street - 1 ? street : terrain.heightAt(x, z);
    const height = y - ground;
    const low = smooth(REACH, 0.1, height);
    const nooks = low > 0 ? mix(1, underWalls(terrain, x, y, z) * besideBuildings(nearby, x, y, z), low) : 1;
    const gloom = terrain.isAbyss(ground) ? smooth(PIT_GLOOM, 0, terrain.yard.profile.at(x) - y) : 1;
    return { height, openness: nooks * gloom };
  };
}
