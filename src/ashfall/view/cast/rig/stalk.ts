import { CubicBezierCurve3, Quaternion, Vector3 } from 'three';
import { smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, Y_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** All the twist of a turn is taken up within this share of the way from the ground. */
const TWISTING = 0.45;
/** How much of what it loses in height goes into its girth. */
const BULGE = 0.3;

const line = new CubicBezierCurve3();
const up = new Vector3();
const ahead = new Vector3();
const tilt = new Quaternion();
const hipsYaw = new Quaternion();

/** What a rooted body has for legs. Its foot stays in the ground, and it bends, twists and squashes to meet the hips. */
export class Stalk implements Trapping {
  private readonly joints: Joint[];

  constructor(private readonly puppet: Puppet) {
    this.joints = puppet.series('stalk');
  }

  step({ sunk }: Pose, { root, whirl }: Footing): void {
    const { hips } = this.puppet;
    const { joints } = this;
    line.v0.copy(root).y -= sunk[0];
    const length = line.v3.copy(hips.position).distanceTo(line.v0);
    up.copy(Y_AXIS).applyQuaternion(hips.rotation);
    line.v1.copy(line.v0).y += length / 3;
    line.v2.copy(line.v3).addScaledVector(up, -length / 3);
    hipsYaw.setFromUnitVectors(up, Y_AXIS).multiply(hips.rotation);
    const stretch = length / hips.bind.position.y;
    for (let i = 0; i < joints.length; i++) {
      const { position, rotation, scale } = joints[i];
      const t = i / joints.length;
      line.getPoint(t, position);
      tilt.setFromUnitVectors(
        Y_AXIS,
        line
          .getPoint(t + 0.01, ahead)
          .sub(position)
          .normalize(),
      );
      rotation
        .setFromAxisAngle(Y_AXIS, whirl)
        .slerp(hipsYaw, smooth(0, TWISTING, t))
        .premultiply(tilt);
      const girth = i === 0 ? 1 : stretch ** -BULGE;
      scale.set(girth, stretch, girth);
    }
  }
}
