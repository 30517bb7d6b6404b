import { Vector3 } from 'three';
import { saturate } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import type { Limb } from './limb.ts';
import type { Puppet } from './puppet.ts';

const ELBOW_SPLAY = 0.55;
/** From the wrist to the middle of the fist, and from one fist to the other on a haft. */
const FIST = 0.082;
const GRIP_SPACING = 0.13;
/** Each hand's distance from the middle when it holds a ledge. */
const HOLD_WIDTH = 0.24;
/** The floor never tips a weapon further up than this sine. */
const STEEPEST_LIFT = 0.75;

const goal = new Vector3();
const blade = new Vector3();
const knuckles = new Vector3();
const other = new Vector3();

/** Sets `goal` to where a hand's polar target lies. */
function aimHand({ frame }: Puppet, arm: Limb, [angle, reach, out]: Pose['hand']): void {
  const radius = reach * arm.length;
  goal.set(-out, Math.sin(angle * RADIANS) * radius, Math.cos(angle * RADIANS) * radius);
  goal.applyQuaternion(frame).add(arm.upper.attach().position);
}

/** Reaches for `goal`, or for the ledge, and stays above the floor. `side` is 1 for the left arm and -1 for the right. */
function reachOut({ left }: Puppet, arm: Limb, side: number, hold: number, { ledge, floor }: Footing): void {
  goal.lerp(other.copy(ledge).addScaledVector(left, side * HOLD_WIDTH), saturate(hold));
  goal.y = Math.max(goal.y, floor.under(goal.x) + FIST);
  arm.reach(goal, left, side * ELBOW_SPLAY);
}

/** Tips `blade` up until its end clears the floor. Each tip moves the end along a slope, so it takes a few rounds. */
function clearFloor({ weapon, weaponTip }: Puppet, floor: Floor, clearance: number): void {
  const length = weaponTip.offsetLength;
  for (let round = 0; round < 3; round++) {
    const ground = floor.under(weapon.position.x + blade.x * length);
    const lowest = Math.min(STEEPEST_LIFT, (ground + clearance - weapon.position.y) / length);
    if (blade.y >= lowest) return;
    blade
      .setY(0)
      .setLength(Math.sqrt(1 - lowest * lowest))
      .setY(lowest);
  }
}

/** Poses both arms and the weapon, whose end stays `clearance` metres off the floor. */
export function solveArms(puppet: Puppet, pose: Pose, footing: Footing, clearance: number): void {
  const { arms, weapon, left, frame } = puppet;
  const [off, main] = arms;
  const [hold] = pose.hold;
  const [grip] = pose.grip;
  const angle = pose.blade[0] * RADIANS;
  const out = pose.blade[1] * RADIANS;
  blade.set(-Math.sin(out), Math.sin(angle) * Math.cos(out), Math.cos(angle) * Math.cos(out)).applyQuaternion(frame);

  aimHand(puppet, main, pose.hand);
  reachOut(puppet, main, -1, hold, footing);
  // The wrist bends to bring the fist square to whatever it holds.
  knuckles.subVectors(main.end.position, main.lower.position).normalize();
  knuckles.addScaledVector(other.crossVectors(left, blade), 0.6 * (1 - pose.stow[0])).normalize();
  main.end.aim(knuckles, left);
  weapon.position.copy(main.end.position).addScaledVector(knuckles, FIST);
  clearFloor(puppet, footing.floor, clearance);
  weapon.aim(blade, other.crossVectors(left, blade));

  aimHand(puppet, off, pose.off);
  goal.lerp(other.copy(main.end.position).addScaledVector(blade, -GRIP_SPACING), grip);
  reachOut(puppet, off, 1, hold, footing);
  off.end.rotation.slerpQuaternions(off.lower.rotation, main.end.rotation, grip);
}
