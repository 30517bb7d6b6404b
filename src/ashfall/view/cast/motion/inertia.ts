import { AT, type Channels, createChannels, TREADS_AT, widthOf } from './channels.ts';
import { RADIANS, TARGETS, type Target } from './pose.ts';
import type { Take } from './take.ts';

/** Angles that may have gone right round. */
const WRAPPING = [AT.hand, AT.off, AT.blade, AT.offBlade, AT.spin, AT.whirl];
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
  private readonly shown = createChannels();
  private readonly speed = createChannels();
  private readonly offset = createChannels();
  private readonly drift = createChannels();
  private age = 0;
  /** The length of each channel's blend, and of the longest. */
  private readonly ticks = createChannels();
  private longest = 0;

  /** Forgets all motion, and starts from this pose. */
  reset(pose: Channels): void {
    this.longest = 0;
    this.shown.set(pose);
  }

  /** Starts a blend into a take, given its pose on this tick and on the next. It is over within `deadline` ticks. */
  absorb(take: Take, pose: Channels, next: Channels, deadline: number): void {
    const { shown, speed, offset, drift } = this;
    const { burst, jolt = 0 } = take.clip;
    this.age = 0;
    this.unwind(pose);
    for (let i = 0; i < pose.length; i++) {
      offset[i] = shown[i] - pose[i];
      drift[i] = speed[i] - (burst ? 0 : next[i] - pose[i]);
    }
    for (const target of TARGETS) {
      const needed = Math.min(SLOWEST_BLEND, Math.abs(offset[AT[target]]) / (FASTEST[target] ?? Infinity));
      const ticks = Math.min(Math.max(blendTicks(take), needed), LONGEST_BLEND[target] ?? Infinity, deadline);
      this.ticks.fill(ticks, AT[target], AT[target] + widthOf(target));
    }
    this.longest = Math.max(...this.ticks);
    offset[AT.pelvis] += jolt / 2;
    offset[AT.chest] += jolt;
    offset[AT.head] += jolt * 1.5;
    for (const foot of TREADS_AT) {
      // Where a foot is along the ground is left to `Foot`.
      offset[foot] = 0;
      drift.fill(0, foot, foot + 2);
    }
  }

  /** Adds what is left of the old pose. Call once a tick. */
  apply(pose: Channels): void {
    const { shown, speed } = this;
    if (++this.age < this.longest) this.blend(pose);
    for (let i = 0; i < pose.length; i++) speed[i] = pose[i] - shown[i];
    shown.set(pose);
  }

  private blend(pose: Channels): void {
    const { offset, drift, ticks, age } = this;
    for (let i = 0; i < pose.length; i++) {
      const t = Math.min(1, age / ticks[i]);
      const kept = 1 - t * t * (3 - 2 * t);
      const coasted = ticks[i] * t * (1 - t) * (1 - t) * (1 - t);
      pose[i] += offset[i] * kept + drift[i] * coasted;
    }
  }

  /** Chooses the way round for each angle: the shortest, except that a lowered blade stays under the arm. */
  private unwind(pose: Channels): void {
    const { shown } = this;
    // A blade that is swung out past the side can be written two ways.
    if (Math.abs(shown[AT.blade + 1] - pose[AT.blade + 1]) > Math.abs(180 - shown[AT.blade + 1] - pose[AT.blade + 1])) {
      shown[AT.blade] += 180;
      shown[AT.blade + 1] = 180 - shown[AT.blade + 1];
      this.speed[AT.blade + 1] *= -1;
    }
    for (const angle of WRAPPING) shown[angle] -= Math.round((shown[angle] - pose[angle]) / 360) * 360;
    const swing = shown[AT.blade] - pose[AT.blade];
    const passesOverhead = Math.sin((pose[AT.blade] + swing / 2) * RADIANS) > 0.7;
    if (passesOverhead && !isRaised(shown[AT.blade]) && !isRaised(pose[AT.blade]))
      shown[AT.blade] -= Math.sign(swing) * 360;
  }
}
