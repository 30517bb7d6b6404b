import { Quaternion, Vector3 } from 'three';
import { mix, smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, Y_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** From the forearm to the shield's middle, in the shield's frame. */
const STRAPS = new Vector3(0, 0.03, 0.1);
/** Where the shield hangs on the back, in the chest's frame. */
const SLUNG = new Vector3(0, 0.03, -0.29);
/** Radians by which a slung shield turns to the camera, so that it is not seen edge on. */
const SLUNG_CHEAT = 0.6;
/** A scabbard as long as the sword would drag on the ground, so a sheathed sword is drawn this much shorter. */
const SHEATHED_LENGTH = 0.68;
/** The share of the arm's swing that a pauldron follows. */
const PAULDRON_SWING = 0.48;

const point = new Vector3();
const resting = new Vector3();
const turn = new Quaternion();

/** The knight's pauldrons, shield and sheathed sword. It must step after the scabbard. */
export class Harness implements Trapping {
  private readonly shield: Joint;
  private readonly scabbard: Joint;
  private readonly pauldrons: Joint[];

  constructor(private readonly puppet: Puppet) {
    this.shield = puppet.joint('shield');
    this.scabbard = puppet.joint('scabbard');
    this.pauldrons = [puppet.joint('pauldronL'), puppet.joint('pauldronR')];
  }

  step(pose: Pose, { heading }: Footing): void {
    const { shield, puppet } = this;
    const [{ lower: forearm, end: hand }] = puppet.arms;
    const [towardsCamera, tilt] = pose.shield;
    shield.turn(puppet.frame, -tilt, towardsCamera * Math.sin(heading));
    shield.position.lerpVectors(forearm.position, hand.position, 0.85);
    shield.position.add(point.copy(STRAPS).applyQuaternion(shield.rotation));
    this.stow(smooth(0, 1, pose.stow[0]), Math.sin(heading));
    for (let side = 0; side < this.pauldrons.length; side++) this.swingPauldron(side);
  }

  private stow(share: number, facing: number): void {
    const { shield, scabbard } = this;
    const { chest, weapon } = this.puppet;
    shield.position.lerp(chest.toWorld(SLUNG, point), share);
    shield.rotation.slerp(
      turn.setFromAxisAngle(Y_AXIS, Math.PI + facing * SLUNG_CHEAT).premultiply(chest.rotation),
      share,
    );
    weapon.position.lerp(scabbard.position, share);
    weapon.rotation.slerp(scabbard.rotation, share);
    weapon.bone.scale.y = mix(1, SHEATHED_LENGTH, share);
  }

  private swingPauldron(side: number): void {
    const { upper, lower } = this.puppet.arms[side];
    const { rotation } = this.pauldrons[side].rest();
    resting.set(0, -1, 0).applyQuaternion(rotation);
    point
      .subVectors(lower.position, upper.position)
      .normalize()
      .lerp(resting, 1 - PAULDRON_SWING);
    rotation.premultiply(turn.setFromUnitVectors(resting, point.normalize()));
  }
}
