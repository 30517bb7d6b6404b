import { Quaternion, Vector3 } from 'three';
import { mix, smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { type Joint, X_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** In the frames of the hand, the flask and the head. */
const PALM = new Vector3(0, -0.082, 0);
const SPOUT = new Vector3(0, 0.08, 0);
const LIPS = new Vector3(0, 0.04, 0.16);
/** Metres from its neck to its foot. */
const LENGTH = 0.125;
/** The share of its swing with the hips that its own weight takes out. */
const PLUMB = 0.5;
/** The degrees of tilt over which the hand brings it to the lips. */
const POURING = { from: 30, to: 115 };
const ELBOW_SPLAY = 0.55;

const point = new Vector3();
const spout = new Vector3();
const turn = new Quaternion();

/** The knight's flask, on his belt or in his left hand. */
export class Flask implements Trapping {
  private readonly joint: Joint;

  constructor(private readonly puppet: Puppet) {
    this.joint = puppet.joint('flask');
  }

  step({ flask: [taken, tilt] }: Pose, { floor }: Footing): void {
    const { frame, arms } = this.puppet;
    const { position, rotation } = this.joint.rest();
    const share = smooth(0, 1, taken);
    rotation.slerp(turn.setFromAxisAngle(X_AXIS, -tilt * RADIANS).premultiply(frame), mix(PLUMB, 1, share));
    if (tilt > POURING.from) this.raise(smooth(POURING.from, POURING.to, tilt) * share);
    position.lerp(arms[0].end.toWorld(PALM, point), share);
    position.y = Math.max(position.y, floor.under(position.x) + LENGTH);
  }

  /** Moves the arm so that the spout meets the lips, wherever the clip has thrown the head. */
  private raise(share: number): void {
    const { arms, head, left } = this.puppet;
    const [arm] = arms;
    arm.end.toWorld(PALM, spout).add(point.copy(SPOUT).applyQuaternion(this.joint.rotation));
    head.toWorld(LIPS, point).sub(spout).multiplyScalar(share);
    arm.reach(point.add(arm.end.position), left, ELBOW_SPLAY);
  }
}
