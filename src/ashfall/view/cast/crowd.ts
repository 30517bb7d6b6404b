import { DataTexture, FloatType, Group, InstancedBufferGeometry, Mesh, RGBAFormat, type ShaderMaterial } from 'three';
import type { ActorMaterials } from '../stage/actor-material.ts';
import { LOOK_TEXELS, TEXELS_PER_BONE } from '../stage/glsl/skinning.ts';
import { CASTERS } from '../stage/shadows.ts';
import type { Model } from './model.ts';
import type { Skin } from './skin.ts';

const CHANNELS = 4;

/** Draws everyone who wears one model: once for the picture, and once for the sun. Each has a row of one texture. */
export class Crowd {
  readonly root = new Group();
  private readonly geometries: InstancedBufferGeometry[] = [];
  /** In texels. */
  private readonly width: number;
  private texels: Float32Array<ArrayBuffer>;
  private poses: DataTexture;
  private count = 0;

  constructor(
    private readonly model: Model,
    { lit, shadow }: ActorMaterials,
  ) {
    this.width = LOOK_TEXELS + model.bones.length * TEXELS_PER_BONE;
    this.texels = new Float32Array(this.width * CHANNELS);
    this.poses = this.createTexture();
    this.addMesh(lit, model.casterCount, Number.POSITIVE_INFINITY);
    this.addMesh(shadow, 0, model.casterCount).layers.set(CASTERS.moving);
    this.root.visible = false;
  }

  /** Puts one more in this frame. */
  add(skin: Skin): void {
    const at = this.count++ * this.width * CHANNELS;
    if (at === this.texels.length) this.doubleRows();
    skin.write(this.texels, at);
  }

  /** Sends those that were added since the last time. */
  flush(): void {
    this.root.visible = this.count > 0;
    if (this.count > 0) this.poses.needsUpdate = true;
    for (const geometry of this.geometries) geometry.instanceCount = this.count;
    this.count = 0;
  }

  dispose(): void {
    this.root.removeFromParent();
    this.poses.dispose();
    for (const geometry of this.geometries) geometry.dispose();
  }

  private createTexture(): DataTexture {
    const { texels, width } = this;
    return new DataTexture(texels, width, texels.length / (width * CHANNELS), RGBAFormat, FloatType);
  }

  private doubleRows(): void {
    const filled = this.texels;
    this.texels = new Float32Array(filled.length * 2);
    this.texels.set(filled);
    this.poses.dispose();
    this.poses = this.createTexture();
  }

  private addMesh(material: ShaderMaterial, firstIndex: number, indexCount: number): Mesh {
    const { index, attributes } = this.model.geometry;
    const geometry = new InstancedBufferGeometry().setIndex(index);
    for (const [name, attribute] of Object.entries(attributes)) geometry.setAttribute(name, attribute);
    geometry.setDrawRange(firstIndex, indexCount);
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    mesh.onBeforeRender = () => {
      material.uniforms.poses.value = this.poses;
      material.uniformsNeedUpdate = true;
    };
    this.geometries.push(geometry);
    this.root.add(mesh);
    return mesh;
  }
}
