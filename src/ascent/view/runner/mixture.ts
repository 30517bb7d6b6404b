import type { Point } from '../../../core/geometry.ts';
import { GAITS } from './gaits.ts';
import { HELD_STANCES, type Stance } from './stances.ts';

export type StanceName = keyof typeof HELD_STANCES | keyof typeof GAITS;

/** A share this small moves no joint by a hundredth of a pixel. */
const NEGLIGIBLE = 1e-4;

class Part {
  share = 0;
  wanted = 0;
  present = false;

  constructor(
    readonly stance: Stance,
    readonly gait?: (typeof GAITS)[keyof typeof GAITS],
  ) {}
}

/** The share that each stance has in a pose. They add up to 1, and only the few that have any are worked on. */
export class Mixture {
  readonly parts = Object.fromEntries([
    ...Object.entries(HELD_STANCES).map(([name, stance]) => [name, new Part(stance)]),
    ...Object.entries(GAITS).map(([name, gait]) => [name, new Part(structuredClone(HELD_STANCES.stand), gait)]),
  ]) as Record<StanceName, Part>;
  private readonly present: Part[] = [];

  /** All of it is the one stance, at once. */
  become(part: Part): void {
    this.wantNothing();
    this.want(part, 1);
    this.approach(1);
  }

  wantNothing(): void {
    for (let i = 0; i < this.present.length; i++) this.present[i].wanted = 0;
  }

  want(part: Part, share: number): void {
    part.wanted = share;
    if (part.present || share === 0) return;
    part.present = true;
    this.present.push(part);
  }

  /** Goes a share of the way to what is wanted. */
  approach(way: number): void {
    const { present } = this;
    for (let i = present.length - 1; i >= 0; i--) {
      const part = present[i];
      part.share += (part.wanted - part.share) * way;
      if (part.wanted > 0 || part.share > NEGLIGIBLE) continue;
      part.share = 0;
      part.present = false;
      present.splice(i, 1);
    }
  }

  /** Writes the joints that stances have. */
  pose(joints: Point[], strides: number, seconds: number): void {
    for (let i = 0; i < this.present.length; i++) {
      const { stance, gait, share } = this.present[i];
      gait?.(stance, strides, seconds);
      for (let joint = 0; joint < stance.length; joint++) {
        const point = joints[joint];
        point.x = (i > 0 ? point.x : 0) + stance[joint][0] * share;
        point.y = (i > 0 ? point.y : 0) + stance[joint][1] * share;
      }
    }
  }
}
