import { AIR } from '../../core/collision/body.ts';
import { clamp } from '../../core/maths.ts';
import { TICKS_PER_SECOND } from '../../core/ticks.ts';
import type { Course } from '../sim/course.ts';
import { createRun, EVENT, type Run } from '../sim/state.ts';
import { type Ghost, GRAIN, POSE } from './ghost.ts';

/** Px/s. A ghost from a link can claim to have gone any distance in a tick. */
const FASTEST = 1500;

function placesOf(changes: number[]): Float64Array {
  let sum = 0;
  return Float64Array.from(changes, (change) => {
    sum += change;
    return sum * GRAIN;
  });
}

/** Acts a ghost out in a run that is never stepped, so that whatever animates a runner can animate it. */
export class Puppet {
  readonly run: Run;
  /** Whether the ghost is anywhere at this time, and whether it got there by more than one tick's move. */
  present = false;
  cut = true;
  private readonly x: Float64Array;
  private readonly y: Float64Array;
  private index = -1;

  /** It needs a course of its own: making a run resets the terrain. */
  constructor(
    private readonly ghost: Ghost,
    private readonly course: Course,
  ) {
    this.run = createRun(course);
    this.x = placesOf(ghost.x);
    this.y = placesOf(ghost.y);
  }

  /** Takes the place and pose that the ghost had when its clock showed this. */
  seek(clock: number): void {
    const { poses, ticks } = this.ghost;
    const index = poses.length - 1 - (ticks - clock);
    const wasPresent = this.present;
    this.present = index >= 0 && index < poses.length && !this.has(POSE.dead, index);
    this.cut = !wasPresent || this.has(POSE.respawned, Math.max(index, this.index));
    this.index = index;
    if (!this.present) return;
    this.move();
    this.pose();
  }

  private has(bit: number, index = this.index): boolean {
    return (this.ghost.poses[index] & bit) !== 0;
  }

  private speedIn(places: Float64Array, index: number): number {
    if (index < 1 || this.has(POSE.respawned, index)) return 0;
    return clamp((places[index] - places[index - 1]) * TICKS_PER_SECOND, -FASTEST, FASTEST);
  }

  private move(): void {
    const { run, index } = this;
    const { runner } = run;
    const grounded = this.has(POSE.grounded);
    runner.x = this.x[index];
    runner.y = this.y[index];
    runner.vx = this.has(POSE.running) ? this.speedIn(this.x, index) : 0;
    runner.vy = grounded ? 0 : this.speedIn(this.y, index);
    runner.landingSpeed = Math.max(0, -this.speedIn(this.y, index - 1));
    run.events = grounded && runner.ground === AIR ? EVENT.land : 0;
    if (this.has(POSE.jumped)) run.events |= EVENT.jump;
    if (this.has(POSE.kicked)) run.events |= EVENT.wallJump;
    runner.ground = grounded ? 0 : AIR;
  }

  private pose(): void {
    const { runner } = this.run;
    const { rules, level } = this.course;
    const wall = Number(this.has(POSE.wallRight)) - Number(this.has(POSE.wallLeft));
    runner.facing = this.has(POSE.facingLeft) ? -1 : 1;
    runner.dashing = Number(this.has(POSE.dashing));
    runner.sliding = Number(this.has(POSE.sliding));
    runner.gliding = Number(this.has(POSE.gliding));
    runner.wallRunning = Number(this.has(POSE.wallRunning));
    runner.wallRunSide = wall;
    runner.wallSlide = runner.wallRunning ? 0 : wall;
    runner.pounding = this.has(POSE.pounding);
    runner.floating = this.has(POSE.floating);
    if (!this.has(POSE.spinning)) runner.spinning = 0;
    else runner.spinning = runner.spinning > 0 ? Math.max(1, runner.spinning - 1) : rules.spin.duration;
    if (!this.has(POSE.grappling)) runner.anchor = -1;
    else if (runner.anchor < 0) {
      // The map may have changed, so the anchor is not recorded: the nearest will do to reach for.
      const distances = level.anchors.map(({ x, y }) => Math.hypot(x - runner.x, y - runner.y));
      runner.anchor = distances.indexOf(Math.min(...distances));
    }
  }
}
