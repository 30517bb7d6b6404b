import { Matrix4, Skeleton, SkinnedMesh, Sphere } from 'three';
import { ActorMaterial } from '../stage/actor-material.ts';
import type { Lighting } from '../stage/lighting.ts';
import { castShadow, stopShadow } from '../stage/shadows.ts';
import type { Model } from './model.ts';
import type { Puppet } from './rig/puppet.ts';

/** Metres from the hips to the furthest that a weapon reaches. */
const REACH = 2.6;

/** The mesh that a puppet wears. The bones are posed in world space, so the mesh itself never moves. */
export class Skin {
  readonly material: ActorMaterial;
  readonly mesh: SkinnedMesh;
  private readonly bounds = new Sphere(undefined, REACH);
  private shadowed = false;

  constructor(
    private readonly model: Model,
    private readonly puppet: Puppet,
    lighting: Lighting,
  ) {
    this.material = new ActorMaterial(lighting);
    this.mesh = new SkinnedMesh(model.geometry, this.material);
    this.mesh.bind(
      new Skeleton(
        puppet.joints.map(({ bone }) => bone),
        model.boneInverses,
      ),
      new Matrix4(),
    );
    this.mesh.bindMode = 'detached';
    this.mesh.matrixAutoUpdate = false;
    this.mesh.boundingSphere = this.bounds;
  }

  set castsShadow(casts: boolean) {
    if (casts === this.shadowed) return;
    this.shadowed = casts;
    if (casts) castShadow(this.mesh, this.model.casterCount);
    else stopShadow(this.mesh);
  }

  pose(blend: number, shudder: number): void {
    for (const joint of this.puppet.joints) joint.draw(blend, shudder);
    this.puppet.hips.drawnAt(this.bounds.center);
  }

  /** The geometry is shared, and stays. */
  dispose(): void {
    this.mesh.removeFromParent();
    this.mesh.skeleton.dispose();
    this.material.dispose();
  }
}
