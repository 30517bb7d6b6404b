import { lerp } from '../../core/maths.ts';
import { DT } from '../../core/ticks.ts';
import type { Course } from '../sim/course.ts';
import { Blended, BlendedPoints } from '../view/blended.ts';
import type { Moment } from '../view/moment.ts';
import { fade, hex, WHITE } from '../view/paint/colour.ts';
import { path, smoothstep } from '../view/paint/curves.ts';
import { type Pen, sketch } from '../view/paint/pen.ts';
import { fan } from '../view/paint/shapes.ts';
import { GLOW, spot } from '../view/paint/stamps.ts';
import { Animator } from '../view/runner/animator.ts';
import { paintGhost } from '../view/runner/figure.ts';
import { FIGURE_HEIGHT, JOINT, JOINT_COUNT } from '../view/runner/stances.ts';
import type { Ghost } from './ghost.ts';
import { Puppet } from './puppet.ts';

const MIST = hex(0xc4d8ff);
const SHADE = hex(0x1a2270);
const OPACITY = 0.58;
/** Pixels from the player within which it is faintest, and beyond which it is plainest. */
const CROWDING = { near: 12, far: 80, faintest: 0.3 };
/** Ticks over which it melts away as it nears its goal. */
const MELTING = 10;

const VISOR = sketch((pen) => fan(pen, path([-2, 2.4], [7.6, 2.1], [7.2, -2.2], [0.6, -2]), WHITE));

/** A ghost as it is seen: the runner's shape in one pale colour, with no outline, scarf, trail or dust. */
export class Apparition {
  private readonly puppet: Puppet;
  private readonly animator: Animator;
  private readonly joints = new BlendedPoints(JOINT_COUNT);
  private readonly x = new Blended();
  private readonly y = new Blended();
  private readonly stretch = new Blended();
  private readonly size: number;
  private presence = 0;

  constructor(
    readonly ghost: Ghost,
    course: Course,
  ) {
    this.puppet = new Puppet(ghost, course);
    this.animator = new Animator(course);
    this.size = course.rules.body.height / FIGURE_HEIGHT;
  }

  /** Called after every tick, with the time on the player's clock. */
  follow(clock: number): void {
    const { puppet, animator } = this;
    puppet.seek(clock);
    this.presence = puppet.present ? Math.min(1, (this.ghost.ticks - clock + 1) / MELTING) : 0;
    if (!puppet.present) return;
    const { run, cut } = puppet;
    if (cut) animator.reset(run.runner, clock * DT);
    animator.step(run, clock * DT);
    this.joints.set(animator.joints, cut);
    this.stretch.set(animator.stretch, cut);
    this.x.set(run.runner.x, cut);
    this.y.set(run.runner.y, cut);
  }

  paint(pen: Pen, { blend, feet }: Moment): void {
    if (this.presence === 0) return;
    const x = this.x.at(blend);
    const y = this.y.at(blend);
    const apart = smoothstep(CROWDING.near, CROWDING.far, Math.hypot(x - feet.x, y - feet.y));
    const strength = this.presence * lerp(CROWDING.faintest, 1, apart);
    const joints = this.joints.at(blend);
    const stretch = this.stretch.at(blend);
    const head = joints[JOINT.head];
    pen.push(x, y).scale(this.size * (1 - stretch * 0.8), this.size * (1 + stretch));
    // Shade behind it, or it would be lost against a bright sky.
    spot(pen, GLOW, joints[JOINT.chest], 64, fade(SHADE, 0.7 * strength));
    paintGhost(pen.push(0, -1.5), joints, fade(SHADE, 0.25 * strength));
    pen.pop();
    paintGhost(pen, joints, fade(MIST, OPACITY * strength));
    pen.push(head.x, head.y).turn(this.animator.tilt).scale(this.animator.look, 1);
    pen.stamp(VISOR, fade(SHADE, 0.7 * strength));
    pen.pop().pop();
  }
}
