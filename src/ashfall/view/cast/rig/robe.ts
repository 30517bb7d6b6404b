import { Vector3 } from 'three';
import type { Footing } from '../motion/footing.ts';
import type { Pose } from '../motion/pose.ts';
import type { Joint } from './joint.ts';
import type { Puppet, Trapping } from './puppet.ts';
import { Weight } from './weight.ts';

/** Down to the knee, and on to the hem. The cloth stands off from its bones, so a leg may pass them by `slack` metres. */
const LINKS = [
  { length: 0.5, slack: 0.14 },
  { length: 0.32, slack: 0.18 },
];
/** The share of the way back to hanging straight that it makes up each tick. */
const STIFFNESS = 0.17;

const goal = new Vector3();
const normal = new Vector3();

/** The front or the back of a long robe. It swings, and is pushed out by whichever leg is furthest its way. */
export class RobePanel implements Trapping {
  private readonly joints: Joint[];
  private readonly weights = LINKS.map(() => new Weight());

  /** `way` is 1 for the front and -1 for the back. */
  constructor(
    private readonly puppet: Puppet,
    bones: string,
    private readonly way: number,
  ) {
    this.joints = puppet.series(bones);
  }

  step(_pose: Pose, { floor }: Footing, fresh: boolean): void {
    const { joints, weights, way } = this;
    const { legs, left, frame } = this.puppet;
    for (let i = 0; i < LINKS.length; i++) {
      const { length, slack } = LINKS[i];
      const weight = weights[i];
      const root = joints[i].attach().position;
      goal.set(0, -length, 0).applyQuaternion(frame).add(root);
      if (fresh) weight.place(goal);
      weight.fly(0.1);
      weight.coax(goal, STIFFNESS);
      for (const { upper, lower } of legs) {
        const { position, rotation } = i === 0 ? upper : lower;
        weight.keepClear(
          position,
          normal.set(0, 0, way).applyQuaternion(rotation).projectOnPlane(left).normalize(),
          -slack,
        );
      }
      weight.tether(root, length);
      weight.land(floor, 0.12);
      joints[i].aim(goal.subVectors(weight.position, root).projectOnPlane(left).normalize(), left);
    }
  }
}
