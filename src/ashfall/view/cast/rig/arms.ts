import { Quaternion, Vector3 } from 'three';
import { saturate } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { clearBody, clearFloor } from './clearance.ts';
import { Y_AXIS } from './joint.ts';
import type { Limb } from './limb.ts';
import type { Puppet, Weapon } from './puppet.ts';

const ELBOW_SPLAY = 0.55;
/** From the wrist to the middle of the fist, and from one fist to the other on a haft. */
const FIST = 0.082;
const GRIP_SPACING = 0.13;
/** Each hand's distance from the middle when it holds a ledge. */
const HOLD_WIDTH = 0.24;

const goal = new Vector3();
const blade = new Vector3();
const knuckles = new Vector3();
const other = new Vector3();
const roll = new Quaternion();

/** Sets `goal` to where a hand's polar target lies. */
function aimHand({ frame }: Puppet, arm: Limb, [angle, reach, out]: Pose['hand']): void {
  const radius = reach * arm.length;
  goal.set(-out, Math.sin(angle * RADIANS) * radius, Math.cos(angle * RADIANS) * radius);
  goal.applyQuaternion(frame).add(arm.upper.attach().position);
}

/** Sets `way` to the way that a weapon points. */
export function aimBlade({ frame }: Puppet, [angle, outAngle]: Pose['blade'], way = blade): Vector3 {
  const inPlane = Math.cos(outAngle * RADIANS);
  way.set(-Math.sin(outAngle * RADIANS), Math.sin(angle * RADIANS) * inPlane, Math.cos(angle * RADIANS) * inPlane);
  return way.applyQuaternion(frame);
}

/** Reaches for `goal`, or for the ledge, and stays above the floor. `side` is 1 for the left arm and -1 for the right. */
function reachOut({ left, size }: Puppet, arm: Limb, side: number, hold: number, { ledge, floor }: Footing): void {
  goal.lerp(other.copy(ledge).addScaledVector(left, side * HOLD_WIDTH), saturate(hold));
  goal.y = Math.max(goal.y, floor.under(goal.x) + FIST * size);
  arm.reach(goal, left, side * ELBOW_SPLAY);
}

/** Puts a weapon in a fist. The wrist bends to bring the fist square to it, unless it is `stowed`. */
function close({ left, size }: Puppet, { lower, end }: Limb, { grip }: Weapon, stowed: number): void {
  knuckles.subVectors(end.position, lower.position).normalize();
  knuckles.addScaledVector(other.crossVectors(left, blade), 0.6 * (1 - stowed)).normalize();
  end.aim(knuckles, left);
  grip.position.copy(end.position).addScaledVector(knuckles, FIST * size);
}

/** Points a weapon along `blade`, as nearly as its owner's body and the floor allow. */
function point(puppet: Puppet, weapon: Weapon, { floor }: Footing, clearance: number): void {
  clearBody(puppet, weapon, blade);
  other.copy(puppet.left).multiplyScalar(weapon === puppet.weapons[0] ? -1 : 1);
  clearFloor(floor, weapon, blade, other, clearance);
  weapon.grip.aim(blade, other.crossVectors(puppet.left, blade));
}

/** Poses both arms and their weapons, whose ends stay `clearance` metres off the floor. */
export function solveArms(puppet: Puppet, pose: Pose, footing: Footing, clearance: number): void {
  const [off, main] = puppet.arms;
  const [weapon, offWeapon] = puppet.weapons;
  const hold = pose.hold[0];
  const grip = pose.grip[0];
  const stowed = pose.stow[0];
  const lowest = clearance - pose.bury[0];

  aimHand(puppet, main, pose.hand);
  reachOut(puppet, main, -1, hold, footing);
  aimBlade(puppet, pose.blade);
  close(puppet, main, weapon, stowed);
  point(puppet, weapon, footing, lowest);
  weapon.grip.rotation.multiply(roll.setFromAxisAngle(Y_AXIS, pose.flat[0] * RADIANS));

  aimHand(puppet, off, pose.off);
  goal.lerp(other.copy(main.end.position).addScaledVector(blade, pose.slide[0] - GRIP_SPACING * puppet.size), grip);
  reachOut(puppet, off, 1, hold, footing);
  off.end.rotation.slerpQuaternions(off.lower.rotation, main.end.rotation, grip);
  if (!offWeapon) return;
  aimBlade(puppet, pose.offBlade);
  close(puppet, off, offWeapon, stowed);
  point(puppet, offWeapon, footing, lowest);
}
