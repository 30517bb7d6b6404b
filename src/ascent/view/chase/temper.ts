import { clamp, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import { type Chased, countdownOf, threatProgress } from '../../sim/chase.ts';
import type { Pursuit } from '../../sim/state.ts';
import { Blended } from '../blended.ts';
import type { Pose } from './boss.ts';

/** The share of the way to its aim that each goes in a tick. */
const EASING = { side: 0.3, tension: 0.25, gape: 0.3, phase: 0.07, fury: 0.08 };
const BITES_A_SECOND = 1.3;

const ease = (value: Blended, aim: number, share: number, cut: boolean): void =>
  value.set(cut ? aim : lerp(value.latest, aim, share), cut);

/** How a boss feels, eased from tick to tick. */
export class Temper {
  private readonly beat = new Blended();
  private readonly side = new Blended();
  private readonly tension = new Blended();
  private readonly gape = new Blended();
  private readonly phase = new Blended();
  /** Rises to 1 once the countdown has run out. */
  readonly fury = new Blended();

  constructor(private readonly course: Chased) {}

  observe(pursuit: Pursuit, roaring: boolean, cut: boolean): void {
    const progress = threatProgress(pursuit, this.course);
    const tension = progress < 1 ? clamp(progress * 1.6, 0, 1) : 0;
    const tempo = 1 + this.fury.latest * 0.6 + (progress >= 1 ? 0.8 : 0);
    this.beat.set(cut ? 0 : this.beat.latest + tempo * DT, cut);
    // The jaws open slowly and snap shut.
    const bite = ((this.beat.latest * BITES_A_SECOND) % 1) * 0.7;
    // Going straight up or down, it keeps the side that it had.
    const upright = !cut && Math.abs(pursuit.headingX) < 0.15;
    ease(this.side, (upright ? this.side.latest : pursuit.headingX) < 0 ? -1 : 1, EASING.side, cut);
    ease(this.tension, tension, EASING.tension, cut);
    ease(this.gape, roaring || progress >= 0 ? 1 : bite, EASING.gape, cut);
    ease(this.phase, pursuit.phase, EASING.phase, cut);
    ease(this.fury, countdownOf(pursuit, this.course) === 0 ? 1 : 0, EASING.fury, cut);
  }

  shape(pose: Pose, blend: number): void {
    pose.beat = this.beat.at(blend);
    pose.side = this.side.at(blend);
    pose.tension = this.tension.at(blend);
    pose.gape = this.gape.at(blend);
    pose.phase = this.phase.at(blend);
  }
}
