import { AIR } from '../../../core/collision/body.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import type { Pen } from '../paint/pen.ts';
import { LANTERN_HEIGHT } from '../pieces/checkpoint.ts';
import { entranceOf } from '../pieces/goal.ts';
import type { Animator } from '../runner/animator.ts';
import { Particles, type Spray } from './particles.ts';
import { CHECKPOINT, DASH_RING, DEATH, FINISH, FOOTFALL, PUFF, RESPAWN, SCUFF, THUD } from './sprays.ts';

const UP = Math.PI / 2;
/** A landing at this share of the fastest fall is a heavy one. */
const HEAVY = 0.92;
/** Pixels of camera shake. */
const SHAKE = { crumble: 1.5, dash: 2, heavyLanding: 3, death: 7 };
const SHAKE_SECONDS = 0.22;

/** An aim just above the ground, toward one side. */
const along = (side: number): number => UP - side * 1.25;

/** Dust, bursts and camera shake: what the events of a run look like. */
export class Effects {
  private readonly particles = new Particles();
  private shake = { size: 0, at: 0 };
  private footfalls = 0;

  constructor(
    private readonly course: Course,
    private readonly animator: Animator,
  ) {}

  /** `brightness` scales any flash. */
  observe(run: Run, now: number, brightness: number): void {
    this.particles.brightness = brightness;
    // Born at the start of the tick, so that they show in every frame in which its event does.
    this.particles.now = now - DT;
    if (run.events & EVENT.respawn) {
      this.particles.clear();
      this.shake.size = 0;
    }
    this.markMilestones(run);
    if (run.dying > 0 || run.finished) return;
    this.markMoves(run);
    this.raiseDust(run);
  }

  paint(pen: Pen, seconds: number): void {
    this.particles.paint(pen, seconds);
  }

  /** How far the view may be thrown, in pixels. */
  shakeAt(seconds: number): number {
    return this.shake.size * Math.max(0, 1 - (seconds - this.shake.at) / SHAKE_SECONDS) ** 2;
  }

  private jolt(size: number): void {
    this.shake = { size, at: this.particles.now };
  }

  private burst(sprays: Spray[], x: number, y: number): void {
    for (const spray of sprays) this.particles.emit(spray, x, y);
  }

  private markMilestones({ runner, events, checkpoint }: Run): void {
    const { level } = this.course;
    const middle = runner.y + runner.height / 2;
    if (events & EVENT.respawn) this.burst(RESPAWN, runner.x, middle);
    if (events & EVENT.checkpoint) {
      this.burst(CHECKPOINT, level.checkpoints[checkpoint].x, level.checkpoints[checkpoint].y + LANTERN_HEIGHT);
    }
    if (events & EVENT.death) {
      // A fall ends out of sight, so its burst comes up from the edge of the view.
      this.burst(DEATH, runner.x, Math.max(middle, level.frame.bottom + 10));
      this.jolt(SHAKE.death);
    }
    if (events & EVENT.goal) {
      const { x, y } = entranceOf(level.goals, { x: runner.x, y: middle });
      this.burst(FINISH, x, y);
    }
  }

  private markMoves({ runner, events }: Run): void {
    const { particles } = this;
    const { x, y, vx, vy } = runner;
    const heavy = (events & EVENT.land) !== 0 && runner.landingSpeed > this.course.rules.jump.fallCap * HEAVY;
    for (let side = -1; side <= 1; side += 2) {
      if (events & EVENT.land) particles.emit(heavy ? THUD : PUFF, x + side * 6, y + 3, along(side));
      if (events & EVENT.jump) particles.emit(FOOTFALL, x + side * 4, y - vy * DT + 3, along(side * 0.8));
      if (events & EVENT.wallJump) {
        const away = Math.sign(vx);
        particles.emit(PUFF, x - vx * DT - away * (runner.halfWidth - 3), y + 6, side * along(away * 0.3));
      }
    }
    if (events & EVENT.crumble) this.jolt(SHAKE.crumble);
    if (heavy) this.jolt(SHAKE.heavyLanding);
    if (events & EVENT.dash) {
      particles.emit(DASH_RING, x - vx * DT, y + runner.height / 2);
      this.jolt(SHAKE.dash);
    }
  }

  private raiseDust({ runner, tick }: Run): void {
    const { particles } = this;
    const { x, y, wallSlide } = runner;
    const heading = Math.sign(runner.vx);
    const footfalls = Math.floor(this.animator.strides * 2);
    if (wallSlide !== 0 && tick % 3 === 0) {
      particles.emit(
        FOOTFALL,
        x + wallSlide * (runner.halfWidth - 2),
        y + (tick % 2 ? 6 : 40),
        along(-wallSlide * 0.3),
      );
    }
    if (runner.ground !== AIR && heading !== 0) {
      if (runner.dashing > 0) particles.emit(SCUFF, x - heading * 10, y + 3, along(-heading));
      else if (this.animator.skidding > 0) particles.emit(SCUFF, x + heading * 12, y + 3, along(heading));
      else if (footfalls !== this.footfalls) particles.emit(FOOTFALL, x, y + 3, along(-heading));
    }
    this.footfalls = footfalls;
  }
}
