import { Euler, Quaternion, Vector3 } from 'three';
import { mix, saturate, smooth } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { RobePanel } from './robe.ts';
import { Spring } from './spring.ts';

/** Where the fingers hold the flask, in the hand's frame. */
const IN_HAND = new Vector3(-0.02, -0.17, 0);
/** The share by which the collar grows when he bristles. */
const RUFFLE = 0.3;
/** The share of its size that a folded wing keeps. */
const FOLDED = { length: 0.6, width: 0.3 };

const trailing = new Vector3();
const turn = new Quaternion();
const euler = new Euler();

/** What makes a bird of him: a head that cocks, and a collar that rises. */
class Mannerisms implements Trapping {
  private readonly collar: Joint;

  constructor(private readonly puppet: Puppet) {
    this.collar = puppet.joint('collar');
  }

  step({ cock, bristle }: Pose, { heading }: Footing): void {
    const angle = cock[0] * RADIANS * Math.sin(heading);
    this.puppet.head.rotation.multiply(turn.setFromEuler(euler.set(0, -angle, -angle * 0.7)));
    this.collar.rest().scale.setScalar(1 + bristle[0] * RUFFLE);
  }
}

/** Feathers that would point ahead lie flat along the arm instead, or a raised wing would hide the mask. */
class Wings implements Trapping {
  private readonly joints: Joint[];

  constructor(puppet: Puppet) {
    this.joints = [...puppet.series('wingL'), ...puppet.series('wingR')];
  }

  step(_pose: Pose, { heading }: Footing): void {
    for (const joint of this.joints) {
      trailing.set(0, 0, -1).applyQuaternion(joint.rest().rotation);
      const folded = smooth(0, 0.7, trailing.x * Math.sin(heading));
      joint.scale.set(1, mix(1, FOLDED.length, folded), mix(1, FOLDED.width, folded));
    }
  }
}

/** The flask that he throws. It has no size until he plucks it. */
class HeldFlask implements Trapping {
  private readonly flask: Joint;

  constructor(private readonly puppet: Puppet) {
    this.flask = puppet.joint('flask');
  }

  step({ flask: [share, tilt] }: Pose): void {
    const { flask, puppet } = this;
    puppet.arms[0].end.toWorld(IN_HAND, flask.position);
    flask.turn(puppet.frame, -tilt, 0);
    flask.scale.setScalar(saturate(share));
  }
}

export const cultistTrappings = (puppet: Puppet): Trapping[] => [
  new Mannerisms(puppet),
  new Wings(puppet),
  new HeldFlask(puppet),
  new RobePanel(puppet, 'robeFront', 1),
  new RobePanel(puppet, 'robeBack', -1),
  new Spring(puppet, { bone: 'mantle', tail: [-0.5, -0.1], stiffness: 0.04 }),
  new Spring(puppet, { bone: 'mantleTail', tail: [-0.65, -0.18], stiffness: 0.035 }),
];
