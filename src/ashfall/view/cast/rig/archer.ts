import { Quaternion, Vector3 } from 'three';
import { saturate, smooth } from '../../../art/kit/curves.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { Cloak } from './cloak.ts';
import { type Joint, Z_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Sheath } from './sheath.ts';

/** Metres from the wrist to the middle of the fist, and by which a full draw pulls the string. */
const FIST = 0.09;
const DRAW = 0.72;
/** Radians by which that bends each limb. */
const BEND = 0.26;
/** The elbow stands out from a draw, and from a horn. */
const ELBOW_SPLAY = { easy: -0.55, raised: -2 };
/** In the frame of the head: where a horn meets his lips, and the way that it then points. */
const LIPS = new Vector3(0, 0, 0.34);
const BLAST = new Vector3(0, -0.2, 1).normalize();
const ON_THE_HORN = new Vector3(0, -0.2, 0);

const aim = new Vector3();
const down = new Vector3();
const goal = new Vector3();
const hanging = new Quaternion();
const turn = new Quaternion();

/** Takes the weapon hand a share of the way to holding something at `goal`. */
function reachFor({ arms: [, arm], left }: Puppet, share: number): void {
  if (share <= 0) return;
  const { easy, raised } = ELBOW_SPLAY;
  arm.reach(goal.lerp(arm.end.position, 1 - share), left, easy + (raised - easy) * share);
  arm.end.rotation.copy(arm.lower.rotation);
}

/** A bow in the off hand, which shoots the way that `offBlade` points. */
class Bow implements Trapping {
  private readonly grip: Joint;
  private readonly upper: Joint;
  private readonly lower: Joint;
  private readonly nock: Joint;
  private readonly arrow: Joint;

  constructor(private readonly puppet: Puppet) {
    this.grip = puppet.joint('bow');
    this.upper = puppet.joint('bowUpper');
    this.lower = puppet.joint('bowLower');
    this.nock = puppet.joint('nock');
    this.arrow = puppet.joint('arrow');
  }

  step({ offBlade, bowstring: [held, drawn, nocked] }: Pose): void {
    const { puppet, grip, nock, arrow } = this;
    const angle = offBlade[0] * RADIANS;
    aim.set(0, Math.sin(angle), Math.cos(angle)).applyQuaternion(puppet.frame);
    down.set(0, -Math.cos(angle), Math.sin(angle)).applyQuaternion(puppet.frame);
    puppet.arms[0].end.toWorld(goal.set(0, -FIST, 0), grip.position);
    grip.aim(down, aim);
    this.upper.rest().rotation.multiply(turn.setFromAxisAngle(Z_AXIS, drawn * BEND));
    this.lower.rest().rotation.multiply(turn.invert());
    nock.rest().position.addScaledVector(aim, -drawn * DRAW);
    arrow.position.copy(nock.position);
    arrow.aim(aim, down);
    arrow.scale.setScalar(saturate(nocked));
    goal.copy(nock.position).addScaledVector(aim, -FIST);
    reachFor(puppet, saturate(held));
  }
}

/** It hangs at his hip, and goes to his lips as a flask would. */
class Horn implements Trapping {
  private readonly horn: Joint;

  constructor(private readonly puppet: Puppet) {
    this.horn = puppet.joint('horn');
  }

  step({ flask: [share] }: Pose): void {
    const { horn, puppet } = this;
    const { head } = puppet;
    const raised = smooth(0.2, 1, share);
    hanging.copy(horn.rest().rotation);
    horn.position.lerp(head.toWorld(LIPS, goal), raised);
    horn.aim(aim.copy(BLAST).applyQuaternion(head.rotation), down.set(0, 1, 0).applyQuaternion(head.rotation));
    horn.rotation.slerp(hanging, 1 - raised);
    horn.toWorld(ON_THE_HORN, goal).y -= FIST;
    reachFor(puppet, smooth(0, 0.2, share));
  }
}

/** Their points are a bone, since he strikes with them. */
const antlers = (tip: Joint): Trapping => ({ step: () => tip.rest() });

export const archerTrappings = (puppet: Puppet): Trapping[] => [
  new Bow(puppet),
  new Horn(puppet),
  new Sheath(puppet, { weapon: 'weapon', sheath: 'sheath' }),
  new Cloak(puppet, { lightness: 0.8 }),
  antlers(puppet.joint('antlerTip')),
];
