import { Bone, BufferAttribute, type BufferGeometry } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import type { Model } from './model.ts';

type Bones = Pick<Model, 'bones' | 'boneInverses'>;

/** One skeleton with every bone of every part. Bones of one name are one bone. */
function uniteBones(parts: readonly Model[]): Bones {
  const united: Bones = { bones: [], boneInverses: [] };
  const named = (name?: string) => united.bones.find((bone) => bone.name === name);
  for (const { bones, boneInverses } of parts) {
    bones.forEach((bone, i) => {
      if (named(bone.name)) return;
      const copy = new Bone().copy(bone, false);
      named(bone.parent?.name)?.add(copy);
      united.bones.push(copy);
      united.boneInverses.push(boneInverses[i]);
    });
  }
  return united;
}

/** Points each vertex at the united skeleton, and brings every part's shadow casters to the front. */
function renumber(geometry: BufferGeometry, parts: readonly Model[], { bones }: Bones): void {
  const skinIndex = geometry.getAttribute('skinIndex').array;
  const casters: number[] = [];
  const seen: number[] = [];
  let first = 0;
  for (const part of parts) {
    const { count, itemSize } = part.geometry.getAttribute('skinIndex');
    const places = part.bones.map(({ name }) => bones.findIndex((bone) => bone.name === name));
    for (let i = first * itemSize; i < (first + count) * itemSize; i++) skinIndex[i] = places[skinIndex[i]];
    part.geometry.index?.array.forEach((vertex, i) => {
      (i < part.casterCount ? casters : seen).push(first + vertex);
    });
    first += count;
  }
  geometry.setIndex(new BufferAttribute(Uint16Array.from(casters.concat(seen)), 1));
}

/** Joins bodies that were modelled on one skeleton into one draw. The parts are left as they were. */
export function assemble(parts: readonly Model[]): Model {
  const skeleton = uniteBones(parts);
  const geometry = mergeGeometries(parts.map((part) => part.geometry));
  renumber(geometry, parts, skeleton);
  return { ...skeleton, geometry, casterCount: parts.reduce((sum, part) => sum + part.casterCount, 0) };
}

/** A copy with its red, green and blue multiplied. */
export function dye(model: Model, factors: readonly number[]): Model {
  const geometry = model.geometry.clone();
  const { array } = geometry.getAttribute('tint');
  for (let i = 0; i < array.length; i++) array[i] *= factors[i % factors.length];
  return { ...model, geometry };
}
