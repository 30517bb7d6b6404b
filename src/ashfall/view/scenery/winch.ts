import { type Mover, type Trip, tripProgress } from '../../../core/collision/mover.ts';
import { LENGTH_OF_CHAIN, lanternOf, RIG, sheaveOf } from '../../art/scenery/fixtures/lift-rig.ts';
import type { Overview } from '../../art/scenery/overview.ts';
import { Prop } from './prop.ts';

/** Links lie on two planes by turns, so a chain looks the same when it is moved by this many metres. */
const REPEAT = 2 * RIG.pitch;

/** All of a lift that moves: its cage and lantern, its chains, and the wheels that take them up. */
export class Winch {
  readonly props: Prop[];
  private readonly cage: Prop;
  private readonly wheels: Prop[];
  private readonly lengths: Prop[];
  private readonly sheave;
  private readonly lanternHeight: number;
  /** As last arranged. */
  private floor: number | undefined;

  constructor(
    private readonly lift: Mover,
    private readonly parts: Overview['lifts'][number],
  ) {
    const x = (lift.left + lift.right) / 2;
    const length = Math.ceil((Math.abs(lift.dy) + RIG.axle - RIG.ridge) / LENGTH_OF_CHAIN);
    this.sheave = sheaveOf(lift);
    this.lanternHeight = lanternOf(lift).y;
    this.cage = new Prop(parts.cage);
    this.lengths = Array.from({ length }, () => new Prop(parts.chains));
    this.wheels = [-1, 1].map((side) => {
      const wheel = new Prop(parts.wheel);
      wheel.position.set(x + side * this.sheave.radius, this.sheave.y, RIG.z);
      return wheel;
    });
    for (const prop of [this.cage, ...this.lengths]) prop.position.x = x;
    this.props = [this.cage, ...this.wheels, ...this.lengths];
  }

  /** `cycle` is in ticks, and may be fractional. */
  arrange(trip: Trip, cycle: number): void {
    const { lift, sheave, lengths, wheels } = this;
    const floor = lift.top + lift.dy * tripProgress(trip, cycle);
    if (floor === this.floor) return;
    this.floor = floor;
    this.cage.position.y = floor;
    this.parts.lamp.place[1] = floor + this.lanternHeight;
    wheels[0].rotation.z = -floor / sheave.radius;
    wheels[1].rotation.z = floor / sheave.radius;
    for (let i = 0; i < lengths.length; i++) {
      const foot = floor + RIG.ridge + i * LENGTH_OF_CHAIN;
      // The last length slides back over the one before, link on link, so as to end at the wheel.
      const excess = Math.max(0, foot + LENGTH_OF_CHAIN - sheave.y);
      lengths[i].position.y = foot - Math.round(excess / REPEAT) * REPEAT;
      lengths[i].visible = foot < sheave.y;
    }
    for (const prop of this.props) prop.place();
  }
}
