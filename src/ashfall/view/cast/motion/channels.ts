import { createPose, FEET, PAWS, type Pose, TARGETS, type Target, TREADS } from './pose.ts';

/** A pose as one row of numbers, which is how clips are sampled, blended and added: each in a single loop. */
export type Channels = Float64Array;

const BLANK = createPose();

export const widthOf = (target: Target): number => BLANK[target].length;

const widthOfAll = (targets: readonly Target[]): number => targets.reduce((sum, target) => sum + widthOf(target), 0);

/** The first channel of each target. */
export const AT = Object.fromEntries(TARGETS.map((target, i) => [target, widthOfAll(TARGETS.slice(0, i))])) as Record<
  Target,
  number
>;

export const FEET_AT = FEET.map((foot) => AT[foot]);
export const PAWS_AT = PAWS.map((paw) => AT[paw]);
export const TREADS_AT = TREADS.map((tread) => AT[tread]);

const CHANNEL_COUNT = widthOfAll(TARGETS);

export const createChannels = (): Channels => new Float64Array(CHANNEL_COUNT);

/** Gives channels their names again, for the solvers. */
export class PoseReader {
  readonly pose: Pose = createPose();
  private readonly targets: number[][] = TARGETS.map((target) => this.pose[target]);

  read(channels: Channels): void {
    const { targets } = this;
    let channel = 0;
    for (let target = 0; target < targets.length; target++) {
      const values = targets[target];
      for (let i = 0; i < values.length; i++) values[i] = channels[channel++];
    }
  }
}
