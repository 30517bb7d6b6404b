import { Quaternion, Vector3 } from 'three';
import { mix } from '../../../art/kit/curves.ts';
import { type Pose, RADIANS } from '../motion/pose.ts';
import { type Joint, X_AXIS } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';

interface FrondsOptions {
  /** The series of bones, frond after frond. */
  bones: string;
  links: number;
  /** Degrees by which a link turns from its bind pose, towards its outer side. */
  bend(pose: Pose, link: number, frond: number): number;
  scale?(pose: Pose): number;
  /** Degrees to either side of a slow wave that runs out along each frond. */
  sway(pose: Pose): number;
}

/** The wave, in radians: for each tick, from link to link, and from frond to frond. */
const WAVE = { tick: 0.045, link: -1.1, frond: 2.4 };
/** Each link after the first follows its goal on a spring, so that a frond whips and settles. */
const SPRING = { stiffness: 0.09, damping: 0.26 };

const offset = new Vector3();
const turn = new Quaternion();

/** Chains of bones that each curl in one plane, and may grow: leaves, roots, sepals or fingers. */
export class Fronds implements Trapping {
  private readonly links: { joint: Joint; angle: number; speed: number }[];
  private ticks = 0;

  constructor(
    puppet: Puppet,
    private readonly options: FrondsOptions,
  ) {
    this.links = puppet.series(options.bones).map((joint) => ({ joint, angle: 0, speed: 0 }));
  }

  step(pose: Pose, _footing: unknown, fresh: boolean): void {
    const { options } = this;
    const scale = options.scale?.(pose) ?? 1;
    const sway = options.sway(pose);
    this.ticks++;
    for (let i = 0; i < this.links.length; i++) {
      const own = this.links[i];
      const { joint } = own;
      const link = i % options.links;
      const frond = Math.floor(i / options.links);
      const wave = Math.sin(this.ticks * WAVE.tick + link * WAVE.link + frond * WAVE.frond);
      const goal = options.bend(pose, link, frond) + wave * sway;
      if (fresh || link === 0) own.angle = goal;
      own.speed = fresh ? 0 : own.speed * (1 - SPRING.damping) + (goal - own.angle) * SPRING.stiffness;
      own.angle += own.speed;
      joint.rest().rotation.multiply(turn.setFromAxisAngle(X_AXIS, own.angle * RADIANS));
      joint.scale.setScalar(scale);
      if (link > 0) joint.parent?.toWorld(offset.copy(joint.bind.position).multiplyScalar(scale), joint.position);
    }
  }
}

/** `hand` is 0 for the main one. A claw of 1 spreads its fingers, and one of -1 makes a fist. */
export const fingers = (puppet: Puppet, bones: string, hand: number) =>
  new Fronds(puppet, {
    bones,
    links: 2,
    bend: ({ claw }, link, finger) => {
      const fist = Math.max(0, -claw[hand]);
      return link === 0 ? (finger - 2) * (12 + claw[hand] * mix(13, 7, fist)) - 10 + fist * 40 : 14 + fist * 100;
    },
    sway: () => 5,
  });
