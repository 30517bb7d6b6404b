import { createPose, type Pose, RADIANS, TARGETS, type Target, TREADS } from './pose.ts';
import type { Take } from './take.ts';

/** Targets whose first value is an angle that may have gone right round. */
const WRAPPING = ['hand', 'off', 'blade', 'offBlade', 'spin', 'whirl'] as const;
const DEFAULT_BLEND = 10;
/** Targets that arrive within these ticks however slowly the rest blends. A hovering foot is what reads as floaty. */
const LONGEST_BLEND: Partial<Record<Target, number>> = {
  footL: 7,
  footR: 7,
  pawL: 7,
  pawR: 7,
  hold: 4,
  away: 9,
  stow: 9,
};

/** The most that a target's first value blends in a tick, on average. A long way takes longer, up to `SLOWEST_BLEND`. */
const FASTEST: Partial<Record<Target, number>> = {
  pelvis: 5,
  chest: 6,
  head: 8,
  hand: 13,
  blade: 11,
  offBlade: 18,
  off: 30,
  whirl: 20,
};
const SLOWEST_BLEND = 14;

/** Degrees. A blade on guard is below this range, and one on the shoulder is within it. */
const RAISED = { from: 25, to: 168 };

function isRaised(angle: number): boolean {
  const wound = angle - Math.floor(angle / 360) * 360;
  return wound > RAISED.from && wound < RAISED.to;
}

export const blendTicks = ({ clip }: Take): number => clip.blend ?? DEFAULT_BLEND;

/** Blends without transition clips. Only the new clip plays; the old pose and its speed are an offset that dies away. */
export class Inertia {
  private readonly shown = createPose();
  private readonly speed = createPose();
  private readonly offset = createPose();
  private readonly drift = createPose();
  private age = 0;
  /** The length of each target's blend. */
  private readonly ticks = new Float64Array(TARGETS.length);

  /** Forgets all motion, and starts from this pose. */
  reset(pose: Pose): void {
    this.ticks.fill(0);
    for (const target of TARGETS) {
      pose[target].forEach((value, i) => {
        this.shown[target][i] = value;
      });
    }
  }

  /** Starts a blend into a take, given its pose on this tick and on the next. It is over within `deadline` ticks. */
  absorb(take: Take, pose: Pose, next: Pose, deadline: number): void {
    const { shown, speed, offset, drift } = this;
    const { burst, jolt = 0 } = take.clip;
    this.age = 0;
    this.unwind(pose);
    for (const [index, target] of TARGETS.entries()) {
      for (let i = 0; i < pose[target].length; i++) {
        offset[target][i] = shown[target][i] - pose[target][i];
        drift[target][i] = speed[target][i] - (burst ? 0 : next[target][i] - pose[target][i]);
      }
      const needed = Math.min(SLOWEST_BLEND, Math.abs(offset[target][0]) / (FASTEST[target] ?? Infinity));
      this.ticks[index] = Math.min(Math.max(blendTicks(take), needed), LONGEST_BLEND[target] ?? Infinity, deadline);
    }
    offset.pelvis[0] += jolt / 2;
    offset.chest[0] += jolt;
    offset.head[0] += jolt * 1.5;
    for (const foot of TREADS) {
      // Where a foot is along the ground is left to `Foot`.
      offset[foot][0] = 0;
      drift[foot].fill(0, 0, 2);
    }
  }

  /** Adds what is left of the old pose. Call once a tick. */
  apply(pose: Pose): void {
    const { shown, speed, offset, drift } = this;
    this.age++;
    for (let index = 0; index < TARGETS.length; index++) {
      const target = TARGETS[index];
      const ticks = this.ticks[index];
      const t = Math.min(1, this.age / ticks);
      const kept = 1 - t * t * (3 - 2 * t);
      const coasted = ticks * t * (1 - t) ** 3;
      const values = pose[target];
      for (let i = 0; i < values.length; i++) {
        values[i] += offset[target][i] * kept + drift[target][i] * coasted;
        speed[target][i] = values[i] - shown[target][i];
        shown[target][i] = values[i];
      }
    }
  }

  /** Chooses the way round for each angle: the shortest, except that a lowered blade stays under the arm. */
  private unwind(pose: Pose): void {
    const { shown } = this;
    // A blade that is swung out past the side can be written two ways.
    if (Math.abs(shown.blade[1] - pose.blade[1]) > Math.abs(180 - shown.blade[1] - pose.blade[1])) {
      shown.blade[0] += 180;
      shown.blade[1] = 180 - shown.blade[1];
      this.speed.blade[1] *= -1;
    }
    for (const target of WRAPPING) shown[target][0] -= Math.round((shown[target][0] - pose[target][0]) / 360) * 360;
    const swing = shown.blade[0] - pose.blade[0];
    const passesOverhead = Math.sin((pose.blade[0] + swing / 2) * RADIANS) > 0.7;
    if (passesOverhead && !isRaised(shown.blade[0]) && !isRaised(pose.blade[0]))
      shown.blade[0] -= Math.sign(swing) * 360;
  }
}
