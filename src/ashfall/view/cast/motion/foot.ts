import { Vector3 } from 'three';
import { approach, clamp } from '../../../../core/maths.ts';
import { smooth, TAU } from '../../../art/kit/curves.ts';
import type { Floor } from './floor.ts';

/** What a clip asks of a foot on one tick. */
export interface Tread {
  /** The ball of the foot in the world, except that y is its lift above the ground. */
  place: Vector3;
  yaw: number;
  /** Degrees, heel up. */
  pitch: number;
  /** Metres from its mark at which a planted foot takes an extra step. */
  patience: number;
  /** False in the air and in a skid. */
  grips: boolean;
  /** The mark has jumped, because the clip changed or the ground came or went. */
  jumped: boolean;
}

/** A lift below this is contact. */
const CONTACT = 0.004;
const STEP_TICKS = 9;
const STEP_HEIGHT = 0.08;
/** Radians a tick. */
const SWIVEL = 0.5;
/** How far the ball of a foot stays from the floor's ends. */
const MARGIN = 0.05;

/** Holds a foot where it landed. Any disagreement with the clip is worked off in the air, by an extra step if need be. */
export class Foot {
  /** In the world. */
  readonly ball = new Vector3();
  lift = 0;
  yaw = 0;
  pitch = 0;
  /** Radians, of the ground beneath. */
  slope = 0;
  down = false;
  /** It came down on this tick. */
  landed = false;
  /** The ground here, above that under the hips. */
  private rise = 0;
  private stepping = 0;
  private fresh = true;
  private readonly error = new Vector3();

  constructor(
    private readonly floor: Floor,
    private readonly size: number,
  ) {}

  /** The next tread is taken as it comes. */
  reset(): void {
    this.fresh = true;
    this.down = false;
    this.stepping = 0;
    this.rise = 0;
    this.error.set(0, 0, 0);
  }

  /** `base` is the height of the ground under the hips. */
  follow(tread: Tread, base: number): void {
    const { ball, error, floor } = this;
    const { place } = tread;
    if (floor.found) place.x = clamp(place.x, floor.left + MARGIN, floor.right - MARGIN);
    ball.x += floor.stepX;
    if ((tread.jumped && !this.fresh) || this.down) error.subVectors(ball, place).setY(0);
    const stepLift = this.workOffError(tread);
    ball.addVectors(place, error);
    this.lift = floor.found ? Math.max(place.y, stepLift) : place.y;
    this.rise = floor.found ? floor.heightAt(ball.x) - base : this.rise * 0.7;
    ball.y = base + this.rise + this.lift;

    const down = tread.grips && this.lift < CONTACT;
    this.landed = down && !this.down && !this.fresh;
    if (this.fresh) this.yaw = tread.yaw;
    this.fresh = false;
    this.yaw += Math.round((tread.yaw - this.yaw) / TAU) * TAU;
    // A planted foot may swivel on its ball, but not on its heel.
    if (!this.down || tread.pitch >= 0) this.yaw = approach(this.yaw, tread.yaw, SWIVEL);
    this.down = down;
    this.pitch = tread.pitch + (stepLift / this.size) * 200;
    this.slope = floor.slopeAt(ball.x - Math.sin(this.yaw) * 0.1 * this.size, 0.2 * this.size);
  }

  /** Returns the lift of the extra step, if one is being taken. */
  private workOffError({ place, patience, grips, jumped }: Tread): number {
    const { error } = this;
    if (!grips) {
      this.stepping = 0;
      error.multiplyScalar(0.7);
      return 0;
    }
    if (this.down && place.y < CONTACT && error.length() > patience * this.size) this.stepping = STEP_TICKS;
    if (this.stepping === 0) {
      if (place.y >= CONTACT) error.multiplyScalar(1 - Math.min(0.26, (place.y / this.size) * 4));
      return 0;
    }
    if (jumped) this.stepping = Math.max(this.stepping, STEP_TICKS - 2);
    const left = smooth(0, STEP_TICKS, this.stepping--);
    error.multiplyScalar(smooth(0, STEP_TICKS, this.stepping) / left);
    return Math.sin((this.stepping / STEP_TICKS) * Math.PI) * STEP_HEIGHT * this.size;
  }
}
