import { saturate, smooth, TAU } from '../../art/kit/curves.ts';
import type { Shortcut } from '../../level/level.ts';
import type { Course } from '../../sim/course.ts';
import type { World } from '../../sim/state.ts';
import { isFlagged } from '../../sim/world/flags.ts';

/** The shares of the knight's `heave` between which the lever comes over, and the grate goes up. */
const PULL = { from: 0.24, to: 0.6 };
const LIFT = { from: 0.3, to: 0.94 };
/** The grate catches on its ratchet so many times. */
const CATCHES = 4;

/** How far one shortcut has opened. It follows the flag, so it is right in a world from any time. */
export class Haul {
  private ticks = 0;
  private readonly length: number;

  constructor(
    readonly gate: Shortcut,
    { movesets }: Course,
    world: World,
  ) {
    this.length = movesets[world.knight.moveset].heave.length;
    this.reset(world);
  }

  /** Takes the world as it is, with nothing seen to move. */
  reset(world: World): void {
    this.ticks = isFlagged(world, this.gate) ? Number.POSITIVE_INFINITY : 0;
  }

  observe(world: World): void {
    this.ticks = isFlagged(world, this.gate) ? this.ticks + 1 : 0;
  }

  get isUnderWay(): boolean {
    return this.ticks > 0 && this.ticks <= this.length;
  }

  get hasArrived(): boolean {
    return this.done(1) >= LIFT.to;
  }

  /** From 0 to 1, as is `lifted`. `blend` runs from the tick before the last to the last. */
  pulled(blend: number): number {
    return smooth(PULL.from, PULL.to, this.done(blend));
  }

  lifted(blend: number): number {
    const t = saturate((this.done(blend) - LIFT.from) / (LIFT.to - LIFT.from));
    return t - (Math.sin(t * TAU * CATCHES) * 0.8) / (TAU * CATCHES);
  }

  /** The share of the knight's `heave` that has gone by. */
  done(blend: number): number {
    return saturate((this.ticks + blend - 1) / this.length);
  }
}
