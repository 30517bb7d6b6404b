import { Quaternion, Vector3 } from 'three';
import { smooth } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, slungShare } from '../motion/pose.ts';
import { type Joint, Y_AXIS, Z_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import type { Weight } from './weight.ts';

/** From the forearm to the shield's middle, in the shield's frame. */
const STRAPS = new Vector3(0, 0.03, 0.1);
/** In the hand's frame. The shield stands off further if these would come through it. */
const KNUCKLES = new Vector3(0, -0.14, 0);
/** Radians by which a slung shield turns to the camera, so that it is not seen edge on. */
const SLUNG_CHEAT = 0.62;
/** The share of its half width by which it then stands further off, so that its near edge clears the back. */
const STAND_OFF = 0.25;
/** Metres above the bone `back` that its top may reach. A tall one hangs lower. */
const HEADROOM = 0.25;
/** Metres by which it swings wide of the body between the arm and the back. */
const DETOUR = 0.26;
/** The share of the way back to the arm that a slung shield slips in a tumble, or he would roll over it. */
const TUMBLE_SLIP = 0.45;
const CLEARANCE = 0.02;
/** Metres by which the cloak's bones stay behind the boards, and beyond the foot at which they are let go. */
const CLOTH = { gap: 0.07, overhang: 0.15 };

const point = new Vector3();
const facade = new Vector3();
const turn = new Quaternion();

/** The knight's shield, on his left arm or at the bone `back`. */
export class Shield implements Trapping {
  private readonly joint: Joint;
  private readonly back: Joint;
  private readonly rim: Joint[];
  private readonly halfWidth: number;
  private readonly sag: number;
  private readonly foot: number;
  private slung = 0;

  constructor(private readonly puppet: Puppet) {
    this.joint = puppet.joint('shield');
    this.back = puppet.joint('back');
    this.rim = puppet.series('shieldRim');
    const corners = this.rim.map(({ bind }) => bind.position);
    this.halfWidth = Math.max(...corners.map(({ x }) => x));
    this.foot = Math.min(...corners.map(({ y }) => y));
    this.sag = Math.max(HEADROOM, ...corners.map(({ y }) => y)) - HEADROOM;
  }

  step(pose: Pose, { heading, floor }: Footing): void {
    const { joint, puppet } = this;
    const [{ lower: forearm, end: hand }] = puppet.arms;
    const [towardsCamera, tilt] = pose.shield;
    const facing = Math.sin(heading);
    joint.turn(puppet.frame, -tilt, towardsCamera * facing);
    joint.position.lerpVectors(forearm.position, hand.position, 0.85);
    joint.position.add(point.copy(STRAPS).applyQuaternion(joint.rotation));
    facade.copy(Z_AXIS).applyQuaternion(joint.rotation);
    const through = hand.toWorld(KNUCKLES, point).sub(joint.position).dot(facade);
    joint.position.addScaledVector(facade, Math.max(0, through + CLEARANCE));
    this.slung = smooth(0, 1, slungShare(pose)) * (1 - TUMBLE_SLIP * pose.spin[1]);
    this.sling(this.slung, facing);
    this.standOn(floor);
  }

  /** While it is on the back, it keeps cloth from coming through it. */
  press(weight: Weight): void {
    const { position, rotation } = this.joint;
    if (this.slung < 0.9) return;
    const { y } = point.subVectors(weight.position, position).applyQuaternion(turn.copy(rotation).invert());
    if (y > this.foot - CLOTH.overhang)
      weight.keepClear(position, facade.set(0, 0, -1).applyQuaternion(rotation), CLOTH.gap);
  }

  /** It follows the lean of the back but not its twist, which would turn it edge on. */
  private sling(share: number, facing: number): void {
    const { back, joint } = this;
    const { chest, left } = this.puppet;
    back.aim(point.set(0, -1, 0).applyQuaternion(chest.rotation), left);
    point.copy(back.bind.position);
    point.y -= this.sag;
    point.z -= this.halfWidth * Math.abs(facing) * STAND_OFF;
    back.position.copy(point.applyQuaternion(back.rotation)).add(chest.position);
    back.rotation.multiply(turn.setFromAxisAngle(Y_AXIS, Math.PI + facing * SLUNG_CHEAT));
    joint.position.lerp(back.position, share).addScaledVector(left, Math.sin(share * Math.PI) * DETOUR);
    joint.rotation.slerp(back.rotation, share);
  }

  private standOn(floor: Floor): void {
    let sunk = 0;
    for (const corner of this.rim) {
      const { x, y } = corner.attach().position;
      sunk = Math.max(sunk, floor.under(x) + CLEARANCE - y);
    }
    this.joint.position.y += sunk;
  }
}
