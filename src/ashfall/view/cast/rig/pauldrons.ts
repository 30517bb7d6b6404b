import { Quaternion, Vector3 } from 'three';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** The share of the arm's swing that a pauldron follows. */
const SWING = 0.48;

const resting = new Vector3();
const swung = new Vector3();
const turn = new Quaternion();

/** The bones `pauldronL` and `pauldronR`, which hang from the chest. On the arms' own they would roll under the arms. */
export class Pauldrons implements Trapping {
  private readonly joints: Joint[];

  constructor(private readonly puppet: Puppet) {
    this.joints = [puppet.joint('pauldronL'), puppet.joint('pauldronR')];
  }

  step(): void {
    for (let side = 0; side < this.joints.length; side++) {
      const { upper, lower } = this.puppet.arms[side];
      const { rotation } = this.joints[side].rest();
      resting.set(0, -1, 0).applyQuaternion(rotation);
      swung.subVectors(lower.position, upper.position).normalize();
      rotation.premultiply(turn.setFromUnitVectors(resting, swung.lerp(resting, 1 - SWING).normalize()));
    }
  }
}
