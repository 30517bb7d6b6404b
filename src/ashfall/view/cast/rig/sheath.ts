import { Quaternion, Vector3 } from 'three';
import { mix, smooth } from '../../../art/kit/curves.ts';
import type { Floor } from '../motion/floor.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import { type Joint, Y_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';

/** Metres by which the ends of a scabbard or a stowed weapon stay off the floor. */
const CLEARANCE = 0.07;
/** How briskly an end that meets the floor is turned aside. */
const SWERVE = 4;
/** Radians by which a weapon on the back rolls as he turns side on, so that its flat still shows. */
const SLUNG_CHEAT = 1;

const along = new Vector3();
const lifted = new Vector3();
const end = new Vector3();
const turn = new Quaternion();

/** One of the knight's weapons and the place where he puts it away: a scabbard at the hip, or a sling on the back. */
export class Sheath implements Trapping {
  private readonly joint: Joint;
  private readonly weapon: Joint;
  private readonly butt: Joint;
  private readonly tip: Joint;
  private readonly length: number;
  /** A scabbard is shorter than its sword, which is drawn to this share of its length while inside. */
  private readonly shortening: number;
  private readonly swing: Spring | undefined;

  constructor(
    private readonly puppet: Puppet,
    private readonly bones: { weapon: string; sheath: string },
  ) {
    this.joint = puppet.joint(bones.sheath);
    this.weapon = puppet.joint(bones.weapon);
    this.butt = puppet.joint(`${bones.weapon}Butt`);
    this.tip = puppet.joint(`${bones.sheath}Tip`);
    this.length = this.tip.offsetLength;
    this.shortening = this.length / puppet.joint(`${bones.weapon}Tip`).offsetLength;
    if (this.joint.parent === puppet.hips)
      this.swing = new Spring(puppet, { bone: bones.sheath, tail: [-this.length, 0], stiffness: 0.3 });
  }

  step(pose: Pose, footing: Footing, fresh: boolean): void {
    const { joint, weapon } = this;
    if (this.swing) this.swing.step(pose, footing, fresh);
    else joint.rest().rotation.multiply(turn.setFromAxisAngle(Y_AXIS, Math.sin(footing.heading) * SLUNG_CHEAT));
    this.swerve(footing.floor);
    // The off hand has to be free for the flask.
    const share = smooth(0, 1, Math.max(pose.stow[0], this.bones.weapon === 'weapon' ? 0 : pose.flask[0] * 2));
    weapon.position.lerp(joint.position, share);
    weapon.rotation.slerp(joint.rotation, share);
    weapon.scale.y = mix(1, this.shortening, share);
    this.raiseButt(footing.floor);
    this.tip.rest();
    this.butt.rest();
  }

  /** Turns its end up out of the floor, and out to its own side, so that it never flips over as he tumbles. */
  private swerve(floor: Floor): void {
    const { joint, length } = this;
    joint.position.y = Math.max(joint.position.y, floor.under(joint.position.x) + CLEARANCE);
    along.set(0, -1, 0).applyQuaternion(joint.rotation);
    const ground = floor.under(joint.position.x + along.x * length);
    const lowest = Math.min(0.7, (ground + CLEARANCE - joint.position.y) / length);
    if (along.y >= lowest) return;
    const outwards = Math.sign(joint.bind.position.x) * (joint.parent === this.puppet.hips ? 1 : -1);
    lifted.copy(along).addScaledVector(this.puppet.left, outwards * (lowest - along.y) * SWERVE);
    lifted.setY(0).setLength(Math.sqrt(1 - lowest * lowest));
    joint.rotation.premultiply(turn.setFromUnitVectors(along, lifted.setY(lowest)));
  }

  /** A long haft slides through the fist or the sling when its butt meets the floor. */
  private raiseButt(floor: Floor): void {
    const { weapon } = this;
    weapon.toWorld(this.butt.bind.position, end);
    const sunk = floor.under(end.x) + CLEARANCE / 2 - end.y;
    const drop = weapon.position.y - end.y;
    if (sunk > 0 && drop > sunk) weapon.position.addScaledVector(end.sub(weapon.position), -sunk / drop);
  }
}
