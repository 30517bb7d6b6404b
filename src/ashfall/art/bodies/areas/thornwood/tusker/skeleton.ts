// It is bound as it stands, and its trunk's bones are not turned, so a lean of 0 is level and a twist bends it sideways.
import type { Vector3 } from 'three';
import { vec } from '../../../../kit/curves.ts';
import { Rig, SIDES } from '../../../rig.ts';

const TRUNK = {
  hips: vec(0, 0.82, -0.58),
  spine: vec(0, 0.86, -0.3),
  chest: vec(0, 0.9, -0.02),
  head: vec(0, 0.92, 0.32),
};

/** The left legs' joints from the top down, and the points of their hooves. */
export const FORELEG = [vec(0.19, 0.9, 0.2), vec(0.19, 0.57, -0.02), vec(0.19, 0.25, 0.11), vec(0.19, 0, 0.2)];
export const HIND_LEG = [vec(0.16, 0.76, -0.6), vec(0.16, 0.5, -0.46), vec(0.16, 0.28, -0.72), vec(0.16, 0, -0.536)];

export const JAW = vec(0, 0.68, 0.5);
export const TAIL = vec(0, 0.98, -0.86);
/** Between the tusks, where they reach furthest. */
const TUSKS = vec(0, 0.82, 1.1);

/** A point of the left side, on the side whose sign is `x`. */
export const mirrored = (point: Vector3, x: number): Vector3 => point.clone().setX(point.x * x);

/** Moves a bone to a place in the body's frame, and runs its -y towards another. Parents come first. */
function bind(rig: Rig, name: string, place: Vector3, towards?: Vector3): void {
  const bone = rig.bone(name);
  const pitch = towards ? Math.atan2(place.z - towards.z, place.y - towards.y) : 0;
  let inherited = 0;
  bone.traverseAncestors(({ rotation }) => {
    inherited += rotation.x;
  });
  bone.position.copy(bone.parent?.worldToLocal(place.clone()) ?? place);
  bone.rotation.set(pitch - inherited, 0, 0);
  bone.updateMatrixWorld();
}

export function boarRig(): Rig {
  const rig = new Rig({ hip: TRUNK.hips.y, neck: 1, shoulder: 0, upperArm: 0, forearm: 0 });
  const add = (name: string, parent: string, place: Vector3) => rig.add(name, parent, rig.localTo(parent, place));
  for (const [name, place] of Object.entries(TRUNK)) bind(rig, name, place);
  for (const { side, x } of SIDES) {
    const [shoulder, elbow, knee, foreHoof] = FORELEG.map((joint) => mirrored(joint, x));
    const [hip, stifle, hock, hindHoof] = HIND_LEG.map((joint) => mirrored(joint, x));
    bind(rig, `upperArm${side}`, shoulder, elbow);
    bind(rig, `forearm${side}`, elbow, knee);
    bind(rig, `hand${side}`, knee, foreHoof);
    bind(rig, `thigh${side}`, hip, stifle);
    bind(rig, `shin${side}`, stifle, hock);
    bind(rig, `foot${side}`, hock);
    add(`claw${side}`, `hand${side}`, foreHoof);
    add(`hoof${side}`, `foot${side}`, hindHoof);
  }
  add('jaw', 'head', JAW);
  add('tail', 'hips', TAIL);
  add('weapon', 'head', TRUNK.head);
  add('weaponTip', 'weapon', TUSKS);
  return rig;
}
