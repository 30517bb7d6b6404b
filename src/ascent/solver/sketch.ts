import { AIR } from '../../core/collision/body.ts';
import { type InputFrame, steering } from '../../core/input.ts';
import { type Chance, pickByWeight, random, randomBetween } from '../../core/random.ts';
import { ACTION } from '../sim/actions.ts';
import { copyRunInto } from '../sim/copy.ts';
import { EVENT, type Run } from '../sim/state.ts';
import { EVERYTHING, type Landing, type Launch, type Press } from './hop.ts';
import { WIDEST_WINDOW } from './report.ts';
import { isOver } from './simulator.ts';

/** A part of a hop: it waits for its moment, and presses something. Hops are random strings of these. */
export interface Gesture {
  /** How often it is chosen, beside the others that fit. */
  weight: number;
  fits(sketch: Sketch): boolean;
  make(sketch: Sketch): void;
}

/** Something that a player would time a press by. */
export type Cue = (run: Run) => boolean;

export const airborne: Cue = ({ runner }) => runner.ground === AIR;
/** Off the ground, or stopped by a wall. */
export const outOfRoad: Cue = ({ runner }) => runner.ground === AIR || runner.vx === 0;
export const running = (sketch: Sketch): boolean => !airborne(sketch.run) && sketch.steering !== 0;
export const flying = (sketch: Sketch): boolean => airborne(sketch.run) && sketch.steering !== 0;
const landed: Cue = ({ events }) => (events & EVENT.land) !== 0;

/** Ticks to look ahead for a cue. Further where there is no stopping, as on a bridge that crumbles. */
const FORESIGHT = { usual: 100, hurried: 900 };
/** Ticks that a hop commonly takes. */
const DURATION = { least: 20, most: 130 };
/** The weight of ending the hop, beside those of the gestures that fit. */
const ENDING = { weight: 3 };

/** Makes up hops at random, playing each as it goes, so that presses can be aimed at edges and walls. */
export class Sketch {
  readonly run: Run;
  presses: Press[] = [];
  /** The run at the last cue waited for. */
  readonly foreseen: Run;
  private readonly foresight: number;
  private held: InputFrame = 0;
  private tick = 0;
  /** Ticks waited and not yet played. */
  private pending = 0;

  constructor(
    readonly launch: Launch,
    private readonly chance: Chance,
  ) {
    this.run = launch.run;
    this.foresight = launch.foothold?.brief === false ? FORESIGHT.usual : FORESIGHT.hurried;
    this.foreseen = launch.simulator.copy(launch.run);
  }

  /**
   * Makes a new hop, and says where it ends. Its presses are then in `presses`.
   * @param moment The tick of the level at about which to land, if not any.
   */
  draw(gestures: readonly Gesture[], moment?: number): Landing | undefined {
    const { launch } = this;
    this.presses = [];
    this.held = 0;
    this.pending = 0;
    this.tick = launch.timed ? this.chooseWait(moment) : 0;
    launch.begin(this.tick);
    for (let gesture = this.choose(gestures); gesture; gesture = this.choose(gestures)) gesture.make(this);
    if (this.run.dying > 0) return undefined;
    if (this.sometimes(0.5) || !this.waitFor(landed, -20, 12)) this.wait(1, this.sometimes(0.1) ? 240 : 60);
    this.press(0, EVERYTHING);
    return launch.settle();
  }

  /** -1, 0 or 1: the way that is being held. */
  get steering(): number {
    return steering(this.held);
  }

  between(low: number, high: number): number {
    return randomBetween(this.chance, low, high);
  }

  sometimes(share: number): boolean {
    return random(this.chance) < share;
  }

  /** The first press needs no wait: the launch has made it. */
  wait(low: number, high: number): void {
    if (this.presses.length > 0) this.pending = this.between(low, high);
  }

  /** Waits until a cue or a death, give or take some ticks. False, and no wait, if neither comes. */
  waitFor(cue: Cue, early: number, late: number): boolean {
    const { foreseen } = this;
    if (this.presses.length === 0) return false;
    copyRunInto(foreseen, this.run);
    for (let ticks = 1; ticks <= this.foresight; ticks++) {
      this.launch.simulator.hold(foreseen, this.held, 1);
      if (!cue(foreseen) && !isOver(foreseen)) continue;
      this.pending = Math.max(0, ticks + this.between(early, late));
      return true;
    }
    return false;
  }

  /** Waits until the runner has been in the air for a while. */
  waitAloft(longest: number): boolean {
    return this.waitFor(airborne, 0, longest);
  }

  press(down: InputFrame, up: InputFrame = 0): void {
    this.launch.holdUntilPress(this.held, this.pending, down);
    this.presses.push({ at: this.tick + this.pending, down, up });
    this.held = (this.held & ~up) | down;
    this.launch.simulator.hold(this.run, this.held, 1);
    this.tick += this.pending + 1;
    this.pending = 0;
  }

  /** Presses one way, -1 or 1, in place of the other, along with any other buttons. */
  steer(side: number, others: InputFrame = 0): void {
    const [toward, away] = side < 0 ? [ACTION.left, ACTION.right] : [ACTION.right, ACTION.left];
    this.press(toward | others, away);
  }

  private chooseWait(moment: number | undefined): number {
    const { patience, waits, openings } = this.launch;
    if (moment !== undefined) return Math.max(0, moment - waits[0].tick - this.between(DURATION.least, DURATION.most));
    if (openings.length > 0 && this.sometimes(0.5)) return openings[this.between(0, openings.length - 1)];
    return this.between(WIDEST_WINDOW / 2, patience);
  }

  private choose(gestures: readonly Gesture[]): Gesture | undefined {
    if (isOver(this.run)) return undefined;
    const choice = pickByWeight<Gesture | typeof ENDING>(this.chance, [
      ENDING,
      ...gestures.filter((gesture) => gesture.fits(this)),
    ]);
    return choice && 'make' in choice ? choice : undefined;
  }
}
