import { Vector3, type Vector4 } from 'three';
import { windOn } from '../../level/wind.ts';
import type { Course } from '../../sim/course.ts';
import { moveOf } from '../../sim/fighter.ts';
import type { Enemy, Fighter, Knight } from '../../sim/state.ts';
import type { Model } from './bodies/model.ts';
import { Skin } from './bodies/skin.ts';
import type { Creature } from './creatures.ts';
import { Flash } from './effects/flash.ts';
import { Animator, type Quirks } from './motion/animator.ts';
import { Repertoire, type Takes } from './motion/repertoire.ts';

/** What the actors of one kind share. */
export interface Role {
  kind: string;
  model: Model;
  creature: Creature;
  course: Course;
  takes: Takes;
}

/** Metres by which a struck body shakes in hit-stop. */
const SHUDDER = 0.035;
const CONTACT_RADIUS = 0.5;
/** Mud reaches this share of the way up a body. */
const MUD = 0.3;

const GOLDEN_ANGLE = 2.39996;

const place = new Vector3();

/** One fighter as the player sees it. */
export class Actor {
  readonly skin: Skin;
  readonly flash = new Flash();
  /** An actor that is not awake is neither posed nor drawn. */
  awake = false;
  /** It woke on the last tick. */
  woke = false;
  /** It stands idle out of the picture, and is left as it was until that changes. */
  dozing = false;
  readonly animator: Animator;
  private readonly repertoire: Repertoire;
  private readonly lastGround = new Vector3();
  private shudder = 0;

  constructor(
    fighter: Fighter,
    readonly role: Role,
    quirks: Quirks,
  ) {
    this.repertoire = new Repertoire(role.creature, role.course, role.takes, fighter.moveset);
    this.animator = new Animator(role.model.bones, this.repertoire, quirks);
    this.skin = new Skin(role.model, this.animator.puppet);
    this.skin.mudDepth = fighter.height * MUD;
  }

  /** The ground under the hips. */
  get ground(): Vector3 {
    return this.animator.footing.root;
  }

  /** It wakes at its next tick, with no blend from before. */
  sleep(): void {
    this.awake = false;
  }

  /** Call instead of `observe`, on a tick when nothing that it does could be seen. */
  doze(): void {
    this.dozing = true;
    this.woke = false;
  }

  /** Call before observing the tick on which its blow is blocked. */
  deflect(): void {
    this.animator.deflect();
  }

  /** `calm` means that no fight is near, and `cycle` is the world's. */
  observe(fighter: Enemy | Knight, calm: boolean, cycle: number): void {
    const { animator, role } = this;
    const move = moveOf(fighter, role.course);
    this.lastGround.copy(this.ground);
    this.repertoire.follow(fighter.moveset);
    animator.cycle = cycle;
    animator.footing.wind = windOn(fighter, role.course.level.winds, cycle);
    this.woke = !this.awake;
    this.dozing = false;
    if (this.awake) animator.step(fighter, calm);
    else this.wake(fighter, calm);
    this.shudder =
      animator.frozen && !move?.strike
        ? SHUDDER * Math.min(1, fighter.hitStop / 4) * (fighter.hitStop & 2 ? 1 : -1)
        : 0;
  }

  /** `flashes` scales the hit flash. */
  draw(blend: number, flashes: number): void {
    const { skin } = this;
    skin.pose(blend, this.shudder);
    skin.flash = this.flash.draw() * flashes;
    skin.groundHeight = place.lerpVectors(this.lastGround, this.ground, blend).y;
  }

  /** Writes where a foot darkens the ground, as last drawn. */
  contact(side: number, out: Vector4): void {
    const { x, y, z } = this.animator.puppet.legs.at(side)?.end.drawnAt(place) ?? this.ground;
    out.set(x, y - 0.06, z, CONTACT_RADIUS * (1 - this.skin.dissolve));
  }

  private wake(fighter: Enemy | Knight, calm: boolean): void {
    this.awake = true;
    // The knight's id is 0, so he keeps his own colours.
    this.skin.complexion = Math.sin(fighter.id * GOLDEN_ANGLE);
    this.animator.snap(fighter, calm);
    this.lastGround.copy(this.ground);
  }
}
