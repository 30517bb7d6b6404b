import type { Bone } from 'three';
import { MeshBuilder } from '../kit/builder.ts';
import { vec } from '../kit/curves.ts';
import type { MeshData } from '../kit/mesh-data.ts';
import { bakeOcclusion } from '../kit/occlusion.ts';
import type { Random } from '../kit/random.ts';
import type { Rig, Skin, Weights } from './rig.ts';

/** A skinned mesh and its bones, parents first. */
export interface BodyModel extends MeshData {
  bones: Bone[];
  /** Four bones for each vertex, and their weights in 255ths. */
  skinIndex: Uint8Array<ArrayBuffer>;
  skinWeight: Uint8Array<ArrayBuffer>;
}

interface Finishing {
  /** Thickens what a bone holds about that bone's axis, by its name without the side. */
  girth?: Record<string, number>;
  /** Its forms are this many times as large as a man's, and its occlusion that much coarser. */
  stature?: number;
}

const INFLUENCES = 4;
const WHOLE_WEIGHT = 255;

/** The strongest few weights, as whole 255ths that sum exactly. */
function quantise(weights: Weights): Weights {
  const kept = weights.toSorted((one, other) => other[1] - one[1]).slice(0, INFLUENCES);
  const sum = kept.reduce((total, [, weight]) => total + weight, 0);
  const rounded: Weights = kept.map(([bone, weight]) => [bone, Math.round((weight / sum) * WHOLE_WEIGHT)]);
  rounded[0][1] += WHOLE_WEIGHT - rounded.reduce((total, [, weight]) => total + weight, 0);
  return rounded.filter(([, weight]) => weight > 0);
}

/** A mesh builder that models on a rig, and remembers which bones hold each vertex. */
export class Figure extends MeshBuilder {
  private readonly skins: Skin[] = [];

  constructor(
    readonly rig: Rig,
    random: Random,
  ) {
    super(random);
  }

  /** Models in a bone's own frame. The part is rigid unless it is given a skin. */
  on(bone: string, model: () => void, skin: Skin = () => [[bone, 1]]): void {
    this.skinned(skin, () => this.within(this.rig.bone(bone).matrixWorld, model));
  }

  /** Models in the frame of the whole body, and gives all of it to one bone. */
  rigid(bone: string, model: () => void): void {
    this.skinned(() => [[bone, 1]], model);
  }

  /** Models in the frame of the whole body, whose origin lies between the soles. */
  skinned(skin: Skin, model: () => void): void {
    model();
    while (this.skins.length < this.vertexCount) this.skins.push(skin);
  }

  finish({ girth = {}, stature = 1 }: Finishing = {}): BodyModel {
    const { rig } = this;
    const mesh = this.build();
    const skinIndex = new Uint8Array(this.vertexCount * INFLUENCES);
    const skinWeight = new Uint8Array(this.vertexCount * INFLUENCES);
    this.skins.forEach((skin, vertex) => {
      const point = vec().fromArray(mesh.position, vertex * 3);
      const thickened = vec();
      quantise(skin(point)).forEach(([name, weight], slot) => {
        const bone = rig.bone(name);
        const scale = girth[name.replace(/[LR]$/, '')] ?? 1;
        const local = bone.worldToLocal(point.clone()).multiply(vec(scale, 1, scale));
        thickened.addScaledVector(bone.localToWorld(local), weight / WHOLE_WEIGHT);
        skinIndex[vertex * INFLUENCES + slot] = rig.bones.indexOf(bone);
        skinWeight[vertex * INFLUENCES + slot] = weight;
      });
      thickened.toArray(mesh.position, vertex * 3);
    });
    bakeOcclusion(mesh, { cell: 0.008 * stature, reach: 0.13 * stature });
    return { ...mesh, bones: rig.bones, skinIndex, skinWeight };
  }
}
