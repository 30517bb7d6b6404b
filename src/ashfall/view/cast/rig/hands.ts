import { Quaternion } from 'three';
import { approach } from '../../../../core/maths.ts';
import { saturate } from '../../../art/kit/curves.ts';
import type { Footing } from '../motion/footing.ts';
import { type Pose, slungShare } from '../motion/pose.ts';
import { type Joint, Z_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

/** Radians by which each knuckle of an empty hand unbends from the fist, and the share of that gained in a tick. */
const UNCURL = 0.85;
const QUICKNESS = 0.2;

const turn = new Quaternion();

/** The knight's fingers, which open when they hold nothing. */
export class Hands implements Trapping {
  private readonly fingers: Joint[][];

  private readonly open = [0, 0];

  constructor(private readonly puppet: Puppet) {
    this.fingers = [puppet.series('fingersL'), puppet.series('fingersR')];
  }

  step(pose: Pose, _footing: Footing, fresh: boolean): void {
    const unarmed = Math.max(pose.stow[0], Number(pose.drop[0] > 0.5));
    const offEmpty = this.puppet.weapons.length > 1 ? unarmed : slungShare(pose) * (1 - pose.grip[0] * (1 - unarmed));
    // On a ladder both hands hold rungs.
    const free = 1 - pose.away[0];
    this.curl(0, offEmpty * (1 - pose.flask[0]) * free, fresh);
    this.curl(1, unarmed * free, fresh);
  }

  private curl(side: number, open: number, fresh: boolean): void {
    this.open[side] = approach(this.open[side], saturate(open), fresh ? 1 : QUICKNESS);
    turn.setFromAxisAngle(Z_AXIS, this.open[side] * UNCURL * (side === 0 ? 1 : -1));
    for (const knuckle of this.fingers[side]) knuckle.rest().rotation.multiply(turn);
  }
}
