import { Box3, BufferAttribute, BufferGeometry, type Material, Mesh, Sphere, Vector3 } from 'three';
import type { PackedMesh } from '../../art/village/packed-mesh.ts';
import { CASTERS, castShadow } from '../stage/shadows.ts';
import type { Stage } from '../stage/stage.ts';

const SEEN_LAYER = 0;

/** A packed mesh on the stage. */
export class SceneryMesh extends Mesh {
  private readonly bounds: Box3;
  private readonly casts: boolean;

  constructor(packed: PackedMesh, material: Material, casters: number = CASTERS.still) {
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(packed.index, 1))
      .setAttribute('position', new BufferAttribute(packed.position, 3))
      .setAttribute('uv', new BufferAttribute(packed.uv, 2));
    for (const name of ['normal', 'tint', 'surface', 'extra'] as const) {
      geometry.setAttribute(name, new BufferAttribute(packed[name], 4, true));
    }
    super(geometry, material);
    this.bounds = new Box3(new Vector3(...packed.bounds.min), new Vector3(...packed.bounds.max));
    this.casts = packed.casterCount > 0;
    geometry.boundingSphere = this.bounds.getBoundingSphere(new Sphere());
    if (this.casts) castShadow(this, packed.casterCount, casters);
  }

  /** For a mesh that stands still. A box is a much closer fit to a chunk than the sphere that three.js would use. */
  cull({ frustum, shadows }: Stage): void {
    const seen = frustum.intersectsBox(this.bounds);
    const shading = this.casts && shadows.frustum.intersectsBox(this.bounds);
    this.layers.mask = (Number(seen) << SEEN_LAYER) | (Number(shading) << CASTERS.still);
  }

  discard(): void {
    this.removeFromParent();
    this.geometry.dispose();
  }
}
