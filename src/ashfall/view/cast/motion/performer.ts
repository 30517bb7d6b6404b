import { clamp } from '../../../../core/maths.ts';
import { DT } from '../../../../core/ticks.ts';
import { isEnemy } from '../../../sim/fighter.ts';
import type { Enemy, Fighter, Knight } from '../../../sim/state.ts';
import { AT, type Channels, createChannels, PoseReader, TREADS_AT } from './channels.ts';
import type { Gait } from './clip.ts';
import type { Footing } from './footing.ts';
import { Heft } from './heft.ts';
import { Inertia } from './inertia.ts';
import { Recoil } from './recoil.ts';
import type { Repertoire } from './repertoire.ts';
import type { Take } from './take.ts';

/** Below this speed, in m/s, a body is at a standstill. */
const STILL = 0.15;
/** A gait's first ticks are slow, but they are not a standstill. */
const GETTING_GOING = 4;
const STRETCH = { least: 0.5, most: 1.25 };

/** Chooses the clip for what a fighter is doing, and plays it into a pose. */
export class Performer {
  private readonly reader = new PoseReader();
  readonly pose = this.reader.pose;
  readonly recoil = new Recoil();
  take: Take;
  /** Whether the clip began on this tick. */
  changed = false;
  private readonly inertia = new Inertia();
  private readonly heft = new Heft();
  /** This tick's pose, and the next's when a clip begins. */
  private readonly now = createChannels();
  private readonly next = createChannels();
  private readonly last = { x: 0, y: 0, actionTick: 0 };
  /** Ticks into a looping clip, which runs by its own measure. */
  private cycle: number;
  /** Along the ground, in m/s, smoothed and without its sign. */
  private pace = 0;
  /** From -1, looking down, to 1, looking up. */
  private gaze = 0;

  /** `idlePhase` is the tick at which its loops start. */
  constructor(
    private readonly repertoire: Repertoire,
    private readonly footing: Footing,
    private readonly idlePhase: number,
  ) {
    this.take = this.repertoire.take('idle');
    this.cycle = idlePhase;
  }

  /** Starts afresh, with no blend from what came before. */
  reset(fighter: Fighter, calm: boolean): void {
    this.pace = Math.abs(fighter.vx);
    this.gaze = 0;
    this.heft.reset(fighter);
    this.begin(this.choose(fighter, calm), fighter);
    this.sample(fighter, this.now, 0);
    this.inertia.reset(this.now);
    this.reader.read(this.now);
    this.remember(fighter);
  }

  step(fighter: Enemy | Knight, calm: boolean): void {
    const { last, footing } = this;
    const moved = (fighter.x - last.x - footing.floor.stepX) / Math.cos(footing.slope);
    this.pace += (Math.abs(moved) / DT - this.pace) * 0.45;
    const take = this.choose(fighter, calm);
    this.changed = take !== this.take || (!take.clip.loop && fighter.actionTick < last.actionTick);
    this.heft.watch(fighter, this.take, take);
    if (this.changed) this.begin(take, fighter);
    else this.cycle += this.ticksFor(moved * fighter.facing, fighter.y - last.y);
    this.sample(fighter, this.now, 0);
    if (this.changed) {
      this.sample(fighter, this.next, 1);
      this.inertia.absorb(take, this.now, this.next, take.untilBlow(fighter.actionTick));
    }
    this.recoil.apply(this.now);
    this.inertia.apply(this.now);
    this.heft.apply(this.now, moved / DT, take.travels || take.clip.onLedge || !footing.floor.found);
    this.look('looking' in fighter ? fighter.looking : 0);
    this.reader.read(this.now);
    this.remember(fighter);
  }

  /** Notes where the body is, without playing on. */
  remember({ x, y, actionTick }: Fighter): void {
    this.last.x = x;
    this.last.y = y;
    this.last.actionTick = actionTick;
  }

  /** The share of its gait's stride that suits the present pace. */
  private get stretch(): number {
    const { gait } = this.take.clip;
    return gait ? clamp(Math.sqrt(this.pace / gait.pace), STRETCH.least, STRETCH.most) : 1;
  }

  private choose(fighter: Fighter, calm: boolean): Take {
    const { action, actionTick, vx, facing } = fighter;
    let take = this.repertoire.take(action);
    const standIn =
      this.pace > STILL || (take.clip.gait && actionTick < GETTING_GOING) ? take.clip.moving : take.clip.still;
    if (standIn) take = this.repertoire.take(standIn);
    if (take.clip.backing && vx * facing < 0) take = this.repertoire.take(take.clip.backing);
    if (take.clip.flanked && isEnemy(fighter) && fighter.flankedFor > 0) take = this.repertoire.take(take.clip.flanked);
    return calm && take.clip.calm ? this.repertoire.take(take.clip.calm) : take;
  }

  private begin(take: Take, fighter: Fighter): void {
    const { gait, rise } = take.clip;
    if (gait)
      this.cycle =
        take.length * (this.take.clip.gait ? this.cycle / this.take.length : this.phaseOfFeet(gait, fighter));
    else this.cycle = rise ? 0 : this.idlePhase;
    this.take = take;
    this.recoil.stop();
  }

  /** The phase of a gait at which the leading foot is where it already stands. */
  private phaseOfFeet({ stride, step }: Gait, { x, facing }: Fighter): number {
    const [left, right] = this.footing.feet.map(({ ball }) => (ball.x - x) * facing);
    const touchDown = step[0][1];
    return (left > right ? 0 : 0.5) + clamp((touchDown - Math.max(left, right)) / stride, 0, 0.3);
  }

  private ticksFor(forward: number, up: number): number {
    const { clip, length } = this.take;
    if (clip.gait) return (forward / (clip.gait.stride * this.stretch)) * length;
    return clip.rise ? (up / clip.rise) * length : 1;
  }

  /** Samples the clip `ahead` ticks from now, relative to where the body now is. */
  private sample(fighter: Fighter, pose: Channels, ahead: number): void {
    const { take } = this;
    const { ledge } = this.footing;
    const { loop, onLedge } = take.clip;
    const tick = loop ? this.cycle : fighter.actionTick;
    take.sample(tick + ahead, pose, this.stretch);
    const forward = onLedge ? (fighter.x - ledge.x) * fighter.facing : take.travelled(fighter.actionTick);
    const up = onLedge ? fighter.y - ledge.y : 0;
    for (const foot of TREADS_AT) {
      pose[foot] -= forward;
      pose[foot + 1] -= up;
    }
    if (onLedge) pose[AT.hip] -= forward;
    pose[AT.hip + 1] -= up;
    if (isEnemy(fighter)) pose[AT.crown] += fighter.phase;
  }

  private look(way: number): void {
    this.gaze += (way - this.gaze) * 0.12;
    this.now[AT.chest] -= this.gaze * 14;
    this.now[AT.head] -= this.gaze * 42;
  }
}
