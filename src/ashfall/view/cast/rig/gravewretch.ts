import { Euler, Quaternion, Vector3 } from 'three';
import { smooth } from '../../../art/kit/curves.ts';
import { hash } from '../../../art/kit/noise.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { Forelegs } from './forelegs.ts';
import { type Joint, X_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Spring } from './spring.ts';

/** The degrees of gape between which the jaw leaves its sockets, and how far it then slips, in the head's frame. */
const UNHINGED = { from: 30, to: 75, slip: new Vector3(0, -0.05, 0.02) };

const STRINGS = ['bonesThroat', 'bonesL', 'bonesR'];
/** Radians by which a string of bones is flung to and fro, and the radians of that swing that pass in a tick. */
const SHAKE = { swing: 0.7, rate: 1.5 };

const turn = new Quaternion();
const euler = new Euler();
const slip = new Vector3();

class Jaw implements Trapping {
  private readonly jaw: Joint;

  constructor(private readonly puppet: Puppet) {
    this.jaw = puppet.joint('jaw');
  }

  step({ jaw: [gape] }: Pose): void {
    const { position, rotation } = this.jaw.rest();
    slip.copy(UNHINGED.slip).applyQuaternion(this.puppet.head.rotation);
    position.addScaledVector(slip, smooth(UNHINGED.from, UNHINGED.to, gape));
    rotation.multiply(turn.setFromAxisAngle(X_AXIS, gape * RADIANS));
  }
}

/** Shakes the strings of bones, once they have swung. */
class Rattle implements Trapping {
  private readonly strings: Joint[];
  private tick = 0;

  constructor(puppet: Puppet) {
    this.strings = STRINGS.map((bone) => puppet.joint(bone));
  }

  step({ bristle: [share] }: Pose): void {
    this.tick++;
    for (let i = 0; i < this.strings.length; i++) {
      const swing = Math.sin(this.tick * SHAKE.rate + i * 2) * SHAKE.swing * share;
      this.strings[i].rotation.multiply(turn.setFromEuler(euler.set(swing, (hash(this.tick, i) - 0.5) * share, 0)));
    }
  }
}

export const gravewretchTrappings = (puppet: Puppet): Trapping[] => [
  new Forelegs(puppet),
  new Jaw(puppet),
  new Spring(puppet, { bone: 'sheet', tail: [-0.42, -0.14], stiffness: 0.008 }),
  new Spring(puppet, { bone: 'rag', tail: [-0.34, 0], stiffness: 0.004 }),
  ...STRINGS.map((bone) => new Spring(puppet, { bone, tail: [-0.22, 0], stiffness: 0 })),
  new Rattle(puppet),
];
