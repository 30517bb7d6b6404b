// What moves in a castle's distance: its wheels, and the two sights that take turns on its horizon.
import type { Vector3Tuple } from 'three';
import type { MeshBuilder } from '../../../kit/builder.ts';
import type { PackedMesh } from '../../packed-mesh.ts';
import type { Castle } from './castle.ts';
import { wheelsOf } from './hoists/hoistworks.ts';
import { greatWheel } from './hoists/wheels.ts';
import { realm } from './realm.ts';
import { summit } from './spires.ts';

export interface Prospect {
  /** The King's house, about its fire. */
  citadel: PackedMesh;
  /** The land below, about the terrace. */
  realm: PackedMesh;
  /** `spin` is radians a second. */
  wheels: { mesh: PackedMesh; place: Vector3Tuple; spin: number }[];
}

export function prospectOf(castle: Castle, pack: (model: (builder: MeshBuilder) => void) => PackedMesh): Prospect {
  const unshadowed = (model: (builder: MeshBuilder) => void) => pack((builder) => builder.detail(() => model(builder)));
  return {
    citadel: unshadowed(summit),
    realm: unshadowed(realm),
    wheels: wheelsOf(castle).map(({ place, radius, spin }) => ({
      mesh: unshadowed((builder) => greatWheel(builder, radius)),
      place: place.toArray(),
      spin,
    })),
  };
}
