import { Vector3 } from 'three';
import { DOOR } from '../../../art/bodies/areas/village/warden/measures.ts';
import { smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import { Pauldrons } from './pauldrons.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';

/** From the wrist to the door's middle, in the door's frame. */
const HANDLE = new Vector3(0, -0.2, 0.15);
/** Between these degrees ajar the handle slips from its grasp, and it holds on this many metres nearer the top. */
const SLIP = { from: 100, to: 140, by: 0.5 };

const point = new Vector3();

/** The Warden's shield. It stands upright whatever the arm does, and rests on the floor rather than enter it. */
class Door implements Trapping {
  private readonly joint: Joint;

  constructor(private readonly puppet: Puppet) {
    this.joint = puppet.joint('shield');
  }

  step({ shield, ajar }: Pose, { heading, floor }: Footing): void {
    const { joint, puppet } = this;
    const [towardsCamera, tilt] = shield;
    joint.turn(puppet.frame, -tilt, towardsCamera * Math.sin(heading) - ajar[0]);
    joint.position.copy(HANDLE).y -= smooth(SLIP.from, SLIP.to, ajar[0]) * SLIP.by;
    joint.position.applyQuaternion(joint.rotation).add(puppet.arms[0].end.position);
    if (!floor.found) return;
    for (let side = -1; side <= 1; side += 2) {
      joint.toWorld(point.set(side * DOOR.halfWidth, -DOOR.halfHeight, 0), point);
      joint.position.y += Math.max(0, floor.under(point.x) - point.y);
    }
  }
}

export const wardenTrappings = (puppet: Puppet): Trapping[] => [
  new Door(puppet),
  new Pauldrons(puppet),
  new Spring(puppet, { bone: 'tails', tail: [-0.7, -0.2], stiffness: 0.05 }),
  new Spring(puppet, { bone: 'keyRing', tail: [-0.16, -0.07], stiffness: 0.06 }),
  new Spring(puppet, { bone: 'keys', tail: [-0.26, -0.1], stiffness: 0.02 }),
];
