import { Vector3, type Vector4 } from 'three';
import { approach } from '../../../core/maths.ts';
import { saturate } from '../../art/kit/curves.ts';
import { hash } from '../../art/kit/noise.ts';
import type { Course } from '../../sim/course.ts';
import { isAlive, isEnemy, moveOf } from '../../sim/fighter.ts';
import type { Enemy, Fighter, Knight } from '../../sim/state.ts';
import type { Creature } from './creatures.ts';
import { Flash } from './effects/flash.ts';
import { HealthBar } from './effects/health-bar.ts';
import type { Particles } from './effects/particles.ts';
import type { Ink, Quads } from './effects/quads.ts';
import { Scuffs } from './effects/scuffs.ts';
import { SHAPE } from './effects/shapes.ts';
import { drawEyes, drawOpening, drawWindUp } from './effects/signals.ts';
import { ASH, EMBER } from './effects/sprays.ts';
import { Trail } from './effects/trail.ts';
import type { Model } from './model.ts';
import { Animator, type Quirks } from './motion/animator.ts';
import { Repertoire } from './motion/repertoire.ts';
import { Skin } from './skin.ts';

/** What the actors of one kind share. */
export interface Role {
  kind: string;
  model: Model;
  creature: Creature;
  course: Course;
  particles: Particles;
}

/** A red arc is always an enemy's. */
const KNIGHT_TRAIL: Ink = { shape: SHAPE.trail, color: [2, 1.9, 1.7] };
const ENEMY_TRAIL: Ink = { shape: SHAPE.trail, color: [0.9, 0.05, 0.03] };

/** A death of one phase burns the body away between these shares of it. A longer one does so in its last phase. */
const DISSOLVE = { from: 0.32, to: 0.97 };
/** Metres by which a struck body shakes in hit-stop. */
const SHUDDER = 0.035;
/** Metres above the head. It rises with the lane, so that two neighbours' bars do not overlap. */
const BAR_HEIGHT = { base: 0.35, forEachMetreOfLane: 0.7 };
const CONTACT_RADIUS = 0.5;
/** Mud reaches this share of the way up a body. */
const MUD = 0.3;

const place = new Vector3();

/** How far a dead enemy has burnt away, from 0 to 1. */
export function dissolution(fighter: Fighter, course: Course): number {
  const death = isEnemy(fighter) && !isAlive(fighter) && moveOf(fighter, course);
  if (!death) return 0;
  const { phases, length } = death;
  const from = phases.length > 1 ? length - phases[phases.length - 1] : length * DISSOLVE.from;
  return saturate((fighter.actionTick - from) / (length * DISSOLVE.to - from));
}

/** One fighter as the player sees it. */
export class Actor {
  readonly skin: Skin;
  readonly flash = new Flash();
  /** An actor that is not awake is neither posed nor drawn. */
  awake = false;
  readonly animator: Animator;
  private readonly repertoire: Repertoire;
  private readonly height: number;
  private readonly trail: Trail;
  private readonly scuffs: Scuffs;
  private readonly bar: HealthBar | undefined;
  private readonly lastGround = new Vector3();
  private tick = 0;
  /** Ticks in the wind-up of the enemy attack under way, or 0. */
  private windUp = 0;
  private opening = 0;
  private hunting = 0;
  private dissolved = 0;
  private shudder = 0;

  constructor(
    fighter: Fighter,
    readonly role: Role,
    quirks: Quirks,
  ) {
    this.height = fighter.height;
    this.repertoire = new Repertoire(role.creature, role.course, fighter.moveset);
    this.animator = new Animator(role.model.bones, this.repertoire, quirks);
    this.skin = new Skin(role.model, this.animator.puppet);
    this.skin.mudDepth = fighter.height * MUD;
    this.trail = new Trail(this.animator.puppet, isEnemy(fighter) ? ENEMY_TRAIL : KNIGHT_TRAIL);
    this.scuffs = new Scuffs(this.animator, role.particles);
    this.bar = isEnemy(fighter) ? new HealthBar() : undefined;
  }

  /** The ground under the hips. */
  get ground(): Vector3 {
    return this.animator.footing.root;
  }

  get heart(): Vector3 {
    return this.animator.puppet.chest.position;
  }

  /** It wakes at its next tick, with no blend from before. */
  sleep(): void {
    this.awake = false;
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
    if (this.awake) animator.step(fighter, calm);
    else this.wake(fighter, calm);
    this.tick = fighter.actionTick;
    this.windUp = move?.strike && isEnemy(fighter) ? move.phases[0] : 0;
    this.opening = approach(this.opening, Number(fighter.open), 0.2);
    this.hunting = approach(this.hunting, Number(isEnemy(fighter) && isAlive(fighter) && !calm), 0.08);
    this.dissolved = dissolution(fighter, role.course);
    this.shudder =
      animator.frozen && !move?.strike
        ? SHUDDER * Math.min(1, fighter.hitStop / 4) * (fighter.hitStop & 2 ? 1 : -1)
        : 0;
    this.flash.tick();
    this.bar?.observe(fighter);
    if (animator.frozen) return;
    this.trail.record(animator.trailing);
    this.scuffs.observe(fighter, role.creature.weaponClearance);
    if (this.dissolved > 0) this.smoulder();
  }

  /** `flashes` scales the hit flash. */
  draw(quads: Quads, blend: number, flashes: number): void {
    const { skin, animator } = this;
    // A frozen actor stays on its last tick.
    const played = animator.frozen ? 1 : blend;
    const tick = this.tick - 1 + played;
    const glow = this.opening * (0.85 + 0.15 * Math.sin(tick * 0.35));
    skin.pose(blend, this.shudder);
    skin.flash = this.flash.draw() * flashes;
    skin.dissolve = this.dissolved;
    skin.poise = glow;
    skin.groundHeight = place.lerpVectors(this.lastGround, this.ground, blend).y;
    this.bar?.draw(
      quads,
      place.setY(place.y + this.height + BAR_HEIGHT.base + place.z * BAR_HEIGHT.forEachMetreOfLane),
    );
    this.trail.draw(quads, played);
    if (this.hunting > 0) drawEyes(quads, animator.puppet, this.hunting);
    if (this.windUp > 0) drawWindUp(quads, animator.puppet, tick, this.windUp);
    if (glow > 0 && this.bar) drawOpening(quads, animator.puppet, glow);
  }

  /** Writes where a foot darkens the ground, as last drawn. */
  contact(side: number, out: Vector4): void {
    const { x, y, z } = this.animator.puppet.legs[side].end.drawnAt(place);
    out.set(x, y - 0.06, z, CONTACT_RADIUS * (1 - this.dissolved));
  }

  private wake(fighter: Enemy | Knight, calm: boolean): void {
    this.awake = true;
    this.animator.snap(fighter, calm);
    this.lastGround.copy(this.ground);
    this.trail.reset();
    this.flash.putOut();
    this.bar?.reset(fighter);
    this.opening = 0;
    this.hunting = 0;
  }

  /** Embers rise from where the body burns, which runs from the head down. */
  private smoulder(): void {
    const { head, legs } = this.animator.puppet;
    const { particles } = this.role;
    if (this.dissolved > 0.8) return;
    place.lerpVectors(
      head.position,
      legs[this.tick % 2].end.position,
      saturate(this.dissolved * 0.9 + hash(this.tick) * 0.6 - 0.15),
    );
    particles.emit(EMBER, place, 2);
    if (this.tick % 8 === 0) particles.emit(ASH, place);
  }
}
