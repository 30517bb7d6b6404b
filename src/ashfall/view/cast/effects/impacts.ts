import { Vector3 } from 'three';
import { FlashLimiter } from '../../../../shell/flashes.ts';
import type { GameEvent, World } from '../../../sim/state.ts';
import type { Actor } from '../actor.ts';
import type { Particles, Spray } from './particles.ts';
import { raiseDust } from './scuffs.ts';
import {
  ASH,
  BLOOD,
  BREAK_RING,
  CLANG,
  EMBER,
  PARRY_FLARE,
  PARRY_RING,
  SPARK,
  STEEL_SPARK,
  STRIKE,
  WOUND,
} from './sprays.ts';

type Blow = Extract<GameEvent, { attacker: number }>;

/** Metres of camera shake. */
const SHAKE = {
  hit: 0.03,
  forEachDamage: 0.0005,
  wound: 0.09,
  block: 0.045,
  parry: 0.07,
  forEachMetreFallen: 0.012,
  most: 0.12,
};
/** The share of the shake that is left after a tick. */
const SHAKE_DECAY = 0.84;
/** A fall of more metres than this shakes the camera. */
const HEAVY_FALL = 4;
/** Sparks fly this far in front of the bodies, so that neither hides them. */
const NEARER = 0.35;
const HANDS_ABOVE_HEART = 0.5;

const place = new Vector3();

/** Radians: towards a side, and `lift` above the level. */
const towards = (side: number, lift: number): number => (side > 0 ? lift : Math.PI - lift);

/** Turns the simulation's events into flashes, sparks, dust and camera shake. */
export class Impacts {
  /** The amplitude, in metres. */
  shake = 0;
  private readonly limiter = new FlashLimiter();
  private tick = 0;

  constructor(private readonly particles: Particles) {}

  /** `actors` are by fighter id. */
  observe({ events, tick }: World, actors: readonly (Actor | undefined)[]): void {
    this.tick = tick;
    this.shake *= SHAKE_DECAY;
    for (const event of events) {
      const actor = 'fighter' in event && actors[event.fighter];
      if (actor) this.showOwn(event, actor);
      if (!('attacker' in event)) continue;
      const target = actors[event.target];
      if (target) this.showBlow(event, actors[event.attacker] ?? target, target);
    }
  }

  /** Lights a star at `place`, and the struck body if there is one, unless flashes are coming too fast. */
  private flash(star: Spray, struck?: Actor): void {
    if (!this.limiter.allow(this.tick)) return;
    this.particles.emit(star, place);
    struck?.flash.light();
  }

  private jolt(metres: number): void {
    this.shake = Math.min(SHAKE.most, Math.max(this.shake, metres));
  }

  private showBlow(blow: Blow, attacker: Actor, target: Actor): void {
    const { particles } = this;
    const onwards = Math.sign(target.ground.x - attacker.ground.x);
    place.set(blow.x, blow.y, NEARER);
    if (blow.type === 'hit') {
      place.x += onwards * 0.2;
      if (blow.target === 0) this.showWound(target, onwards);
      else this.showStrike(target, onwards, blow);
      return;
    }
    // On the face of the raised shield.
    place.set(blow.x - onwards * 0.3, blow.y + 0.2, NEARER);
    const parried = blow.type === 'parry';
    particles.emit(STEEL_SPARK, place, parried ? 30 : 18, towards(-onwards, 0.7));
    this.flash(parried ? PARRY_FLARE : CLANG);
    if (parried) particles.emit(PARRY_RING, place);
    this.jolt(parried ? SHAKE.parry : SHAKE.block);
  }

  private showWound(knight: Actor, onwards: number): void {
    this.particles.emit(BLOOD, place, 20, towards(onwards, 0.45));
    this.particles.emit(SPARK, place, 6, towards(-onwards, 0.9));
    this.flash(WOUND, knight);
    this.jolt(SHAKE.wound);
  }

  private showStrike(enemy: Actor, onwards: number, { damage, riposte }: Extract<Blow, { type: 'hit' }>): void {
    const { particles } = this;
    particles.emit(ASH, place, 3, towards(onwards, 0.2));
    particles.emit(SPARK, place, Math.min(40, 8 + damage / 3), towards(onwards, 0.35));
    particles.emit(EMBER, place, 5, towards(onwards, 0.6));
    this.flash(STRIKE, enemy);
    if (riposte) particles.emit(BREAK_RING, place);
    this.jolt(SHAKE.hit + damage * SHAKE.forEachDamage);
  }

  private showOwn(event: Extract<GameEvent, { fighter: number }>, actor: Actor): void {
    const { particles } = this;
    place.set(actor.ground.x, actor.ground.y + 0.12, NEARER);
    if (event.type === 'jump' || event.type === 'roll') raiseDust(particles, place, 2);
    else if (event.type === 'windUp') raiseDust(particles, place, 1);
    else if (event.type === 'grab') raiseDust(particles, place.setY(actor.heart.y + HANDS_ABOVE_HEART), 1);
    else if (event.type === 'land') {
      raiseDust(particles, place, Math.min(7, event.height));
      if (event.fighter === 0 && event.height > HEAVY_FALL) this.jolt(event.height * SHAKE.forEachMetreFallen);
    } else if (event.type === 'poiseBreak' || event.type === 'guardBreak') particles.emit(BREAK_RING, actor.heart);
    else if (event.type === 'hurt') {
      place.copy(actor.heart).setZ(NEARER);
      if (event.fighter === 0) this.showWound(actor, 1);
      else particles.emit(EMBER, place, 14);
    }
  }
}
