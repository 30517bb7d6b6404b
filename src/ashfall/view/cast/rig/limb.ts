import { Vector3 } from 'three';
import type { Joint } from './joint.ts';

/** A limb eases into its last centimetres of reach, or the knee snaps straight. */
export const SOFT_REACH = 0.025;
/** A share of its length. */
const LEAST_REACH = 0.18;

const direction = new Vector3();
const pole = new Vector3();
const hinge = new Vector3();

/** An arm or a leg. */
export class Limb {
  /** Metres when straight. */
  readonly length: number;
  /** Of its last joint in the bind pose: for a leg, from the sole to the ankle. */
  readonly endHeight: number;

  /** `bend` is 1 for a joint that points forward, like a knee, and -1 for an elbow. */
  constructor(
    readonly upper: Joint,
    readonly lower: Joint,
    readonly end: Joint,
    private readonly bend: number,
  ) {
    this.length = lower.offsetLength + end.offsetLength;
    this.endHeight = end.bind.getWorldPosition(direction).y;
  }

  /**
   * Reaches for a goal. The bend is taken from the body's `left`, so it cannot flip as the limb swings overhead, and
   * `splay` turns it that way.
   */
  reach(goal: Vector3, left: Vector3, splay: number): void {
    const { upper, lower, end, bend } = this;
    const root = upper.attach().position;
    const easy = this.length - SOFT_REACH;
    const over = direction.subVectors(goal, root).length() - easy;
    const distance = Math.max(
      LEAST_REACH * this.length,
      easy + (over > 0 ? SOFT_REACH * 0.9 * Math.tanh(over / SOFT_REACH) : over),
    );
    const upperSquared = lower.offsetLength ** 2;
    const along = (upperSquared - end.offsetLength ** 2 + distance ** 2) / (2 * distance);
    const out = Math.sqrt(Math.max(0, upperSquared - along ** 2));

    pole.crossVectors(direction.normalize(), left).multiplyScalar(bend).addScaledVector(left, splay);
    pole.addScaledVector(direction, -pole.dot(direction)).normalize();
    hinge.crossVectors(pole, direction).multiplyScalar(bend);
    lower.position.copy(root).addScaledVector(direction, along).addScaledVector(pole, out);
    end.position.copy(root).addScaledVector(direction, distance);
    upper.aim(direction.subVectors(lower.position, root).normalize(), hinge);
    lower.aim(direction.subVectors(end.position, lower.position).normalize(), hinge);
  }
}
