import { type Bone, Quaternion, Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { Joint } from './joint.ts';
import { Limb } from './limb.ts';

/** Anything that poses bones after the limbs are solved: armour, cloth or hair. */
export interface Trapping {
  /** Called once a tick. When `fresh`, it has no past to swing from. */
  step(pose: Pose, footing: Footing, fresh: boolean): void;
}

/** One fighter's two-legged skeleton. */
export class Puppet {
  /** In the order of the model's bones. */
  readonly joints: Joint[] = [];
  readonly hips: Joint;
  readonly spine: Joint;
  readonly chest: Joint;
  readonly head: Joint;
  readonly weapon: Joint;
  readonly weaponTip: Joint;
  readonly arms: Limb[];
  readonly legs: Limb[];
  /** The whole body's rotation, somersault included. Poses are given in this frame. */
  readonly frame = new Quaternion();
  readonly left = new Vector3();

  /** `bones` are a model's, parents first. */
  constructor(bones: readonly Bone[]) {
    for (const bone of bones) {
      const parent = this.joints.find(({ bind }) => bind === bone.parent);
      this.joints.push(new Joint(bone, parent));
    }
    this.hips = this.joint('hips');
    this.spine = this.joint('spine');
    this.chest = this.joint('chest');
    this.head = this.joint('head');
    this.weapon = this.joint('weapon');
    this.weaponTip = this.joint('weaponTip');
    const limbs = (upper: string, lower: string, end: string, bend: number) =>
      ['L', 'R'].map(
        (side) => new Limb(this.joint(upper + side), this.joint(lower + side), this.joint(end + side), bend),
      );
    this.arms = limbs('upperArm', 'forearm', 'hand', -1);
    this.legs = limbs('thigh', 'shin', 'foot', 1);
  }

  /** For a bone that only some models have. */
  find(name: string): Joint | undefined {
    return this.joints.find(({ bind }) => bind.name === name);
  }

  joint(name: string): Joint {
    const joint = this.find(name);
    if (!joint) throw new Error(`The model has no bone named ${name}`);
    return joint;
  }
}
