import { Vector3 } from 'three';
import { looses } from '../../../../level/rules/movesets.ts';
import { attackPhase, isAlive, isEnemy, kindOf } from '../../../../sim/fighter.ts';
import { NEARER } from '../air.ts';
import { COLD_LIGHT, FLOOR_TONE, GLIMMER, HUM, TONE } from '../sprays/song.ts';
import type { BodyEffect, Subject } from './subject.ts';

/** Ticks between the rings of a hum, and of a held note. */
const BEAT = { hum: 54, held: 12 };
/** Metres across a man's rings. */
const REACH = { hum: 1.5, held: 2.4, loosed: 3.6, struck: 3 };
/** Ticks between the rings of a scream. */
const SCREAM = 3;

const place = new Vector3();

/** Rings of sound: faint while it only hums, wide when it sings out, and from its weapon when that strikes. */
export class Voice implements BodyEffect {
  constructor(private readonly subject: Subject) {}

  observe(): void {
    const { fighter, course, move, air, size, actor } = this.subject;
    if (!isEnemy(fighter) || !isAlive(fighter) || fighter.open || actor.animator.frozen) return;
    const { actionTick, action } = fighter;
    const active = attackPhase(fighter, course) === 'active';
    const entered = action === kindOf(fighter, course).boss?.entrance && move && actionTick > move.phases[0];
    if (active && move?.strike) this.strike();
    else if (active && move && looses(move, actionTick)) {
      air.emit(TONE, this.mouth(), { scale: REACH.loosed * size });
      if (air.mayFlash()) air.shine(COLD_LIGHT, this.mouth(), 4);
    } else if (active || entered) {
      if (actionTick % BEAT.held === 0) air.emit(TONE, this.mouth(), { scale: REACH.held * size });
    } else if (air.every(BEAT.hum + fighter.id)) air.emit(HUM, this.mouth(), { scale: REACH.hum * size });
  }

  private mouth(): Vector3 {
    const { puppet } = this.subject;
    place.copy((puppet.find('voice') ?? puppet.head).position).z -= NEARER;
    return place;
  }

  /** A blow that is holy is the voice itself, and its rings are as wide as its hitbox. */
  private strike(): void {
    const { subject } = this;
    const { fighter, move, air, puppet, size } = subject;
    if (!move?.strike) return;
    const since = fighter.actionTick - move.phases[0];
    const { type, reach, behind } = move.strike;
    if (type !== 'holy') {
      if (since === move.phases[1] - 1) air.emit(TONE, puppet.weaponTip.position, { scale: REACH.struck * size });
      return;
    }
    if (since % SCREAM === 0) air.emit(TONE, subject.heart(), { scale: reach + behind });
    if (since > 0) return;
    air.emit(FLOOR_TONE, subject.onGround(), { scale: reach + behind });
    air.emit(GLIMMER, subject.heart(), { count: 30, scale: 3 });
    air.jolt(0.1);
  }
}
