import { Matrix4, Vector3 } from 'three';
import type { Actor } from '../../src/ashfall/view/cast/actor.ts';

const INFLUENCES = 4;

/** Every vertex of an actor's body, where the last tick left it. */
export function posedVertices({ role: { model }, animator: { puppet } }: Actor): Vector3[] {
  const { position, skinIndex, skinWeight } = model.geometry.attributes;
  const matrices = puppet.joints.map((joint, i) =>
    new Matrix4().compose(joint.position, joint.rotation, joint.scale).multiply(model.boneInverses[i]),
  );
  const held = new Vector3();
  return Array.from({ length: position.count }, (_, vertex) => {
    const place = new Vector3();
    for (let i = 0; i < INFLUENCES; i++) {
      held.fromBufferAttribute(position, vertex).applyMatrix4(matrices[skinIndex.getComponent(vertex, i)]);
      place.addScaledVector(held, skinWeight.getComponent(vertex, i));
    }
    return place;
  });
}
