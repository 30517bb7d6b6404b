// A bough or a trunk that a map leaves in the air grows from a giant behind the way.
import type { Vector3 } from 'three';
import type { MeshBuilder } from '../../kit/builder.ts';
import { spline, vec } from '../../kit/curves.ts';
import { tube } from '../../kit/tubes.ts';
import { chooseGiant, growGiant } from '../areas/thornwood/giants.ts';
import { WARM_BARK } from '../areas/thornwood/materials.ts';
import { pith } from '../areas/thornwood/trees.ts';
import type { Fitting } from '../pieces/piece.ts';
import type { Structure } from '../terrain/builds.ts';
import { boundsOf, middleOf } from '../terrain/slabs.ts';
import type { Terrain } from '../terrain/terrain.ts';

const HOST = { z: -4.6, girth: 1.15 };
/** Metres within which grafts share a host, and by which it overtops the highest. */
const SHARED = 3;
const OVERHEAD = 9;

/** Where a limb leaves for the host. */
interface Graft {
  place: Vector3;
  radius: number;
  top: number;
}

function graftOf({ build, slabs }: Structure, terrain: Terrain): Graft | undefined {
  const { left, right, bottom, top } = boundsOf(slabs);
  if (build === 'trunk') {
    const radius = Math.min((right - left) * 0.35, 0.85);
    const place = vec((left + right) / 2, bottom + radius + 0.3, -0.6);
    return bottom > terrain.heightAt(place.x, 0) + 0.3 ? { place, radius, top } : undefined;
  }
  if (build !== 'bough') return undefined;
  const ends = [slabs[0], slabs[slabs.length - 1]].map((slab, end) => ({
    place: vec(end ? right : left, middleOf([slab.top[end], slab.bottom[end]]), -0.35),
    radius: Math.min(0.6, (slab.top[end] - slab.bottom[end]) * 0.42),
    outward: end ? 1 : -1,
  }));
  if (ends.some(({ place, outward }) => terrain.isSolid(place.x + outward * 0.05, place.y))) return undefined;
  const { place, radius, outward } = ends[ends[1].radius > ends[0].radius ? 1 : 0];
  return { place: place.setX(place.x - outward * 0.6), radius, top };
}

/** `grafts` has the highest first. */
function hostOf(grafts: readonly Graft[], terrain: Terrain): Fitting {
  const { girth, z } = HOST;
  const [{ place, top }] = grafts;
  const foot = vec(place.x, terrain.heightAt(place.x, z), z);
  const model = (builder: MeshBuilder) => {
    const trunk = chooseGiant(builder.random, girth, Math.max(0, top - foot.y) + OVERHEAD);
    growGiant(builder, trunk);
    for (const graft of grafts) {
      const from = graft.place.clone().sub(foot);
      const to = pith(trunk, from.y - 2.8);
      const limb = spline([from, vec(0, 0.55).add(from.clone().lerp(to, 0.5)), to]);
      tube(builder, limb, WARM_BARK, { radius: [graft.radius, graft.radius * 1.1, graft.radius * 1.3], sides: 9 });
    }
  };
  return { foot, piece: { width: girth * 3, covers: [-girth, girth], model } };
}

export function fitHosts(terrain: Terrain): Fitting[] {
  const grafts = terrain.structures.flatMap((structure) => graftOf(structure, terrain) ?? []);
  const stands: Graft[][] = [];
  for (const graft of grafts.sort((one, other) => other.top - one.top)) {
    const stand = stands.find(([first]) => Math.abs(first.place.x - graft.place.x) < SHARED);
    if (stand) stand.push(graft);
    else stands.push([graft]);
  }
  return stands.map((stand) => hostOf(stand, terrain));
}
