import { Quaternion, Vector3 } from 'three';
import { smooth } from '../../../art/kit/curves.ts';
import type { Foot } from '../motion/foot.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, X_AXIS, Y_AXIS, Z_AXIS } from './joint.ts';
import { type Limb, SOFT_REACH } from './limb.ts';
import type { Puppet } from './puppet.ts';
import { raiseTrunk } from './trunk.ts';

/** The sole, measured from the ankle. */
const SOLE = { drop: 0.09, ball: 0.22, heel: -0.07 };
/** Where the ankles go in a somersault, from the hips. */
const TUCKED = [new Vector3(0.13, -0.3, 0.2), new Vector3(-0.13, -0.34, 0.04)];
const KNEE_SPLAY = [0.15, -0.25];
const MOST_SPLAY = 1.2;
const KNEE_RADIUS = 0.08;
/** The most that the hips sink to keep a foot on its mark: on the flat, and more for each radian of slope. */
const SINK = { flat: 0.16, sloped: 0.3 };

/** Metres a tick at which they come back up. */
const RISE = 0.035;

const ankles = [new Vector3(), new Vector3()];
const ground = new Quaternion();
const turn = new Quaternion();
const point = new Vector3();

/** Turns the foot, which rocks over its heel or its ball, whichever is down. */
function placeAnkle(joint: Joint, { ball, yaw, pitch, slope }: Foot, ankle: Vector3): void {
  const pivot = pitch > 0 ? SOLE.ball : SOLE.heel;
  ground.setFromAxisAngle(Y_AXIS, yaw).premultiply(turn.setFromAxisAngle(Z_AXIS, slope));
  joint.turn(ground, pitch, 0);
  ankle
    .set(0, 0, pivot - SOLE.ball)
    .applyQuaternion(ground)
    .add(ball);
  ankle.add(point.set(0, SOLE.drop, -pivot).applyQuaternion(joint.rotation));
}

function tuckIn({ hips, frame, legs }: Puppet, side: number, tuck: number): void {
  ankles[side].lerp(point.copy(TUCKED[side]).applyQuaternion(frame).add(hips.position), tuck);
  ankles[side].y += Math.sin(tuck * Math.PI) * 0.09;
  legs[side].end.rotation.slerp(turn.setFromAxisAngle(X_AXIS, 0.9).premultiply(frame), tuck);
}

/** How far the hip is too high for the leg to reach the ankle. */
function shortfall(leg: Limb, ankle: Vector3): number {
  const { x, y, z } = point.subVectors(leg.upper.attach().position, ankle);
  return y - Math.sqrt(Math.max(0.2, (leg.length - SOFT_REACH) ** 2 - x * x - z * z));
}

/** Poses the legs. The hips sink rather than pull a foot off its mark. */
export function solveLegs(puppet: Puppet, pose: Pose, footing: Footing): void {
  const { feet, floor, slope } = footing;
  const { legs, left } = puppet;
  const tuck = pose.spin[1];
  let sink = 0;
  for (let side = 0; side < legs.length; side++) {
    placeAnkle(legs[side].end, feet[side], ankles[side]);
    if (tuck > 0) tuckIn(puppet, side, tuck);
    sink = Math.max(sink, shortfall(legs[side], ankles[side]) * smooth(0.2, 0.01, feet[side].lift));
  }
  const most = floor.found ? SINK.flat + SINK.sloped * Math.abs(slope) : 0;
  footing.sink = Math.max(Math.min(sink, most) * (1 - tuck), footing.sink - RISE);
  raiseTrunk(puppet, -footing.sink);
  for (let side = 0; side < legs.length; side++) {
    const splay = KNEE_SPLAY[side];
    legs[side].reach(ankles[side], left, splay);
    // A knee that would enter the floor turns outwards instead.
    const knee = legs[side].lower.position;
    const sunk = floor.under(knee.x) + KNEE_RADIUS - knee.y;
    if (sunk > 0) legs[side].reach(ankles[side], left, splay + Math.sign(splay) * Math.min(MOST_SPLAY, sunk * 10));
  }
}
