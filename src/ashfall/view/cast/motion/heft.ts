import type { Fighter } from '../../../sim/state.ts';
import { Accent } from './accent.ts';
import { AT, type Channels } from './channels.ts';
import type { Take } from './take.ts';

/** The share of the way to the present speed that momentum makes up in a tick. A tap of the stick gathers little. */
const GATHERING = 0.06;
/** The spring that loads the knees and the back. */
const LOAD = { push: 0.05, stiffness: 0.035, damping: 0.24 };

/** The simulation starts, stops and turns in a tenth of a second. This makes each of those cost the body something. */
export class Heft {
  private readonly halt = new Accent();
  private readonly pivot = new Accent();
  private facing = 0;
  /** Along the ground, in m/s: at the last tick, and slowly smoothed without its sign. */
  private speed = 0;
  private momentum = 0;
  private load = 0;
  private loadRate = 0;

  reset({ vx, facing }: Fighter): void {
    this.facing = facing;
    this.speed = vx;
    this.momentum = 0;
    this.load = 0;
    this.loadRate = 0;
    this.halt.stop();
    this.pivot.stop();
  }

  /** Starts the accents of a stop and a turn, given the last tick's take and this one's. */
  watch({ action, facing }: Fighter, last: Take, take: Take): void {
    const { halt, pivot } = this;
    if (facing !== this.facing) pivot.start(take.pivot, 1);
    else if (!take.pivot) pivot.cutShort();
    this.facing = facing;
    if (action !== 'idle') halt.cutShort();
    else if (last.clip.gait) halt.start(last.halt, this.momentum / last.clip.gait.pace);
  }

  /** Call once a tick. A change of speed that is `authored` is the clip's to show, and adds no load. */
  apply(pose: Channels, speed: number, authored: boolean): void {
    const push = authored ? 0 : Math.min(1, Math.abs(speed - this.speed));
    this.loadRate += push * LOAD.push - this.load * LOAD.stiffness - this.loadRate * LOAD.damping;
    this.load += this.loadRate;
    this.speed = speed;
    this.momentum += (Math.abs(speed) - this.momentum) * GATHERING;
    pose[AT.hip + 1] -= this.load * 0.08;
    pose[AT.pelvis] += this.load * 9;
    pose[AT.chest] += this.load * 15;
    pose[AT.head] += this.load * 7;
    this.halt.apply(pose);
    this.pivot.apply(pose);
  }
}
