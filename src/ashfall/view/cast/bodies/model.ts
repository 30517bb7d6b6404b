import { type Bone, BufferAttribute, type BufferGeometry, type Matrix4, SkinnedMesh } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/** A baked body, shared by every fighter of its kind. */
export interface Model {
  geometry: BufferGeometry;
  /** So many indices from the start are for the shadow pass, and the rest are for the picture. */
  casterCount: number;
  bones: Bone[];
  boneInverses: Matrix4[];
}

/** The loader's names for the attributes, and the shaders'. */
const RENAMED = { color: 'tint', _surface: 'surface', _extra: 'extra' };

export async function readModel(glb: ArrayBuffer): Promise<Model> {
  const { scene } = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).parseAsync(glb, '');
  const mesh = scene.getObjectByProperty('isSkinnedMesh', true);
  if (!(mesh instanceof SkinnedMesh)) throw new Error('A body needs a skinned mesh');
  const { geometry, skeleton } = mesh;
  for (const [from, to] of Object.entries(RENAMED))
    geometry.setAttribute(to, geometry.getAttribute(from)).deleteAttribute(from);
  // The file pads each normal to four bytes, which is also how a GPU likes them.
  geometry.setAttribute('normal', new BufferAttribute(geometry.getAttribute('normal').array, 4, true));
  return {
    geometry,
    casterCount: geometry.userData.casterCount,
    bones: skeleton.bones,
    boneInverses: skeleton.boneInverses,
  };
}
