import type { Point } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import { EVENT, type Run } from '../sim/state.ts';
import { Blended } from './blended.ts';

/** The instant that a frame shows, between the last two ticks. */
export interface Moment {
  blend: number;
  /** Since the level was shown. */
  seconds: number;
  /** Ticks of the cycle that movers follow. */
  cycle: number;
  alive: boolean;
  /** The middle of the runner's feet. */
  feet: Point;
}

/** Remembers the last two ticks of a run. A respawn is a cut: no moment lies between a death and its respawn point. */
export class Timeline {
  private readonly seconds = new Blended();
  private readonly cycle = new Blended();
  private readonly x = new Blended();
  private readonly y = new Blended();
  private readonly moment: Moment = { blend: 1, seconds: 0, cycle: 0, alive: true, feet: { x: 0, y: 0 } };

  constructor(run: Run) {
    this.record(run, true);
  }

  /** The time of the last tick. */
  get now(): number {
    return this.seconds.latest;
  }

  observe(run: Run): void {
    this.seconds.set(this.now + DT, false);
    this.record(run, (run.events & EVENT.respawn) !== 0);
  }

  /** The result is overwritten by the next call. */
  at(blend: number): Readonly<Moment> {
    const { moment } = this;
    moment.blend = blend;
    moment.seconds = this.seconds.at(blend);
    moment.cycle = this.cycle.at(blend);
    moment.feet.x = this.x.at(blend);
    moment.feet.y = this.y.at(blend);
    return moment;
  }

  private record({ runner, cycle, dying }: Run, cut: boolean): void {
    this.cycle.set(cycle, cut);
    this.x.set(runner.x, cut);
    this.y.set(runner.y, cut);
    this.moment.alive = dying === 0;
  }
}
