import { Quaternion, Vector3 } from 'three';
import { mix, smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { X_AXIS, Y_AXIS, Z_AXIS } from './joint.ts';
import type { Puppet } from './puppet.ts';

/** A somersault turns about a point this far ahead of the hips. */
const TUMBLE = 0.27;
/** Clips open the chest to the camera when facing right. Facing left, these degrees come back out, or the cloak hides all. */
const CHEAT = 44;
/** The share of a glance behind that each part follows. */
const GLANCE = { hips: 0.06, spine: 0.14, chest: 0.22 };
const CROWN = new Vector3(0, 0.14, 0);
/** How far the floor keeps each part's joint above itself. */
const THICKNESS = { hips: 0.15, chest: 0.17, crown: 0.13 };

const upright = new Quaternion();
const tilt = new Quaternion();
const point = new Vector3();

export function raiseTrunk({ hips, spine, chest, head }: Puppet, by: number): void {
  hips.position.y += by;
  spine.position.y += by;
  chest.position.y += by;
  head.position.y += by;
}

/** Poses the hips, spine, chest and head, and sets the puppet's frame. A `square` body is not turned to the camera. */
export function solveTrunk(
  puppet: Puppet,
  pose: Pose,
  { root, heading, whirl, slope, floor }: Footing,
  square = false,
): void {
  const { hips, spine, chest, head, frame, size } = puppet;
  const [forward, up] = pose.hip;
  const prone = pose.prone[0];
  // A standing body stays upright on a slope; one that rolls or lies follows it.
  tilt.setFromAxisAngle(Z_AXIS, slope * mix(mix(0.12, 1, prone), 1, smooth(-0.4, -0.75, up / size)));
  upright.setFromAxisAngle(Y_AXIS, heading + whirl - pose.front[0] * RADIANS * Math.sin(heading)).premultiply(tilt);
  frame.setFromAxisAngle(X_AXIS, pose.spin[0] * RADIANS).premultiply(upright);
  puppet.left.copy(X_AXIS).applyQuaternion(upright);

  hips.position
    .set(0, hips.bind.position.y + up, forward + TUMBLE * size)
    .applyQuaternion(upright)
    .add(root);
  hips.position.add(point.set(0, 0, -TUMBLE * size).applyQuaternion(frame));

  const [pelvisLean, pelvisTwist] = pose.pelvis;
  const [chestLean, chestTwist] = pose.chest;
  // A shoulder that is already thrust forward is left alone, or a blow would reach further to the left.
  const cheat = square ? 0 : Math.min(0, Math.sin(heading)) * CHEAT * smooth(-25, 30, chestTwist) * (1 - prone);
  const glance = pose.glance[0] * Math.sin(heading);
  hips.turn(frame, pelvisLean, pelvisTwist + cheat / 2 + glance * GLANCE.hips);
  spine
    .attach()
    .turn(frame, mix(pelvisLean, chestLean, 0.55), mix(pelvisTwist, chestTwist, 0.5) + cheat + glance * GLANCE.spine);
  chest.attach().turn(frame, chestLean, chestTwist + cheat + glance * GLANCE.chest);
  head.attach().turn(frame, pose.head[0], pose.head[1] + cheat / 2 + glance);

  // The floor holds up the hips, back and crown, so a tumble needs only rough keys.
  head.toWorld(point.copy(CROWN).multiplyScalar(size), point);
  const sunk = Math.max(
    floor.under(hips.position.x) + THICKNESS.hips * size - hips.position.y,
    floor.under(chest.position.x) + THICKNESS.chest * size - chest.position.y,
    floor.under(point.x) + THICKNESS.crown * size - point.y,
  );
  if (sunk > 0) raiseTrunk(puppet, sunk);
}
