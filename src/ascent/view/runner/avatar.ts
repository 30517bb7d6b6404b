import type { Point } from '../../../core/geometry.ts';
import { approach, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import { Blended, BlendedPoints } from '../blended.ts';
import type { Moment } from '../moment.ts';
import { fade, hex, mix, shade, WHITE } from '../paint/colour.ts';
import { smoothstep } from '../paint/curves.ts';
import type { Pen } from '../paint/pen.ts';
import { stroke } from '../paint/shapes.ts';
import { DOT, GLOW, spot } from '../paint/stamps.ts';
import { ENTRY_SECONDS, entranceOf } from '../pieces/goal.ts';
import { ICE, INK } from '../theme.ts';
import { Animator } from './animator.ts';
import { type Costume, paintFigure, paintOutline } from './figure.ts';
import { Gear } from './gear.ts';
import type { Outfit } from './outfits.ts';
import { Rope } from './rope.ts';
import { feelAir, ScarfTail, type Surroundings } from './scarf.ts';
import { FIGURE_HEIGHT, JOINT, JOINT_COUNT, MIDRIFF } from './stances.ts';
import { Trail } from './trail.ts';

/** Sets the figure off from the sky. */
const HALO = { ready: fade(hex(0x16556d), 0.5), spent: fade(hex(0x140c38), 0.75) };

/** The runner as it is seen: figure, scarf, gear and dash trail. */
export class Avatar {
  readonly animator: Animator;
  readonly trail = new Trail();
  private readonly tails = [new ScarfTail(7, 1.5), new ScarfTail(10, 1)];
  private readonly joints = new BlendedPoints(JOINT_COUNT);
  private readonly look = new Blended();
  private readonly stretch = new Blended();
  private readonly tilt = new Blended();
  private readonly gear: Gear;
  private readonly rope: Rope;
  private readonly lastFeet = { x: 0, y: 0 };
  private readonly neck = { x: 0, y: 0 };
  private readonly air: Surroundings = { floor: 0, wind: { x: 0, y: 0 }, weightless: false };
  private readonly costume: Costume = { suit: ICE, accent: ICE };
  /** Each from 0 to 1. */
  private spent = 0;
  private flash = 0;
  private entry?: { at: number; to: Point };
  /** The figure is drawn for a body of the usual height, and scaled to this one. */
  private readonly size: number;

  constructor(
    private readonly course: Course,
    run: Run,
  ) {
    this.size = course.rules.body.height / FIGURE_HEIGHT;
    this.animator = new Animator(course);
    this.gear = new Gear(course);
    this.rope = new Rope(course.level.anchors);
    this.reset(run, 0);
  }

  /** `brightness` scales any flash. */
  observe(run: Run, now: number, brightness: number): void {
    const { runner, events } = run;
    if (events & EVENT.respawn) {
      this.reset(run, now);
      this.animator.jolt(-0.2);
      this.flash = brightness;
      return;
    }
    if (run.dying > 0) return;
    if (events & EVENT.goal) {
      this.entry = {
        at: now,
        to: entranceOf(this.course.level.goals, { x: runner.x, y: runner.y + runner.height / 2 }),
      };
    }
    const dashing = runner.dashing > 0 || (events & EVENT.dash) !== 0;
    this.animator.step(run, now);
    if (dashing) this.trail.leave(this.lastFeet, this.animator, now - DT);
    this.flash = dashing ? brightness : Math.max(0, this.flash - 0.14);
    this.spent = approach(this.spent, runner.dashReady || dashing ? 0 : 1, 0.34);
    this.record(run, false);
    feelAir(this.air, run, this.course);
    for (const tail of this.tails) tail.step(this.neck, this.animator.look, this.air);
  }

  paint(pen: Pen, moment: Moment, outfit: Outfit): void {
    const { alive, blend, feet, seconds } = moment;
    this.trail.paint(pen, seconds, outfit.trail);
    const entered = this.entry ? (seconds - this.entry.at) / ENTRY_SECONDS : 0;
    if (!alive || entered >= 1) return;
    this.dress(outfit, Math.max(this.flash, smoothstep(0.3, 0.9, entered)));

    // Going into the goal, it drifts to the entrance and dwindles about its middle.
    const drawnIn = smoothstep(0, 0.7, entered);
    const middle = feet.y + MIDRIFF * this.size;
    pen.push(lerp(feet.x, this.entry?.to.x ?? 0, drawnIn), lerp(middle, this.entry?.to.y ?? 0, drawnIn));
    pen.scale(1 - smoothstep(0.55, 1, entered));
    pen
      .push(0, 0)
      .scale(56)
      .stamp(GLOW, mix(HALO.ready, HALO.spent, this.spent))
      .pop();
    this.paintScarf(pen.push(-feet.x, -middle), blend);
    this.paintBody(pen.pop().push(0, feet.y - middle), moment, outfit);
    pen.pop().pop();
  }

  private dress({ suit, ready, spent }: Outfit, flash: number): void {
    const accent = mix(ready, spent, this.spent);
    this.costume.accent = mix(accent, WHITE, flash * 0.45);
    this.costume.suit = mix(mix(suit, accent, lerp(0.16, 0.26, this.spent)), WHITE, flash);
  }

  private paintScarf(pen: Pen, blend: number): void {
    // A spent scarf is dark, and would be lost on a dark sky without a pale hem.
    const hem = mix(INK, this.costume.suit, this.spent);
    for (let i = 0; i < this.tails.length; i++) {
      const cloth = this.tails[i].shape.at(blend);
      const colour = shade(this.costume.accent, 0.72 + 0.28 * i);
      const tip = cloth[cloth.length - 1];
      stroke(pen, cloth, hem, 6.5 + i, 5 + i);
      spot(pen, DOT, tip, (5 + i) / 2, hem);
      stroke(pen, cloth, colour, 4 + i, 2.6 + i);
      spot(pen, DOT, tip, (2.6 + i) / 2, colour);
    }
  }

  private paintBody(pen: Pen, moment: Moment, { ready }: Outfit): void {
    const { blend } = moment;
    const joints = this.joints.at(blend);
    const pose = { joints, look: this.look.at(blend), tilt: this.tilt.at(blend) };
    const stretch = this.stretch.at(blend);
    this.rope.paint(pen, joints[JOINT.farHand], moment);
    this.gear.paintBehind(pen.scale(this.size), joints, moment, ready);
    pen.push(0, 0).scale(1 - stretch * 0.8, 1 + stretch);
    paintOutline(pen, pose);
    paintFigure(pen, pose, this.costume);
    this.gear.paintInFront(pen.pop(), joints, moment, ready);
  }

  private reset(run: Run, now: number): void {
    const { runner } = run;
    this.trail.clear();
    this.animator.reset(runner, now);
    this.spent = 0;
    this.entry = undefined;
    this.record(run, true);
    for (const tail of this.tails) tail.reset(this.neck, runner.facing);
  }

  private record(run: Run, cut: boolean): void {
    const { x, y } = run.runner;
    const { joints, look, stretch, tilt } = this.animator;
    this.gear.observe(run, cut);
    this.rope.observe(run, cut);
    this.tilt.set(tilt, cut);
    this.joints.set(joints, cut);
    this.look.set(look, cut);
    this.stretch.set(stretch, cut);
    this.lastFeet.x = x;
    this.lastFeet.y = y;
    const backX = -look * 4 * Math.cos(tilt) + 7.5 * Math.sin(tilt);
    const backY = -look * 4 * Math.sin(tilt) - 7.5 * Math.cos(tilt);
    this.neck.x = x + (joints[JOINT.head].x + backX) * this.size;
    this.neck.y = y + (joints[JOINT.head].y + backY) * this.size * (1 + stretch);
  }
}
