import { AIR } from '../../../core/collision/body.ts';
import type { Point } from '../../../core/geometry.ts';
import { approach, clamp, countDown, lerp } from '../../../core/maths.ts';
import { DT } from '../../../core/ticks.ts';
import type { Course } from '../../sim/course.ts';
import { EVENT, type Run, type Runner } from '../../sim/state.ts';
import { createPoints, smoothstep } from '../paint/curves.ts';
import { HELD_STANCES, JOINT, JOINT_COUNT, poseStride, STRIDE_LENGTH, type Stance } from './stances.ts';

type StanceName = keyof typeof HELD_STANCES | 'stride';
type Mixture = Record<StanceName, number>;

const STANCE_NAMES = [...Object.keys(HELD_STANCES), 'stride'] as StanceName[];
const createMixture = (): Mixture => Object.fromEntries(STANCE_NAMES.map((name) => [name, 0])) as Mixture;

const LEG_BONE = 10.2;
const ARM_BONE = 7.6;
/** The share of the way to the wanted stance that is covered in a tick. */
const BLEND = { usual: 0.34, sudden: 0.7 };
/** How far each joint of a stance rises with a breath, and with a flail in a long fall. */
const BREATH = [0.3, 0.8, 0.9, 0, 0, 0.8, 0.8];
const FLAIL = [0, 0, 0, 2.2, -2.2, -2.2, 2.2];
const TURN_PER_TICK = 0.7;
const SKID_TICKS = 7;
const KICK_TICKS = 9;
/** The spring that squashes and stretches, by the tick. */
const SPRING = { stiffness: 0.16, damping: 0.36 };

/** Puts a knee or an elbow where two bones of a length meet, on one side of the line between their ends. */
function bend(middle: Point, root: Point, end: Point, bone: number): void {
  const dx = end.x - root.x;
  const dy = end.y - root.y;
  const span = Math.hypot(dx, dy) || 1;
  const out = (Math.sign(bone) * Math.sqrt(Math.max(0, bone * bone - (span * span) / 4))) / span;
  middle.x = root.x + dx / 2 - dy * out;
  middle.y = root.y + dy / 2 + dx * out;
}

/** Turns what the runner does into a pose, once a tick. Stances are mixed, never switched, so nothing pops. */
export class Animator {
  /** From between the feet, mirrored to the way it looks. */
  readonly joints = createPoints(JOINT_COUNT);
  /** From -1, left, to 1, right: in between while it turns round. */
  look = 1;
  /** Above 0 it is drawn tall and thin, below 0 short and wide. */
  stretch = 0;
  skidding = 0;
  private readonly stances: Record<StanceName, Stance> = {
    ...HELD_STANCES,
    stride: structuredClone(HELD_STANCES.stand),
  };
  private readonly mixture = createMixture();
  private readonly wanted = createMixture();
  private stretchSpeed = 0;
  private lean = 0;
  private lastVx = 0;
  private kicking = 0;
  /** Counted from the distance run, so that the feet do not slide. */
  strides = 0;

  constructor(private readonly course: Course) {}

  /** Forgets all that went before, and stands. */
  reset({ facing }: Runner, seconds: number): void {
    for (const name of STANCE_NAMES) this.mixture[name] = name === 'stand' ? 1 : 0;
    this.look = facing;
    this.stretch = 0;
    this.stretchSpeed = 0;
    this.lean = 0;
    this.lastVx = 0;
    this.skidding = 0;
    this.kicking = 0;
    this.strides = 0;

    this.pose(seconds);
  }

  /** Sets the spring going: upward for a positive amount. */
  jolt(amount: number): void {
    this.stretchSpeed = amount;
  }

  step(run: Run, seconds: number): void {
    const { runner } = run;
    this.react(run);
    this.choose(run);
    const blend = runner.dashing > 0 || run.events !== 0 ? BLEND.sudden : BLEND.usual;
    for (const name of STANCE_NAMES) this.mixture[name] = lerp(this.mixture[name], this.wanted[name], blend);

    const flying = runner.ground === AIR && runner.wallSlide === 0;
    const flight = flying ? 0.14 * (runner.vy / this.course.rules.jump.fallCap) ** 2 : 0;
    this.stretchSpeed += (flight - this.stretch) * SPRING.stiffness - this.stretchSpeed * SPRING.damping;
    this.stretch = clamp(this.stretch + this.stretchSpeed, -0.34, 0.24);
    const sliding = this.skidding > 0 && runner.vx !== 0;
    this.look = approach(
      this.look,
      runner.wallSlide || (sliding ? Math.sign(runner.vx) : runner.facing),
      TURN_PER_TICK,
    );
    const pace = clamp(runner.vx / this.course.rules.run.speed, -1, 1);
    this.lean = lerp(this.lean, flying && runner.dashing === 0 ? pace * (runner.vy > 0 ? 0.2 : -0.06) : 0, 0.2);
    this.lastVx = runner.vx;
    this.pose(seconds);
  }

  private react({ runner, events, finished }: Run): void {
    const { run, jump } = this.course.rules;
    const fast = Math.abs(this.lastVx) > run.speed * 0.85;
    const slowing = fast && Math.abs(runner.vx) < run.speed * 0.85;
    const hitWall = fast && runner.vx === 0 && !finished;
    const grounded = runner.ground !== AIR;
    const underWay = runner.vx * runner.facing > run.speed * 0.3 && Math.abs(runner.vx) > Math.abs(this.lastVx);
    if (!grounded || underWay) this.skidding = 0;
    else this.skidding = slowing && !hitWall ? SKID_TICKS : countDown(this.skidding);
    this.kicking = events & EVENT.wallJump ? KICK_TICKS : countDown(this.kicking);
    if (grounded) this.strides += (Math.abs(runner.vx) * DT) / STRIDE_LENGTH;
    if (hitWall) this.jolt(0.14);
    if (events & EVENT.land) {
      this.stretch = 0;
      this.jolt((-0.3 * runner.landingSpeed) / jump.fallCap);
    }
    if (events & (EVENT.jump | EVENT.wallJump)) this.jolt(0.15);
  }

  private choose({ runner, finished }: Run): void {
    const { wanted } = this;
    for (const name of STANCE_NAMES) wanted[name] = 0;
    if (finished) wanted.cheer = 1;
    else if (runner.dashing > 0) wanted.dash = 1;
    else if (runner.wallSlide !== 0) wanted.cling = 1;
    else if (runner.ground === AIR && this.kicking > 0) wanted.kick = 1;
    else if (runner.ground === AIR) {
      wanted.rise = smoothstep(60, 360, runner.vy);
      wanted.fall = smoothstep(-100, -560, runner.vy);
      wanted.float = 1 - wanted.rise - wanted.fall;
    } else if (this.skidding > 0) wanted.skid = 1;
    else {
      wanted.stride = smoothstep(0, this.course.rules.run.speed * 0.6, Math.abs(runner.vx));
      wanted.crouch = (1 - wanted.stride) * smoothstep(0, -0.25, this.stretch + this.stretchSpeed);
      wanted.stand = 1 - wanted.stride - wanted.crouch;
    }
  }

  private pose(seconds: number): void {
    const { joints, mixture } = this;
    poseStride(this.stances.stride, this.strides);
    const breath = mixture.stand * Math.sin(seconds * 2.6);
    const flail = mixture.fall * Math.sin(seconds * 19);
    for (let joint = 0; joint < JOINT.nearKnee; joint++) {
      const point = joints[joint];
      point.x = 0;
      point.y = 0;
      for (const name of STANCE_NAMES) {
        point.x += this.stances[name][joint][0] * mixture[name];
        point.y += this.stances[name][joint][1] * mixture[name];
      }
      point.y += breath * BREATH[joint] + flail * FLAIL[joint];
    }
    bend(joints[JOINT.nearKnee], joints[JOINT.hip], joints[JOINT.nearFoot], LEG_BONE);
    bend(joints[JOINT.farKnee], joints[JOINT.hip], joints[JOINT.farFoot], LEG_BONE);
    bend(joints[JOINT.nearElbow], joints[JOINT.chest], joints[JOINT.nearHand], -ARM_BONE);
    bend(joints[JOINT.farElbow], joints[JOINT.chest], joints[JOINT.farHand], -ARM_BONE);
    const hipHeight = joints[JOINT.hip].y;
    for (const point of joints) point.x = point.x * this.look + (point.y - hipHeight) * this.lean;
  }
}
