import type { Point } from '../../../core/geometry.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run } from '../../sim/state.ts';
import type { Pen } from '../paint/pen.ts';
import { LANTERN_HEIGHT } from '../pieces/checkpoint.ts';
import { entranceOf } from '../pieces/goal.ts';
import { type Animator, isImpact } from '../runner/animator.ts';
import * as MOVE from './move-sprays.ts';
import { along, Particles, type Spray, UP } from './particles.ts';
import { CHECKPOINT, DASH_RING, DEATH, FINISH, FOOTFALL, PUFF, RESPAWN, THUD } from './sprays.ts';
import { Wakes } from './wakes.ts';

const FLASHING =
  EVENT.dash | EVENT.death | EVENT.respawn | EVENT.goal | EVENT.superJump | EVENT.shatter | EVENT.collect;
/** A landing at this share of the fastest fall is a heavy one. */
const HEAVY = 0.92;
/** Pixels of camera shake. */
const SHAKE = { crumble: 1.5, dash: 2, heavyLanding: 3, superJump: 3, shatter: 5, impact: 6, death: 7 };
const SHAKE_SECONDS = 0.22;

function nearest(places: readonly Point[], { x, y }: Point): Point {
  const distance = (place: Point): number => Math.hypot(place.x - x, place.y - y);
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}

/** Dust, bursts and camera shake: what the events of a run look like. */
export class Effects {
  private readonly particles = new Particles();
  private shake = { size: 0, at: 0 };
  private readonly wakes: Wakes;

  constructor(
    private readonly course: Course,
    animator: Animator,
  ) {
    this.wakes = new Wakes(this.particles, animator, course);
  }

  /** Whether the last tick began anything large and bright. */
  flashes({ events, runner }: Run): boolean {
    return (events & FLASHING) !== 0 || isImpact(events, runner, this.course);
  }

  /** `brightness` scales any flash. */
  observe(run: Run, now: number, brightness: number): void {
    this.particles.brightness = brightness;
    // Born at the start of the tick, so that they show in every frame in which its event does.
    this.particles.now = now - DT;
    const acting = run.dying === 0 && !run.finished;
    if (run.events & EVENT.respawn) this.clear();
    if (run.events !== 0) {
      this.markMilestones(run);
      if (acting) this.markActions(run);
    }
    if (acting) this.wakes.observe(run);
  }

  clear(): void {
    this.particles.clear();
    this.shake.size = 0;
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

  private burst(sprays: Spray[], x: number, y: number, aim = UP): void {
    for (const spray of sprays) this.particles.emit(spray, x, y, aim);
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

  private markActions(run: Run): void {
    this.markMoves(run);
    this.markGrantedMoves(run);
    this.markPieces(run);
  }

  private markMoves({ runner, events }: Run): void {
    const { particles } = this;
    const { x, y, vx, vy } = runner;
    const heavy = (events & EVENT.land) !== 0 && runner.landingSpeed > this.course.rules.jump.fallCap * HEAVY;
    for (let side = -1; side <= 1; side += 2) {
      if (events & EVENT.land) particles.emit(heavy ? THUD : PUFF, x + side * 6, y + 3, along(side));
      if (events & EVENT.jump) particles.emit(FOOTFALL, x + side * 4, y - vy * DT + 3, along(side * 0.8));
      if (events & EVENT.drop) particles.emit(FOOTFALL, x + side * 9, y + 4, along(side * 0.5));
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

  private markGrantedMoves({ runner, events }: Run): void {
    const { x, y, vy, facing, halfWidth, height } = runner;
    const takeOff = y - vy * DT;
    if (events & EVENT.spin) this.burst(MOVE.SPIN, x, takeOff);
    if (events & EVENT.slide) this.burst(MOVE.SLIDE, x - facing * halfWidth, y + 4, along(-facing * 0.85));
    if (events & EVENT.pound) this.burst(MOVE.POUND, x, takeOff + height / 2);
    if (events & EVENT.wallRun) this.burst(MOVE.WALL_RUN, x + runner.wallRunSide * halfWidth, y + height / 2, 0);
    if (events & EVENT.glide) this.burst(MOVE.GLIDE, x, y + height * 1.4);
    if (events & EVENT.grapple) {
      // A catch that is stopped at once has let go already.
      const anchor = this.course.level.anchors[runner.anchor] ?? runner;
      this.burst(MOVE.CATCH, anchor.x, anchor.y);
    }
    if (events & EVENT.superJump) {
      this.burst(MOVE.SUPER_JUMP, x, takeOff);
      this.jolt(SHAKE.superJump);
    }
    if (isImpact(events, runner, this.course)) {
      this.burst(MOVE.IMPACT, x, y + 2);
      this.jolt(SHAKE.impact);
    }
  }

  private markPieces({ runner, events, refills }: Run): void {
    const { level, rules } = this.course;
    const { x, y } = runner;
    if (events & EVENT.bounce) this.burst(MOVE.BOUNCE, x, y);
    if (events & EVENT.pickup) this.burstAt(MOVE.PICKUP, nearest(level.pickups, runner));
    if (events & EVENT.refill) this.burstAt(MOVE.REFILL, level.refills[refills.indexOf(rules.pieces.refillBack)]);
    if (events & EVENT.collect) this.burstAt(MOVE.COLLECT, level.collectible);
    if (events & EVENT.shatter) {
      this.burst(MOVE.SHATTER, x, y);
      this.jolt(SHAKE.shatter);
    }
  }

  private burstAt(sprays: Spray[], place?: Point): void {
    if (place) this.burst(sprays, place.x, place.y);
  }
}
