import { Color, Vector3 } from 'three';
import { hash } from '../../../../art/kit/noise.ts';
import type { Move } from '../../../../level/rules/movesets.ts';
import type { Course } from '../../../../sim/course.ts';
import { aloftOf } from '../../../../sim/enemy/flight.ts';
import { isAlive, isEnemy, isKnight, moveOf } from '../../../../sim/fighter.ts';
import type { Enemy, Knight, World } from '../../../../sim/state.ts';
import type { Skin } from '../../bodies/skin.ts';
import type { Creature } from '../../creatures.ts';
import type { Animator } from '../../motion/animator.ts';
import { type Air, NEARER } from '../air.ts';
import type { Flash } from '../flash.ts';
import type { Quads, Rgb } from '../paint/quads.ts';
import { ELEMENTS, type Element } from '../sprays/elements.ts';
import { burstPhase, type Temper, temperOf } from './tempers.ts';

/** An actor, as far as the effects know it. */
export interface Seen {
  /** It woke on the last tick, so nothing of its past may show. */
  readonly woke: boolean;
  /** It is out of the picture, and neither posed nor drawn. */
  readonly dozing: boolean;
  readonly animator: Animator;
  readonly role: { creature: Creature };
  readonly skin: Skin;
  readonly flash: Flash;
}

/** Something that a body shows for as long as it is awake. */
export interface BodyEffect {
  /** Called once a tick, after the body is posed. */
  observe?(world: World): void;
  /** `played` runs from 0, the tick before the last, to 1, the last. */
  draw?(quads: Quads, played: number): void;
}

/** The height of the body that effects are sized for. */
const MAN = 1.8;
/** Metres above the ground at which dust is born. */
const DUST_HEIGHT = 0.1;
/** Metres over the top of a body. It rises with the lane, so that two neighbours' marks do not overlap. */
const OVERHEAD = { base: 0.35, forEachMetreOfLane: 0.7, least: -0.2 };
/** The share of a flush that is left after a tick. */
const AFTERGLOW = 0.94;

/** One fighter and its actor. The places that it returns share one vector, which the caller may change. */
export class Subject {
  move: Move | undefined;
  /** 1 for a man. Effects grow more slowly than their bodies, or a giant's would hide the fight. */
  readonly size: number;
  private readonly ground = new Vector3();
  private readonly lastGround = new Vector3();
  private readonly place = new Vector3();
  private readonly afterglow = new Color(0);
  private picks = 0;

  constructor(
    public fighter: Enemy | Knight,
    readonly actor: Seen,
    readonly course: Course,
    readonly air: Air,
  ) {
    this.size = (fighter.height / MAN) ** 0.7;
    this.ground.copy(actor.animator.footing.root);
  }

  get puppet() {
    return this.actor.animator.puppet;
  }

  /** That into which a living boss has last burst, if he has. */
  get kindled(): Temper | undefined {
    const { fighter, course } = this;
    if (!isEnemy(fighter) || !isAlive(fighter)) return undefined;
    const phase = burstPhase(fighter, course);
    return phase > 0 ? temperOf(fighter, course, phase) : undefined;
  }

  /** That of its weapon. An enemy's swing is always red, whatever it deals. */
  get element(): Element | undefined {
    return isKnight(this.fighter) ? ELEMENTS[this.fighter.build.type] : this.kindled?.blade;
  }

  follow(fighter: Enemy | Knight): void {
    this.fighter = fighter;
    this.move = moveOf(fighter, this.course);
    this.actor.skin.aura.copy(this.afterglow.multiplyScalar(AFTERGLOW));
    this.lastGround.copy(this.ground);
    this.ground.copy(this.actor.animator.footing.root);
  }

  /** Whether its move came to a tick just now, and was not held there by hit-stop. */
  reaches(tick: number): boolean {
    return this.fighter.actionTick === Math.round(tick) && !this.actor.animator.frozen;
  }

  /** Adds light along the body's outline, for this tick. */
  tint([red, green, blue]: Rgb, strength: number): void {
    const { aura } = this.actor.skin;
    aura.setRGB(aura.r + red * strength, aura.g + green * strength, aura.b + blue * strength);
  }

  /** As `tint`, but it fades over about a second. */
  flush(color: Rgb, strength: number): void {
    this.afterglow.setRGB(...color).multiplyScalar(strength);
  }

  /** In front of the chest. */
  heart(): Vector3 {
    return this.place.copy(this.puppet.chest.position).setZ(NEARER);
  }

  /** Just over the ground at some x, or under the feet. */
  onGround(x = this.ground.x): Vector3 {
    const { floor } = this.actor.animator.footing;
    return this.place.set(x, (floor.found ? floor.heightAt(x) : this.ground.y) + DUST_HEIGHT, this.ground.z + 0.1);
  }

  /** A new place on the body each time, between `from` and `to` of the way from its head to its feet. */
  somewhere(from = 0, to = 0.8): Vector3 {
    const { head, legs } = this.puppet;
    const pick = this.picks++;
    const down = from + (to - from) * hash(pick, this.fighter.id);
    this.place.lerpVectors(head.position, legs.at(pick % 2)?.end.position ?? this.ground, down).z += NEARER / 2;
    return this.place;
  }

  /** Where its marks hang in the frame being drawn. They ride the ground under it, not its bobbing head. */
  overhead(played: number): Vector3 {
    const place = this.place.lerpVectors(this.lastGround, this.ground, played);
    const top = this.fighter.height + aloftOf(this.fighter);
    return place.setY(place.y + top + Math.max(OVERHEAD.least, OVERHEAD.base + place.z * OVERHEAD.forEachMetreOfLane));
  }
}
