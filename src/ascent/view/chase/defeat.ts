import type { Point } from '../../../core/geometry.ts';
import { clamp, lerp } from '../../../core/maths.ts';
import type { Breakage } from '../paint/breakage.ts';
import { hash } from '../paint/chance.ts';
import { fade, light } from '../paint/colour.ts';
import { smoothstep, TURN } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { GLOW, HOOP, SHAFT, SPARKLE, spot } from '../paint/stamps.ts';
import { AMBER, PALE_AMBER } from '../theme.ts';

/** Seconds after the goal. All of it is over before the banner is. */
const SPEARED = 0.35;
export const BURST = 1.05;
const GONE = 2.3;
/** Where it is speared, from the runner: in view, and under the banner. */
const LAST_LEAP = { aside: 290, up: 90 };
const RAYS = 9;
const EMBERS = 36;

/** The boss makes a last leap, the goal's light spears it, and it cracks, turns to gold and bursts. */
export class Defeat {
  private readonly from: Point;
  private readonly to: Point;
  private readonly goal: Point;

  constructor(
    boss: Point,
    runner: Point,
    readonly at: number,
    /** It writes where the boss is, and how broken. */
    private readonly place: Breakage,
  ) {
    this.from = { x: boss.x, y: boss.y };
    this.goal = { x: runner.x, y: runner.y + 40 };
    this.to = { x: runner.x + (boss.x > runner.x ? 1 : -1) * LAST_LEAP.aside, y: runner.y + LAST_LEAP.up };
  }

  /** `paintBoss` paints it whole, around the origin. */
  paint(pen: Pen, seconds: number, brightness: number, paintBoss: (pen: Pen) => void): void {
    const age = seconds - this.at;
    if (age >= GONE) return;
    const { place } = this;
    const leapt = 1 - (1 - clamp(age / SPEARED, 0, 1)) ** 3;
    const agony = age < BURST ? smoothstep(SPEARED - 0.1, BURST, age) : 0;
    const flown = 1 - (1 - clamp((age - BURST) / (GONE - BURST), 0, 1)) ** 2.5;
    place.x = lerp(this.from.x, this.to.x, leapt) + Math.sin(age * 71) * 7 * agony;
    place.y = lerp(this.from.y, this.to.y, leapt) + Math.cos(age * 59) * 7 * agony;
    place.flown = flown;
    place.gilded = age < BURST ? agony ** 12 * 0.4 : 0.8;
    const start = pen.marks.length;
    paintBoss(pen.push(place.x, place.y));
    pen.pop().marks.breakFrom(start);
    if (age < BURST) this.paintSpears(pen, age, agony);
    else this.paintBurst(pen, flown, brightness);
  }

  private paintSpears(pen: Pen, age: number, agony: number): void {
    const { place, goal } = this;
    const length = Math.hypot(place.x - goal.x, place.y - goal.y) * 2.2 * smoothstep(0.1, SPEARED, age);
    pen.push(goal.x, goal.y).turn(Math.atan2(goal.x - place.x, place.y - goal.y));
    pen.scale(34, length).stamp(SHAFT, AMBER).scale(0.35, 1).stamp(SHAFT, PALE_AMBER).pop();
    for (let i = 0; i < RAYS; i++) {
      pen.push(place.x, place.y).turn(i * 2.4 + age * 0.4);
      pen.scale(16, smoothstep(i / RAYS, (i + 1) / RAYS, agony) * (220 + 160 * hash(i, 5)));
      pen.stamp(SHAFT, PALE_AMBER).pop();
    }
  }

  private paintBurst(pen: Pen, flown: number, brightness: number): void {
    const { place } = this;
    const left = 1 - flown;
    spot(pen, GLOW, place, 620, light(PALE_AMBER, 0.6 * left * left * brightness));
    spot(pen, HOOP, place, 50 + flown * 560, fade(AMBER, left));
    spot(pen, HOOP, place, 30 + flown * 300, fade(PALE_AMBER, left * left));
    for (let i = 0; i < EMBERS; i++) {
      pen.push(place.x, place.y).turn((i / EMBERS) * TURN);
      pen.push(flown * (120 + 400 * hash(i, 6)), 0).scale(Math.sqrt(left) * (8 + 14 * hash(i, 7)));
      pen.stamp(SPARKLE, PALE_AMBER).pop().pop();
    }
  }
}
