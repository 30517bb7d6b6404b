import type { Bone } from 'three';
import { aloftOf } from '../../../sim/enemy/flight.ts';
import type { Enemy, Knight } from '../../../sim/state.ts';
import { solveArms } from '../rig/arms.ts';
import { Droppable } from '../rig/dropped.ts';
import { keelOver } from '../rig/keel.ts';
import { solveLegs } from '../rig/legs.ts';
import { Puppet, type Trapping } from '../rig/puppet.ts';
import { solveTrunk } from '../rig/trunk.ts';
import { Footing } from './footing.ts';
import { mirror } from './mirror.ts';
import { Performer } from './performer.ts';
import type { Repertoire } from './repertoire.ts';
import type { Take } from './take.ts';

/** Ticks for which cloth is left to settle when a body appears. */
const SETTLE_TICKS = 24;

/** What sets one of a crowd apart: its z, and the tick at which its loops start. */
export interface Quirks {
  lane: number;
  idlePhase: number;
}

/** Follows one fighter, tick by tick, from its action to the pose of every bone. */
export class Animator {
  readonly puppet: Puppet;
  readonly footing: Footing;
  /** Hit-stop held it still on the last tick. */
  frozen = false;
  /** The world's cycle, for what keeps time with the level rather than with its wearer. */
  cycle = 0;
  private readonly performer: Performer;
  private readonly trappings: Trapping[];
  private readonly droppables: Droppable[];
  private readonly last = { action: '', actionTick: 0, hitStop: 0, x: 0, y: 0 };

  constructor(
    bones: readonly Bone[],
    private readonly repertoire: Repertoire,
    { lane, idlePhase }: Quirks,
  ) {
    this.puppet = new Puppet(bones);
    this.footing = new Footing(repertoire.terrain, this.puppet, lane);
    this.performer = new Performer(repertoire, this.footing, idlePhase);
    this.trappings = repertoire.creature.trappings(this.puppet, repertoire.course.rules);
    this.droppables = this.puppet.weapons.map((weapon) => new Droppable(weapon));
  }

  /** The clip being played. */
  get take(): Take {
    return this.performer.take;
  }

  /** Whether the weapon leaves a trail on this tick. */
  get trailing(): boolean {
    return this.performer.take.trails(this.last.actionTick);
  }

  /** Whether a fighter stands idle just where it was last posed. */
  isAtRest({ action, x, y }: Enemy | Knight): boolean {
    const { last } = this;
    return action === 'idle' && last.action === action && last.x === x && last.y === y;
  }

  /** Its next step is the one on which a shield stops its weapon. */
  deflect(): void {
    this.performer.recoil.start();
  }

  /** Takes the fighter's pose at once, with nothing to blend or interpolate from. `calm` means that no fight is near. */
  snap(fighter: Enemy | Knight, calm: boolean): void {
    const { footing, performer } = this;
    this.frozen = false;
    footing.reset();
    footing.survey(fighter);
    performer.reset(fighter, calm);
    this.solve(fighter);
    for (let i = 0; i < SETTLE_TICKS; i++) this.dress(i === 0);
    this.keel();
    this.puppet.keep();
    this.remember(fighter);
  }

  step(fighter: Enemy | Knight, calm: boolean): void {
    const { footing, performer, last } = this;
    this.puppet.keep();
    // The tick on which a blow lands is posed; those after it hold that pose.
    this.frozen = last.hitStop > 0 && fighter.action === last.action && fighter.actionTick === last.actionTick;
    if (this.frozen) {
      this.carry(fighter.x - last.x, fighter.y - last.y);
      performer.remember(fighter);
    } else {
      footing.survey(fighter);
      performer.step(fighter, calm);
      this.solve(fighter);
      this.dress(false);
      this.keel();
    }
    this.remember(fighter);
  }

  private solve(fighter: Enemy | Knight): void {
    const { puppet, footing } = this;
    const { pose, take, changed } = this.performer;
    footing.stand(fighter, take, pose);
    footing.plant(pose, take.clip, changed);
    if (this.repertoire.creature.ambidextrous) this.mirror();
    solveTrunk(puppet, pose, footing, this.repertoire.creature.square);
    solveLegs(puppet, pose, footing);
    solveArms(puppet, pose, footing, this.repertoire.creature.weaponClearance);
    const lift = aloftOf(fighter) - pose.sunk[0];
    if (lift !== 0) puppet.shift(0, lift);
  }

  private mirror(): void {
    const share = (1 - Math.sin(this.footing.heading)) / 2;
    mirror(this.performer.pose, share);
    this.puppet.mirrored = share > 0.5;
  }

  private dress(fresh: boolean): void {
    for (const trapping of this.trappings) trapping.step(this.performer.pose, this.footing, fresh, this.cycle);
    const released = this.performer.pose.drop[0] > 0.5;
    for (const weapon of this.droppables) weapon.step(released, this.footing.floor, fresh);
  }

  private keel(): void {
    const degrees = this.performer.pose.keel[0];
    if (degrees !== 0) keelOver(this.puppet, degrees, this.footing);
  }

  /** A frozen body still rides its platform. */
  private carry(x: number, y: number): void {
    this.puppet.shift(x, y);
    for (const { ball } of this.footing.feet) ball.set(ball.x + x, ball.y + y, ball.z);
  }

  private remember({ action, actionTick, hitStop, x, y }: Enemy | Knight): void {
    const { last } = this;
    last.action = action;
    last.actionTick = actionTick;
    last.hitStop = hitStop;
    last.x = x;
    last.y = y;
  }
}
