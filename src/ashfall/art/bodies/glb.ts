import { type Accessor, Document, type Node, type TypedArray, WebIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import type { Bone } from 'three';
import { vec } from '../kit/curves.ts';
import type { BodyModel } from './figure.ts';
import { shadowTriangles } from './shadow-mesh.ts';

type AccessorType = Parameters<Accessor['setType']>[0];

/** Rounds to multiples of 2^-bits. The floats' low bytes become zero, which compress to nothing. */
const rounded = (values: Float32Array, bits: number) =>
  values.map((value) => Math.round(value * 2 ** bits) / 2 ** bits);

function addAccessor(document: Document, type: AccessorType, array: TypedArray): Accessor {
  return document.createAccessor().setType(type).setArray(array).setBuffer(document.getRoot().listBuffers()[0]);
}

/** Leaves out the triangles that have no area, such as those at the point of a cone. */
function solidTriangles(index: Uint32Array, position: Float32Array): number[] {
  const kept: number[] = [];
  for (let i = 0; i < index.length; i += 3) {
    const corners = [...index.subarray(i, i + 3)];
    const [first, second, third] = corners.map((corner) => vec().fromArray(position, corner * 3));
    if (second.sub(first).cross(third.sub(first)).lengthSq() > 0) kept.push(...corners);
  }
  return kept;
}

/** The indices are those of the shadow's triangles, and then those of the picture's. */
async function addMesh(document: Document, body: BodyModel): Promise<Node> {
  const position = rounded(body.position, 11);
  const casters = solidTriangles(await shadowTriangles(body), position);
  const seen = solidTriangles(body.index, position);
  const normal = Int8Array.from(body.normal, (value) => Math.round(value * 127));
  const primitive = document
    .createPrimitive()
    .setIndices(addAccessor(document, 'SCALAR', Uint16Array.from([...casters, ...seen])))
    .setAttribute('POSITION', addAccessor(document, 'VEC3', position))
    .setAttribute('NORMAL', addAccessor(document, 'VEC3', normal).setNormalized(true))
    .setAttribute('TEXCOORD_0', addAccessor(document, 'VEC2', rounded(body.uv, 8)))
    .setAttribute('COLOR_0', addAccessor(document, 'VEC3', rounded(body.tint, 10)))
    .setAttribute('_SURFACE', addAccessor(document, 'VEC4', rounded(body.surface, 6)))
    .setAttribute('_EXTRA', addAccessor(document, 'VEC3', rounded(body.extra, 6)))
    .setAttribute('JOINTS_0', addAccessor(document, 'VEC4', body.skinIndex))
    .setAttribute('WEIGHTS_0', addAccessor(document, 'VEC4', body.skinWeight).setNormalized(true))
    .setExtras({ casterCount: casters.length });
  return document.createNode('body').setMesh(document.createMesh().addPrimitive(primitive));
}

/** Returns the joints in the order of the bones. */
function addJoints(document: Document, bones: Bone[]): Node[] {
  const joints = bones.map(({ name, position, quaternion }) =>
    document.createNode(name).setTranslation(position.toArray()).setRotation(quaternion.toArray()),
  );
  bones.forEach((bone, i) => {
    for (const child of bone.children) joints[i].addChild(joints[bones.indexOf(child as Bone)]);
  });
  return joints;
}

/** A body as compressed binary glTF. The same body always gives the same bytes. */
export async function toGlb(body: BodyModel): Promise<Uint8Array> {
  await MeshoptEncoder.ready;
  const document = new Document();
  document.createBuffer();
  document.createExtension(KHRMeshQuantization).setRequired(true);
  document.createExtension(EXTMeshoptCompression).setRequired(true);
  const joints = addJoints(document, body.bones);
  const inverses = new Float32Array(body.bones.flatMap((bone) => bone.matrixWorld.clone().invert().toArray()));
  const skin = document.createSkin().setInverseBindMatrices(addAccessor(document, 'MAT4', inverses));
  for (const joint of joints) skin.addJoint(joint);
  const mesh = await addMesh(document, body);
  const scene = document.createScene().addChild(joints[0]).addChild(mesh.setSkin(skin));
  document.getRoot().setDefaultScene(scene);
  return new WebIO()
    .registerExtensions([KHRMeshQuantization, EXTMeshoptCompression])
    .registerDependencies({ 'meshopt.encoder': MeshoptEncoder })
    .writeBinary(document);
}
