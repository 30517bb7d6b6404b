import { clamp, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { Blended } from '../blended.ts';

/** Pixels a tick by which the speed may change in one tick. Both axes at once come to just under 2. */
const ACCELERATION = 1.4;
/** Pixels that must be left of the margin after a sudden move: enough to show the whole runner. */
const HEADROOM = 30;

/** A stretch of one axis, in pixels. */
interface Span {
  low: number;
  high: number;
}

/** The most pixels that can be gone in this tick, with room left to brake to a stop within a distance. */
function safeSpeed(distance: number): number {
  if (distance <= 0) return 0;
  const ticks = Math.floor((Math.sqrt(1 + (8 * distance) / ACCELERATION) - 1) / 2);
  return distance / (ticks + 1) + (ACCELERATION * ticks) / 2;
}

/**
 * Moves the middle of the view along one axis. It eases toward an aim, and brakes ahead of whatever would stop it:
 * the aim, the runner nearing the view's edge, and the frame. So it meets none of them with a jolt.
 */
export class Follower {
  readonly position = new Blended();
  /** Pixels a second at which the runner might set off toward the high end at any moment. It keeps room for that. */
  rebound = -Infinity;
  /** The aim with its steps rounded off, so that the view starts as softly as it stops. */
  private goal = 0;
  /** Pixels a tick. */
  private speed = 0;
  /** Where the runner was a tick ago. */
  private runner = 0;
  /** The middles that keep the view inside the frame. */
  private lowest = 0;
  private highest = 0;

  constructor(
    private readonly frame: Span,
    /** Of the view. */
    public size: number,
    /** Seconds by which it trails a steady aim. */
    public lag: number,
    /** Kept between the runner and the edge of the view, as room for a move that the view is slower to start. */
    private readonly margin: number,
  ) {}

  /** How far from the middle the runner may be before the view is pulled after it. */
  get slack(): number {
    return Math.max(0, this.size / 2 - this.margin);
  }

  /** With `cut`, it is there at once. */
  move(aim: number, runner: number, cut: boolean): void {
    const { size } = this;
    const { low, high } = this.frame;
    // A view that cannot fit inside the frame is centred on it.
    this.lowest = Math.min(low + size / 2, (low + high) / 2);
    this.highest = Math.max(high - size / 2, (low + high) / 2);
    if (cut) this.cut(aim, runner);
    else this.follow(aim, runner);
  }

  private cut(aim: number, runner: number): void {
    this.goal = this.fit(clamp(aim, runner - this.slack, runner + this.slack));
    this.speed = 0;
    this.runner = runner;
    this.position.set(this.goal, true);
  }

  private follow(aim: number, runner: number): void {
    const { slack } = this;
    const { latest } = this.position;
    // Each limit overrules those before it.
    const eased = this.easeToward(this.fit(aim));
    const wary = Math.max(eased, this.rebound * DT - safeSpeed(latest + this.size / 2 - HEADROOM - runner));
    const holding = this.brakeWithin(wary, runner - slack, runner + slack, runner - this.runner);
    const framed = this.brakeWithin(holding, this.lowest, this.highest, 0);
    const speed = clamp(framed, this.speed - ACCELERATION, this.speed + ACCELERATION);
    // A jolt is better than a lost runner, should it ever outrun the margin, as it can in a quick rewind.
    const next = this.fit(clamp(latest + speed, runner - this.size / 2, runner + this.size / 2));
    this.speed = next - latest;
    this.runner = runner;
    this.position.set(next, false);
  }

  /** The speed of three equal stages of easing: one for the aim, and two as a spring that just fails to overshoot. */
  private easeToward(aim: number): number {
    const share = DT / (DT + this.lag / 3);
    this.goal = lerp(this.goal, aim, share);
    const gap = this.goal - this.position.latest;
    const sprung = this.speed * (1 - share) ** 2 + gap * share ** 2;
    return gap < 0 ? Math.max(sprung, -safeSpeed(-gap)) : Math.min(sprung, safeSpeed(gap));
  }

  /** The nearest speed from which it can stay between two bounds that move at `drift` pixels a tick. */
  private brakeWithin(speed: number, low: number, high: number, drift: number): number {
    const drifted = this.position.latest + drift;
    return drift + clamp(speed - drift, -safeSpeed(drifted - low), safeSpeed(high - drifted));
  }

  private fit(middle: number): number {
    return clamp(middle, this.lowest, this.highest);
  }
}
