import { Vector3, type Vector4 } from 'three';
import { approach } from '../../../core/maths.ts';
import { saturate } from '../../art/kit/curves.ts';
import { hash } from '../../art/kit/noise.ts';
import type { Course } from '../../sim/course.ts';
import { isAlive, isEnemy, moveOf } from '../../sim/fighter.ts';
import type { Enemy, Fighter, Knight } from '../../sim/state.ts';
import type { Lighting } from '../stage/lighting.ts';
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
import type { Repertoire } from './motion/repertoire.ts';
import { Skin } from './skin.ts';

/** What the actors of one kind share. */
export interface Role {
  model: Model;
  repertoire: Repertoire;
  course: Course;
  lighting: Lighting;
  particles: Particles;
}

/** A red arc is always an enemy's. */
const KNIGHT_TRAIL: Ink = { shape: SHAPE.trail, color: [2, 1.9, 1.7] };
const ENEMY_TRAIL: Ink = { shape: SHAPE.trail, color: [0.9, 0.05, 0.03] };

/** Neighbours in a level's list stand at different z. */
const LANES = [-0.07, 0.07, -0.21, 0.21];
/** The ticks of its death between which an enemy burns away. */
const DISSOLVE = { from: 36, to: 108 };
/** Metres by which a struck body shakes in hit-stop. */
const SHUDDER = 0.035;
/** Metres above the feet. It rises with the lane, so that two neighbours' bars do not overlap. */
const BAR_HEIGHT = { base: 2.15, forEachMetreOfLane: 0.7 };
const CONTACT_RADIUS = 0.5;

const place = new Vector3();

const quirksOf = ({ id }: Fighter): Quirks =>
  id === 0 ? { lane: 0, idlePhase: 0 } : { lane: LANES[id % LANES.length], idlePhase: hash(id) * 600 };

/** How far a dead enemy has burnt away, from 0 to 1. */
export const dissolution = (fighter: Fighter): number =>
  isEnemy(fighter) && !isAlive(fighter)
    ? saturate((fighter.actionTick - DISSOLVE.from) / (DISSOLVE.to - DISSOLVE.from))
    : 0;

/** One fighter as the player sees it. */
export class Actor {
  readonly skin: Skin;
  readonly flash = new Flash();
  /** An actor that is not awake is neither posed nor drawn. */
  awake = false;
  private readonly animator: Animator;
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
    private readonly role: Role,
  ) {
    this.animator = new Animator(role.model.bones, role.repertoire, quirksOf(fighter));
    this.skin = new Skin(role.model, this.animator.puppet, role.lighting);
    this.trail = new Trail(this.animator.puppet, isEnemy(fighter) ? ENEMY_TRAIL : KNIGHT_TRAIL);
    this.scuffs = new Scuffs(this.animator, role.particles);
    this.bar = isEnemy(fighter) ? new HealthBar() : undefined;
    this.sleep();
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
    this.skin.mesh.visible = false;
  }

  /** Call before observing the tick on which its blow is blocked. */
  deflect(): void {
    this.animator.deflect();
  }

  /** `calm` means that no fight is near. */
  observe(fighter: Enemy | Knight, calm: boolean): void {
    const { animator, role } = this;
    const move = moveOf(fighter, role.course);
    this.lastGround.copy(this.ground);
    if (this.awake) animator.step(fighter, calm);
    else this.wake(fighter, calm);
    this.tick = fighter.actionTick;
    this.windUp = move?.strike && isEnemy(fighter) ? move.phases[0] : 0;
    this.opening = approach(this.opening, Number(fighter.open), 0.2);
    this.hunting = approach(this.hunting, Number(isEnemy(fighter) && isAlive(fighter) && !calm), 0.08);
    this.dissolved = dissolution(fighter);
    this.shudder =
      animator.frozen && !move?.strike
        ? SHUDDER * Math.min(1, fighter.hitStop / 4) * (fighter.hitStop & 2 ? 1 : -1)
        : 0;
    this.flash.tick();
    this.bar?.observe(fighter);
    if (animator.frozen) return;
    this.trail.record(animator.trailing);
    this.scuffs.observe(fighter, role.repertoire.creature.weaponClearance);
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
    skin.castsShadow = this.dissolved < 0.5;
    skin.material.setEffects(this.flash.draw() * flashes, this.dissolved, glow);
    skin.material.groundHeight = place.lerpVectors(this.lastGround, this.ground, blend).y;
    this.bar?.draw(quads, place.setY(place.y + BAR_HEIGHT.base + place.z * BAR_HEIGHT.forEachMetreOfLane));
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
    this.skin.mesh.visible = true;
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
