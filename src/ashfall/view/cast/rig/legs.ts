import { Quaternion, Vector3 } from 'three';
import { clamp } from '../../../../core/maths.ts';
import { smooth } from '../../../art/kit/curves.ts';
import type { Foot } from '../motion/foot.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { X_AXIS, Y_AXIS, Z_AXIS } from './joint.ts';
import { type Limb, SOFT_REACH } from './limb.ts';
import type { Puppet } from './puppet.ts';
import { raiseTrunk } from './trunk.ts';

/** The sole, measured from the ankle. */
const SOLE = { tip: 0.22, heel: -0.07 };
const MOST_TOE_BEND = 55;
/** Where the ankles go in a somersault, from the hips. */
const TUCKED = [new Vector3(0.13, -0.3, 0.2), new Vector3(-0.13, -0.34, 0.04)];
const KNEE_SPLAY = [0.15, -0.25];
const MOST_SPLAY = 1.2;
const KNEE_RADIUS = 0.08;
/** The most that the hips sink to keep a foot on its mark: on the flat, and more for each radian of slope. */
const SINK = { flat: 0.16, sloped: 0.45 };

/** Metres a tick at which they come back up. */
const RISE = 0.035;

const ankles = [new Vector3(), new Vector3()];
const ground = new Quaternion();
const turn = new Quaternion();
const point = new Vector3();

/** Degrees by which the toes bend to stay flat, as the heel comes up. */
const toeBend = ({ pitch, lift }: Foot, size: number): number =>
  clamp(pitch, 0, MOST_TOE_BEND) * smooth(0.12 * size, 0, lift);

/** Turns the foot, which rocks over its heel, or over the joint of its toes and then their tip. */
function placeAnkle({ legs, toes, size }: Puppet, side: number, foot: Foot): void {
  const { ball, yaw, pitch, slope } = foot;
  const { end } = legs[side];
  const tip = SOLE.tip * size;
  const pivot = pitch > 0 ? (toes[side]?.bind.position.z ?? tip) : SOLE.heel * size;
  ground.setFromAxisAngle(Y_AXIS, yaw).premultiply(turn.setFromAxisAngle(Z_AXIS, slope));
  end.turn(ground, Math.max(0, pitch - toeBend(foot, size)), 0);
  ankles[side]
    .set(0, 0, pivot - tip)
    .applyQuaternion(end.rotation)
    .add(ball);
  end.turn(ground, pitch, 0);
  ankles[side].add(point.set(0, legs[side].endHeight, -pivot).applyQuaternion(end.rotation));
}

function tuckIn({ hips, frame, legs, size }: Puppet, side: number, tuck: number): void {
  ankles[side].lerp(point.copy(TUCKED[side]).multiplyScalar(size).applyQuaternion(frame).add(hips.position), tuck);
  ankles[side].y += Math.sin(tuck * Math.PI) * 0.09 * size;
  legs[side].end.rotation.slerp(turn.setFromAxisAngle(X_AXIS, 0.9).premultiply(frame), tuck);
}

/** How far the hip is too high for the leg to reach the ankle. */
function shortfall(leg: Limb, ankle: Vector3): number {
  const { x, y, z } = point.subVectors(leg.upper.attach().position, ankle);
  return y - Math.sqrt(Math.max(leg.length ** 2 / 4, (leg.length - SOFT_REACH) ** 2 - x * x - z * z));
}

/** Poses the legs. The hips sink rather than pull a foot off its mark. */
export function solveLegs(puppet: Puppet, pose: Pose, footing: Footing): void {
  const { feet, floor, slope } = footing;
  const { legs, toes, left, size } = puppet;
  const tuck = pose.spin[1];
  let sink = 0;
  for (let side = 0; side < legs.length; side++) {
    placeAnkle(puppet, side, feet[side]);
    if (tuck > 0) tuckIn(puppet, side, tuck);
    sink = Math.max(sink, shortfall(legs[side], ankles[side]) * smooth(0.2, 0.01, feet[side].lift / size));
  }
  const most = floor.found ? (SINK.flat + SINK.sloped * Math.abs(slope)) * size : 0;
  footing.sink = Math.max(Math.min(sink, most) * (1 - tuck), footing.sink - RISE);
  raiseTrunk(puppet, -footing.sink);
  for (let side = 0; side < legs.length; side++) {
    const splay = KNEE_SPLAY[side];
    legs[side].reach(ankles[side], left, splay);
    // A knee that would enter the floor turns outwards instead.
    const knee = legs[side].lower.position;
    const sunk = floor.under(knee.x) + KNEE_RADIUS * size - knee.y;
    if (sunk > 0) legs[side].reach(ankles[side], left, splay + Math.sign(splay) * Math.min(MOST_SPLAY, sunk * 10));
    toes[side]?.rest().rotation.multiply(turn.setFromAxisAngle(X_AXIS, -toeBend(feet[side], size) * RADIANS));
  }
}
