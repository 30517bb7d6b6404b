import { AIR } from '../../../core/collision/body.ts';
import type { Point } from '../../../core/geometry.ts';
import { approach, clamp, countDown, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run, type Runner } from '../../sim/state.ts';
import { createPoints, TURN } from '../paint/curves.ts';
import { STRIDE_LENGTH } from './gaits.ts';
import { Mixture } from './mixture.ts';
import { type Aftermath, chooseStances } from './recipe.ts';
import { JOINT, JOINT_COUNT, MIDRIFF } from './stances.ts';

const LEG_BONE = 10.2;
const ARM_BONE = 7.6;
/** The share of the way to the wanted stance that is covered in a tick. */
const BLEND = { usual: 0.34, sudden: 0.7, low: 0.45 };
/** How far each joint of a stance rises with a breath, and with a flail in a long fall. */
const BREATH = [0.3, 0.8, 0.9, 0, 0, 0.8, 0.8];
const FLAIL = [0, 0, 0, 2.2, -2.2, -2.2, 2.2];
const TURN_PER_TICK = 0.7;
const WALL_STRIDE = 76;
const SKID_TICKS = 7;
const KICK_TICKS = 9;
const SLAM_TICKS = 14;
const SOAR_TICKS = 40;
/** Radians in a tick: a somersault starts fast and opens out slowly. */
const ROLL = { least: 0.24, most: 0.72, share: 0.17 };
const AT_REST: Aftermath = { skidding: 0, kicking: 0, soaring: 0, slamming: 0, squash: 0 };
/** The spring that squashes and stretches, by the tick. */
const SPRING = { stiffness: 0.16, damping: 0.36 };

/** Puts a knee or an elbow where two bones of a length meet, on one side of the line between their ends. */
function bend(middle: Point, root: Point, end: Point, bone: number): void {
  const dx = end.x - root.x;
  const dy = end.y - root.y;
  const span = Math.sqrt(dx * dx + dy * dy) || 1;
  const out = (Math.sign(bone) * Math.sqrt(Math.max(0, bone * bone - (span * span) / 4))) / span;
  middle.x = root.x + dx / 2 - dy * out;
  middle.y = root.y + dy / 2 + dx * out;
}

/** Whether a ground pound has just struck the ground. */
export const isImpact = (events: number, { landingSpeed }: Runner, { rules }: Course): boolean =>
  (events & EVENT.land) !== 0 && landingSpeed === rules.pound.speed;

/** Turns what the runner does into a pose, once a tick. Stances are mixed, never switched, so nothing pops. */
export class Animator {
  /** From between the feet, mirrored to the way it looks. */
  readonly joints = createPoints(JOINT_COUNT);
  /** From -1, left, to 1, right: in between while it turns round. */
  look = 1;
  /** Above 0 it is drawn tall and thin, below 0 short and wide. */
  stretch = 0;
  /** Radians counter-clockwise about the midriff, whole somersaults included. The joints are already turned by it. */
  tilt = 0;
  readonly aftermath = { ...AT_REST };
  private readonly mixture = new Mixture();
  private stretchSpeed = 0;
  private lean = 0;
  private lastVx = 0;
  /** The parts of the tilt: a lean into a move, and somersaults with where they will end. */
  private bank = 0;
  private roll = 0;
  private rollEnd = 0;
  /** Counted from the distance run, so that the feet do not slide. */
  strides = 0;

  constructor(private readonly course: Course) {}

  /** Forgets all that went before, and stands. */
  reset({ facing }: Runner, seconds: number): void {
    this.mixture.become(this.mixture.parts.stand);
    this.look = facing;
    this.stretch = 0;
    this.stretchSpeed = 0;
    this.lean = 0;
    this.lastVx = 0;
    this.tilt = 0;
    this.bank = 0;
    this.roll = 0;
    this.rollEnd = 0;
    this.strides = 0;
    Object.assign(this.aftermath, AT_REST);
    this.pose(seconds);
  }

  /** Sets the spring going: upward for a positive amount. */
  jolt(amount: number): void {
    this.stretchSpeed = amount;
  }

  step(run: Run, seconds: number): void {
    const { runner } = run;
    this.react(run);
    chooseStances(this.mixture, run, this.aftermath, this.course);
    const low = runner.height < this.course.rules.body.height;
    const blend = low ? BLEND.low : runner.dashing > 0 || run.events !== 0 ? BLEND.sudden : BLEND.usual;
    this.mixture.approach(blend);

    const flying = runner.ground === AIR && runner.wallSlide === 0 && runner.wallRunning === 0;
    const flight = flying && runner.spinning === 0 ? 0.14 * (runner.vy / this.course.rules.jump.fallCap) ** 2 : 0;
    this.stretchSpeed += (flight - this.stretch) * SPRING.stiffness - this.stretchSpeed * SPRING.damping;
    this.stretch = clamp(this.stretch + this.stretchSpeed, -0.34, low ? 0 : 0.24);
    const sliding = this.aftermath.skidding > 0 && runner.vx !== 0;
    this.look = approach(
      this.look,
      runner.wallSlide ||
        (runner.wallRunning && runner.wallRunSide) ||
        (sliding ? Math.sign(runner.vx) : runner.facing),
      TURN_PER_TICK,
    );
    const pace = clamp(runner.vx / this.course.rules.run.speed, -1, 1);
    this.lean = lerp(
      this.lean,
      flying && runner.dashing + runner.spinning === 0 ? pace * (runner.vy > 0 ? 0.2 : -0.06) : 0,
      0.2,
    );
    this.lastVx = runner.vx;
    this.tumble(run, seconds);
    this.pose(seconds);
  }

  private react({ runner, events, finished }: Run): void {
    const { run, jump } = this.course.rules;
    const fast = Math.abs(this.lastVx) > run.speed * 0.85;
    const slowing = fast && Math.abs(runner.vx) < run.speed * 0.85;
    const hitWall = fast && runner.vx === 0 && !finished;
    const grounded = runner.ground !== AIR;
    const underWay = runner.vx * runner.facing > run.speed * 0.3 && Math.abs(runner.vx) > Math.abs(this.lastVx);
    const { aftermath } = this;
    if (!grounded || underWay) aftermath.skidding = 0;
    else aftermath.skidding = slowing && !hitWall ? SKID_TICKS : countDown(aftermath.skidding);
    aftermath.kicking = events & EVENT.wallJump ? KICK_TICKS : countDown(aftermath.kicking);
    if (events & (EVENT.superJump | EVENT.bounce)) aftermath.soaring = SOAR_TICKS;
    else aftermath.soaring = runner.vy > 0 ? countDown(aftermath.soaring) : 0;
    aftermath.slamming = isImpact(events, runner, this.course) ? SLAM_TICKS : countDown(aftermath.slamming);
    if (grounded) this.strides += (Math.abs(runner.vx) * DT) / STRIDE_LENGTH;
    else if (runner.wallRunning > 0) this.strides += (runner.vy * DT) / WALL_STRIDE;
    if (hitWall) this.jolt(0.14);
    if (events & EVENT.land) {
      this.stretch = 0;
      this.jolt((aftermath.slamming > 0 ? -0.12 : -0.3) * (runner.landingSpeed / jump.fallCap));
    }
    if (events & (EVENT.jump | EVENT.wallJump | EVENT.glide)) this.jolt(0.15);
    // These start at full speed, so their wind-up is a squash that the flight at once draws out.
    if (events & (EVENT.pound | EVENT.superJump | EVENT.bounce)) {
      this.stretch = -0.3;
      this.jolt(0.06);
    }
    aftermath.squash = this.stretch + this.stretchSpeed;
  }

  private tumble({ runner, events }: Run, seconds: number): void {
    if (events & EVENT.spin) this.rollEnd -= runner.facing * TURN;
    const left = Math.abs(this.rollEnd - this.roll);
    const cutShort = this.mixture.parts.tuck.wanted === 0 && left > 1;
    this.roll = approach(this.roll, this.rollEnd, cutShort ? 1 : clamp(left * ROLL.share, ROLL.least, ROLL.most));
    this.bank = lerp(this.bank, this.wantedBank(runner, seconds), runner.floating ? 0.1 : 0.3);
    this.tilt = this.roll + this.bank;
  }

  private wantedBank({ vx, vy, facing }: Runner, seconds: number): number {
    const { reel, hang, swim } = this.mixture.parts;
    if (reel.wanted + hang.wanted + swim.wanted === 0) return 0;
    const pace = clamp(vx / this.course.rules.run.speed, -1, 1);
    if (reel.wanted > 0) return clamp(Math.atan2(vy, vx * facing) - 1.2, -1.7, 0.5) * facing;
    return swim.wanted * (Math.sin(seconds * 1.4) * 0.2 - pace * 0.6) - hang.wanted * pace * 0.2;
  }

  private pose(seconds: number): void {
    const { joints, mixture } = this;
    mixture.pose(joints, this.strides, seconds);
    const breath = mixture.parts.stand.share * Math.sin(seconds * 2.6);
    const flail = mixture.parts.fall.share * Math.sin(seconds * 19);
    for (let i = 0; i < BREATH.length; i++) joints[i].y += breath * BREATH[i] + flail * FLAIL[i];
    bend(joints[JOINT.nearKnee], joints[JOINT.hip], joints[JOINT.nearFoot], LEG_BONE);
    bend(joints[JOINT.farKnee], joints[JOINT.hip], joints[JOINT.farFoot], LEG_BONE);
    bend(joints[JOINT.nearElbow], joints[JOINT.chest], joints[JOINT.nearHand], -ARM_BONE);
    bend(joints[JOINT.farElbow], joints[JOINT.chest], joints[JOINT.farHand], -ARM_BONE);
    const hipHeight = joints[JOINT.hip].y;
    const cos = Math.cos(this.tilt);
    const sin = Math.sin(this.tilt);
    for (let i = 0; i < joints.length; i++) {
      const point = joints[i];
      const x = point.x * this.look + (point.y - hipHeight) * this.lean;
      const y = point.y - MIDRIFF;
      point.x = x * cos - y * sin;
      point.y = x * sin + y * cos + MIDRIFF;
    }
  }
}
