import { Matrix4 } from 'three';
import { type Arrays, GeometryPool, type Lot } from '../../stage/geometry-pool.ts';
import { LOOK_TEXELS, TEXELS_PER_BONE } from '../../stage/glsl/skinning.ts';
import { Batch } from '../../stage/gpu/batch.ts';
import type { Layer, Material } from '../../stage/gpu/drawing.ts';
import { Texture } from '../../stage/gpu/texture.ts';
import type { Model } from './model.ts';
import type { Skin } from './skin.ts';

const FORMATS = {
  position: { type: Float32Array, size: 3 },
  normal: { type: Int8Array, size: 4, normalized: true },
  uv: { type: Float32Array, size: 2 },
  tint: { type: Float32Array, size: 3 },
  surface: { type: Float32Array, size: 4 },
  extra: { type: Float32Array, size: 3 },
  skinIndex: { type: Uint8Array, size: 4 },
  skinWeight: { type: Uint8Array, size: 4, normalized: true },
};

/** Enough for the knight and every kind in the Ossuary, which has the most. */
const ROOM = { vertices: 64_000, indices: 300_000 };
const CHANNELS = 4;

interface Looks {
  layer: Layer;
  lit: Material;
  shadow?: Material;
}

function arraysOf({ geometry: { index, attributes } }: Model): Arrays<keyof typeof FORMATS> {
  const arrays = Object.entries({ ...attributes, index }).map(([name, attribute]) => [name, attribute?.array]);
  return Object.fromEntries(arrays);
}

/** Draws bodies of every kind in one call, and their shadows in another. Each has a run, and that row of one texture. */
export class Crowd {
  readonly drawings: Batch[] = [];
  /** A matrix that moves them all. */
  readonly staging = Float32Array.from(new Matrix4().elements);
  /** As of the last `flush`. */
  drawn: Skin[] = [];
  private added: Skin[] = [];
  private readonly pool;
  private readonly lots = new Map<Model, Lot>();
  private readonly poses = new Texture({ format: 'RGBA32F', filter: 'nearest' });
  private texels = new Float32Array();
  private readonly lit: Batch;
  private readonly shadow: Batch | undefined;

  constructor({ layer, lit, shadow }: Looks, room = ROOM) {
    this.pool = new GeometryPool(FORMATS, room);
    this.lit = this.addBatch(layer, lit);
    this.shadow = shadow && this.addBatch('movingShadows', shadow);
  }

  /** Puts one more in this frame. */
  add(skin: Skin): void {
    this.added.push(skin);
  }

  /** Sends those that were added since the last time. */
  flush(): void {
    const { lit, shadow, added } = this;
    this.added = this.drawn;
    this.added.length = 0;
    this.drawn = added;
    lit.empty();
    shadow?.empty();
    if (added.length === 0) return;
    this.makeRoomFor(added);
    this.poses.touch(added.length);
    for (const skin of added) {
      const { start, count } = this.lotOf(skin.model).indices;
      skin.write(this.texels, lit.runs * this.poses.shape.width * CHANNELS);
      shadow?.addRun(start, start + skin.model.casterCount);
      lit.addRun(start + skin.model.casterCount, start + count);
    }
  }

  /** Frees the room of a model that nobody wears any more. */
  forget(model: Model): void {
    const lot = this.lots.get(model);
    if (lot) this.pool.release(lot);
    this.lots.delete(model);
  }

  private lotOf(model: Model): Lot {
    const known = this.lots.get(model);
    if (known) return known;
    const lot = this.pool.add(arraysOf(model));
    this.pool.fill(lot);
    this.lots.set(model, lot);
    return lot;
  }

  /** Whole rows are sent every frame, so the texture is only as wide as it has ever had to be. */
  private makeRoomFor(skins: readonly Skin[]): void {
    const { shape } = this.poses;
    const height = Math.max(shape.height, skins.length);
    let { width } = shape;
    for (const { model } of skins) width = Math.max(width, LOOK_TEXELS + model.bones.length * TEXELS_PER_BONE);
    if (width === shape.width && height === shape.height) return;
    this.texels = new Float32Array(width * height * CHANNELS);
    this.poses.reshape({ width, height }, this.texels);
  }

  private addBatch(layer: Layer, material: Material): Batch {
    const uniforms = { ...material.uniforms, staging: { type: 'mat4', value: this.staging } } as const;
    const batch = new Batch(layer, { ...material, uniforms, textures: { poses: this.poses } }, this.pool.geometry);
    this.drawings.push(batch);
    return batch;
  }
}
