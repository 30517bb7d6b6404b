import { Euler, Quaternion } from 'three';
import { saturate } from '../../../art/kit/curves.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { Fronds } from './fronds.ts';
import { type Joint, X_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** Degrees by which each bone of a wing turns as it folds: the upper arm, the forearm, and the fingers. */
const FOLD = [-34, 46, -128, -102, -76, -50];
/** Degrees by which one wing leads the other, so that both show from the side. */
const STAGGER = 7;
/** Each bone bends against the beat by this share of how far a slower wing would trail. */
const GIVE = { share: 0.28, quickness: 0.2 };
/** Degrees by which each link of the tail curls up, at rest and for a whole `bristle`. */
const CURL = { rest: [-44, 8, 26, 34, 36], raised: [40, 10, -6, -8, -10] };

const turn = new Quaternion();
const euler = new Euler();

/** One bat's wing. `side` is 1 for the left and -1 for the right. */
class Wing implements Trapping {
  private readonly bones: Joint[];
  private readonly tip: Joint;
  private trailing = 0;

  constructor(
    private readonly puppet: Puppet,
    private readonly side: number,
  ) {
    const suffix = side > 0 ? 'L' : 'R';
    this.bones = puppet.series(`wing${suffix}`);
    this.tip = puppet.joint(`wingTip${suffix}`);
  }

  step({ wings: [spread, sweep, beat] }: Pose, _footing: unknown, fresh: boolean): void {
    const { bones, side } = this;
    this.trailing += (beat - this.trailing) * (fresh ? 1 : GIVE.quickness);
    const give = (beat - this.trailing) * GIVE.share * side;
    for (let i = 0; i < bones.length; i++) {
      const { rotation, bind } = bones[i].rest();
      if (i === 0) {
        euler.set((sweep + side * STAGGER) * RADIANS, 0, -side * beat * RADIANS, 'ZYX');
        rotation.setFromEuler(euler).premultiply(this.puppet.frame).multiply(bind.quaternion);
      }
      rotation.multiply(
        turn.setFromEuler(euler.set(FOLD[i] * (1 - spread) * RADIANS, 0, i > 0 ? give * RADIANS : 0, 'XYZ')),
      );
    }
    this.tip.rest();
  }
}

/** Opens the jaw, and kindles the ore in the throat and the eyes. */
class Maw implements Trapping {
  private readonly jaw: Joint;
  private readonly throat: Joint;
  private readonly eyes: Joint;

  constructor(puppet: Puppet) {
    this.jaw = puppet.joint('jaw');
    this.throat = puppet.joint('throat');
    this.eyes = puppet.joint('eyes');
  }

  step({ jaw: [gape], flare: [flare] }: Pose): void {
    this.jaw.rest().rotation.multiply(turn.setFromAxisAngle(X_AXIS, gape * RADIANS));
    this.throat.rest().scale.setScalar(Math.max(0.01, 1 + flare));
    this.eyes.rest().scale.setScalar(Math.max(0.01, saturate(1 + flare)));
  }
}

export const gargoyleTrappings = (puppet: Puppet): Trapping[] => [
  new Wing(puppet, 1),
  new Wing(puppet, -1),
  new Maw(puppet),
  new Fronds(puppet, {
    bones: 'tail',
    links: CURL.rest.length,
    // It leaves the hips at the same slant however they lean.
    bend: ({ bristle, pelvis }, link) =>
      CURL.rest[link] + CURL.raised[link] * bristle[0] - (link === 0 ? pelvis[0] - 16 : 0),
    sway: ({ flare }) => 9 * saturate(1 + flare[0]),
  }),
];
