// A hop is a few timed presses that lead from rest on one foothold to rest on another.

import type { InputFrame } from '../../core/input.ts';
import { copyRunInto } from '../sim/copy.ts';
import type { Run } from '../sim/state.ts';
import type { Foothold, Footholds } from './footholds.ts';
import { isOver, type Simulator } from './simulator.ts';

/** Buttons that go down and up together, `at` ticks into a hop. One that is down already is pressed afresh. */
export interface Press {
  at: number;
  down: InputFrame;
  up: InputFrame;
}

/** Every hop ends by letting go of this. */
export const EVERYTHING = ~0;

export type Landing = Foothold | 'goal';

/** Ticks after letting go within which a hop must have come to rest. */
const LONGEST_SETTLING = 300;

/** The share of waits that count as openings. */
const OPEN_SHARE = 0.15;

/** A place to set off from, on which hops are tried. */
export class Launch {
  /** Where the last hop played has ended. */
  readonly run: Run;
  /** The run after each tick of standing still. */
  readonly waits: Run[];
  readonly foothold: Foothold | undefined;
  /** The waits after which another mover is about to be at its nearest. */
  readonly openings: number[];

  /**
   * @param walk What leads here from the landing. It is not timed.
   * @param patience Ticks that may be worth waiting; 0 where the moment of setting off makes no difference.
   */
  constructor(
    readonly simulator: Simulator,
    private readonly footholds: Footholds,
    from: Run,
    readonly walk: InputFrame[],
    readonly patience: number,
  ) {
    this.foothold = footholds.under(from);
    this.run = simulator.copy(from);
    this.waits = [simulator.copy(from)];
    while (this.waits.length <= patience && !isOver(this.run) && !simulator.spent) {
      simulator.hold(this.run, 0, 1);
      this.waits.push(simulator.copy(this.run));
    }
    const gaps = this.waits.map((run, wait) => ({ wait, gap: footholds.gapToMover(run, this.foothold) }));
    this.openings = gaps
      .filter(({ gap }) => Number.isFinite(gap))
      .sort((one, other) => one.gap - other.gap)
      .slice(0, patience * OPEN_SHARE)
      .map(({ wait }) => wait);
  }

  get timed(): boolean {
    return this.patience > 0;
  }

  /** Plays presses that are in order, and says where they end. */
  play(presses: readonly Press[], record?: InputFrame[]): Landing | undefined {
    let tick = presses[0].at;
    if (this.timed && tick < 0) return undefined;
    this.begin(this.timed ? tick : 0, record);
    let held = 0;
    for (const { at, down, up } of presses) {
      this.holdUntilPress(held, at - tick, down, record);
      held = (held & ~up) | down;
      tick = at;
    }
    return this.settle(record);
  }

  begin(wait: number, record?: InputFrame[]): void {
    const stored = Math.min(wait, this.waits.length - 1);
    copyRunInto(this.run, this.waits[stored]);
    for (let i = 0; record && i < stored; i++) record.push(0);
    this.simulator.events = 0;
    this.simulator.hold(this.run, 0, wait - stored, record);
  }

  /** What is about to be pressed again is let go for the last tick. */
  holdUntilPress(held: InputFrame, ticks: number, next: InputFrame, record?: InputFrame[]): void {
    if (ticks <= 0) return;
    this.simulator.hold(this.run, held, ticks - 1, record);
    this.simulator.hold(this.run, held & ~next, 1, record);
  }

  settle(record?: InputFrame[]): Landing | undefined {
    const { run } = this;
    for (let i = 0; i < LONGEST_SETTLING && !isOver(run); i++) {
      this.simulator.hold(run, 0, 1, record);
      const foothold = isOver(run) ? undefined : this.footholds.under(run);
      if (foothold) return foothold;
    }
    return run.finished ? 'goal' : undefined;
  }
}

/**
 * The hop with the presses from `first` up to `end` moved in time. Presses of different buttons may pass each other,
 * as a player's fingers can. Undefined if two of the same button would.
 */
export function retimed(presses: readonly Press[], first: number, end: number, by: number): Press[] | undefined {
  const moved = presses.map((press, i) => (i >= first && i < end ? { ...press, at: press.at + by } : press));
  for (let i = 1; i < moved.length; i++) {
    const press = moved[i];
    let place = i;
    for (; place > 0 && moved[place - 1].at >= press.at; place--) {
      const passed = moved[place - 1];
      if ((passed.down | passed.up) & (press.down | press.up)) return undefined;
      moved[place] = passed;
    }
    moved[place] = press;
  }
  return moved;
}

/** The hop that plays these frames and then lets go. */
export function pressesOf(frames: readonly InputFrame[]): Press[] {
  const changes = frames.flatMap((frame, at) => {
    const before = frames[at - 1] ?? 0;
    return frame === before ? [] : [{ at, down: frame & ~before, up: before & ~frame }];
  });
  return [...changes, { at: frames.length, down: 0, up: EVERYTHING }];
}
