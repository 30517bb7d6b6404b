import { Quaternion, Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

interface SpringOptions {
  bone: string;
  /** Where its end rests, in the bone's own frame. */
  tail: [up: number, forward: number];
  /** The share of the way back to rest that it makes up each tick. */
  stiffness: number;
}

const resting = new Vector3();
const swung = new Vector3();
const swing = new Quaternion();

/** One bone that swings from its parent, and keeps clear of the legs, the trunk and the floor. */
export class Spring implements Trapping {
  private readonly weight = new Weight();
  private readonly joint: Joint;
  private readonly tail: Vector3;
  private readonly stiffness: number;

  constructor(
    private readonly puppet: Puppet,
    { bone, tail, stiffness }: SpringOptions,
  ) {
    this.joint = puppet.joint(bone);
    this.tail = new Vector3(0, ...tail);
    this.stiffness = stiffness;
  }

  step(_pose: Pose, { floor }: Footing, fresh: boolean): void {
    const { weight, joint, tail } = this;
    const { legs, hips, chest, size } = this.puppet;
    joint.rest().toWorld(tail, resting);
    if (fresh) weight.place(resting);
    weight.fly(0.08);
    weight.position.lerp(resting, this.stiffness);
    for (const { upper, lower } of legs) weight.avoid(upper.position, lower.position, 0.16 * size);
    weight.avoid(hips.position, chest.position, 0.2 * size);
    weight.tether(joint.position, tail.length());
    weight.land(floor, 0.05);
    swung.subVectors(weight.position, joint.position).normalize();
    joint.rotation.premultiply(swing.setFromUnitVectors(resting.sub(joint.position).normalize(), swung));
  }
}
