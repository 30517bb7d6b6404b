import type banks from '../../../content/ashfall/sound/effects.json';
import { clearAbove, clearAcross } from '../../core/collision/probe.ts';
import type { Point } from '../../core/geometry.ts';
import type { Cue, Mixer } from '../../shell/sound/mixer.ts';
import type { Course } from '../sim/course.ts';
import type { World } from '../sim/state.ts';
import { type Ground, groundsOf } from './ground.ts';

export type Sound = keyof typeof banks;

/** Metres: twice as far as the screen shows to either side. */
export const EARSHOT = 18;

/** Metres over the feet. A wall lower than this hides no sound. */
const EARS = 1.5;

/** A level that is being listened to. */
export class Stage {
  readonly groundUnder: Ground;

  constructor(
    private readonly mixer: Mixer,
    /** A replay goes from one world to the next. */
    public world: World,
    readonly course: Course,
  ) {
    this.groundUnder = groundsOf(course);
  }

  isInEarshot({ x, y }: Point): boolean {
    const { knight } = this.world;
    return Math.abs(x - knight.x) < EARSHOT && Math.abs(y - knight.y) < EARSHOT;
  }

  play(sound: Sound, at: Point = this.world.knight, cue?: Cue): void {
    this.mixer.play(sound, { ...cue, at, walled: this.isInEarshot(at) && this.isWalled(at) });
  }

  /** The way to the knight runs level at the higher of the two, and straight down to the lower. */
  private isWalled(at: Point): boolean {
    const { knight } = this.world;
    const { terrain } = this.course;
    if (at === knight) return false;
    const [low, high] = at.y < knight.y ? [at, knight] : [knight, at];
    return (
      !clearAcross(terrain, high.x, low.x, high.y + EARS) || !clearAbove(terrain, low.x, low.y + EARS, high.y + EARS)
    );
  }
}
