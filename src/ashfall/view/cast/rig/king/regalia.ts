import { Euler, Quaternion, Vector3 } from 'three';
import { bell, curve, saturate } from '../../../../art/kit/curves.ts';
import { hash } from '../../../../art/kit/noise.ts';
import type { Footing } from '../../motion/footing.ts';
import type { Pose } from '../../motion/pose.ts';
import { Hands } from '../hands.ts';
import { type Joint, X_AXIS } from '../joint.ts';
import { LooseBone } from '../loose-bone.ts';
import { Pauldrons } from '../pauldrons.ts';
import type { Puppet, Trapping } from '../puppet.ts';
import { Spring } from '../spring.ts';
import { Mantle } from './mantle.ts';
import { Tress } from './tress.ts';

const TAILS = ['tailLeft', 'tailBack', 'tailRight'];
const HAIR = ['hairL', 'hairC', 'hairR'];
/** The size of the fire in his stove in each phase, and the ticks from one beat of it to the next. */
const FIRE = { sizes: [0.95, 1.55, 0.62], beat: 70 };
/** Metres and radians by which the crown slides over his brow before it falls. */
const SLIP = { by: new Vector3(0, -0.05, 0.1), tilt: 0.45 };
/** Ticks for which a spark keeps its shape. */
const SPARK_LIFE = 9;
/** Metres from his feet to the grip of the sword, where it stands in the floor. */
const STAND = { ahead: 1.25, up: 1.6 };

const place = new Vector3();
const euler = new Euler();
const turn = new Quaternion();

class Heart implements Trapping {
  private readonly joint: Joint;
  private ticks = 0;

  constructor(puppet: Puppet) {
    this.joint = puppet.joint('heart');
  }

  step({ crown, flare }: Pose): void {
    const beat = (this.ticks++ / FIRE.beat) % 1;
    const size = curve(FIRE.sizes, crown[0] / (FIRE.sizes.length - 1)) * (1 + bell(beat - 0.3, 0.12) * 0.12);
    this.joint.rest().scale.setScalar(size * Math.max(0, 1 + flare[0]));
  }
}

/** It crackles in his last phase. `topple` slides it over his brow, and past a half lets it fall. */
class Crown implements Trapping {
  private readonly joint: Joint;
  private readonly loose: LooseBone;
  private readonly sparks: Joint[];
  private ticks = 0;

  constructor(puppet: Puppet) {
    this.joint = puppet.joint('crown');
    this.loose = new LooseBone(this.joint, { bone: 'crown', middle: 0.2, height: 0.18, keel: 1.45 }, 3);
    this.sparks = puppet.series('spark');
  }

  step({ crown, wither, topple: [toppled] }: Pose, footing: Footing): void {
    const { joint } = this;
    const slid = saturate(toppled * 2);
    joint.position.copy(joint.rest().toWorld(place.copy(SLIP.by).multiplyScalar(slid), place));
    joint.rotation.multiply(turn.setFromAxisAngle(X_AXIS, slid * SLIP.tilt));
    this.loose.step(Number(toppled > 0.5), 0, footing);
    this.crackle(saturate(crown[0] - 1) * (1 - wither[0]));
  }

  private crackle(charge: number): void {
    this.ticks++;
    for (let i = 0; i < this.sparks.length; i++) {
      const spark = this.sparks[i];
      const life = Math.floor(this.ticks / SPARK_LIFE + i / this.sparks.length);
      spark
        .rest()
        .rotation.multiply(turn.setFromEuler(euler.set((hash(life, i, 1) - 0.5) * 3, hash(life, i, 2) * 6, 0)));
      spark.scale.setScalar(charge * (0.5 + hash(life, i, 3) * 0.8));
    }
  }
}

/** He has no sheath, so `stow` stands the sword in the floor before him. */
const standingSword = ({ weapon }: Puppet): Trapping => ({
  step({ stow: [stowed] }, { root, heading }) {
    weapon.position.lerp(place.set(Math.sin(heading) * STAND.ahead, STAND.up, -0.25).add(root), saturate(stowed));
    weapon.rotation.slerp(turn.identity(), saturate(stowed));
  },
});

/** All that the Pale King wears. */
export const kingTrappings = (puppet: Puppet): Trapping[] => [
  new Pauldrons(puppet),
  new Hands(puppet),
  standingSword(puppet),
  new Heart(puppet),
  new Crown(puppet),
  new Tress(puppet, { bones: 'beard', side: 1, gale: [3, 6] }),
  ...HAIR.map((bones, i) => new Tress(puppet, { bones, side: -1, gale: [46, 13 + i * 9] })),
  ...TAILS.flatMap((bone) => [
    new Spring(puppet, { bone, tail: [-0.55, 0], stiffness: 0.01 }),
    new Spring(puppet, { bone: `${bone}Hem`, tail: [-0.6, 0], stiffness: 0.005 }),
  ]),
  new Mantle(puppet),
];
