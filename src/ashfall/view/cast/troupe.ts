import { type Camera, Matrix4 } from 'three';
import type { Comfort } from '../../../shell/view.ts';
import type { Course } from '../../sim/course.ts';
import { entrantIn } from '../../sim/enemy/arena.ts';
import { isBoss } from '../../sim/fighter.ts';
import type { Enemy, Fighter, GameEvent, World } from '../../sim/state.ts';
import { BODY_MATERIAL, BODY_SHADOW_MATERIAL } from '../stage/actor-material.ts';
import type { Drawing } from '../stage/gpu/drawing.ts';
import type { Lighting } from '../stage/lighting.ts';
import { Sight } from '../stage/sight.ts';
import type { Actor } from './actor.ts';
import { Crowd } from './bodies/crowd.ts';
import type { Model } from './bodies/model.ts';
import { Casting } from './casting.ts';
import { dissolution } from './effects/dissolution.ts';
import { Effects } from './effects/effects.ts';
import { Folk } from './folk/folk.ts';
import { ALL_SEEING, type Gaze, mayShow } from './gaze.ts';
import { PhantomView } from './phantom.ts';
import { Vigil } from './vigil.ts';

/** Metres from the knight, across and up, within which an enemy can be seen on the widest screen. */
const IN_VIEW = { x: 15, y: 9 };
/** An enemy that is awake within this many metres keeps the knight on guard. */
const THREAT_RANGE = 10;

const toScreen = new Matrix4();
const sight = new Sight();

const inView = (enemy: Enemy, { x, y }: Fighter, course: Course): boolean =>
  Math.abs(enemy.x - x) < IN_VIEW.x && Math.abs(enemy.y - y) < IN_VIEW.y && dissolution(enemy, course) < 1;

const threatens = ({ state, x, y }: Enemy, knight: Fighter): boolean =>
  state !== 'idle' && state !== 'dead' && Math.hypot(x - knight.x, y - knight.y) < THREAT_RANGE;

/** A boss never does, since his effects reach across his arena. */
const mayDoze = (enemy: Enemy, actor: Actor, course: Course): boolean =>
  enemy.state === 'idle' && actor.awake && actor.animator.isAtRest(enemy) && !isBoss(enemy, course);

/** The knight, his enemies, and everything that flies off them. */
export class Troupe {
  readonly drawings: Drawing[];
  readonly crowd = new Crowd({ layer: 'bodies', lit: BODY_MATERIAL, shadow: BODY_SHADOW_MATERIAL });
  readonly effects: Effects;
  readonly phantom: PhantomView;
  folk: Folk | undefined;
  private vigil = new Vigil();
  private casting: Casting | undefined;
  /** Those who are posed: the knight first, and then by their distance from him. */
  private readonly playing: Actor[] = [];

  /** `models` are by the body's name. One that is added later is worn from then on. */
  constructor(
    protected readonly models: Record<string, Model>,
    private readonly lighting: Lighting,
    private readonly comfort: Comfort,
  ) {
    this.effects = new Effects(lighting, comfort);
    this.phantom = new PhantomView(models);
    this.drawings = [this.effects.drawing, ...this.crowd.drawings, ...this.phantom.crowd.drawings];
  }

  /** By fighter id. A fighter who is far away or gone has none. */
  get actors(): readonly (Actor | undefined)[] {
    return this.casting?.actors ?? [];
  }

  /** Another troupe, with the bodies that this one has now. */
  understudies(lighting: Lighting): Troupe {
    return new Troupe({ ...this.models }, lighting, this.comfort);
  }

  /** Casts a level's fighters, and dismisses the last one's. */
  show(course: Course, world: World): void {
    const { models, crowd } = this;
    this.casting?.dispose();
    this.casting = new Casting({ course, models, crowd });
    this.folk = new Folk({ course, models, crowd });
    this.phantom.show(course);
    this.vigil = new Vigil();
    this.follow(world, this.casting, ALL_SEEING);
    this.effects.show(course, world, this.actors);
    this.followFolk(world, ALL_SEEING);
  }

  /** Call after every tick. Those who rest outside the `gaze` are not posed. */
  observe(world: World, gaze = ALL_SEEING): void {
    const { casting } = this;
    if (!casting) return;
    for (const event of world.events) this.prepareFor(event, casting);
    this.follow(world, casting, gaze);
    this.effects.observe(world, this.actors);
    this.followFolk(world, gaze);
    this.phantom.observe(world, this.comfort.phantom);
  }

  /** `blend` runs from 0, the tick before the last, to 1, the last. The camera must have been placed. */
  draw(blend: number, camera: Camera): void {
    const { playing } = this;
    camera.updateMatrixWorld();
    sight.aim(toScreen.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse));
    for (const actor of playing) actor.draw(blend, this.comfort.flashes);
    this.effects.draw(blend, camera);
    this.casting?.draw(sight);
    this.folk?.draw(blend, sight);
    this.phantom.draw(blend);
    this.crowd.flush();
    const { contacts } = this.lighting;
    for (let i = 0; i < contacts.length; i++) {
      const actor = playing.at(i >> 1);
      if (actor) actor.contact(i % 2, contacts[i]);
      else contacts[i].w = 0;
    }
  }

  /** What an event changes before anyone is posed. */
  private prepareFor(event: GameEvent, casting: Casting): void {
    if (event.type === 'block' || event.type === 'counter') casting.actors[event.attacker]?.deflect();
    else if (event.type === 'summon') casting.dismiss(event.fighter);
    // Only the enemies are put back. The knight stays where he is, and goes on moving smoothly.
    else if (event.type === 'rest') casting.dismissFrom(1);
    else if (event.type === 'respawn') casting.dismissFrom(0);
  }

  private followFolk(world: World, gaze: Gaze): void {
    const { air } = this.effects;
    if (air) this.folk?.observe(world, air, gaze);
  }

  private follow(world: World, casting: Casting, gaze: Gaze): void {
    const { knight, enemies, character, cycle } = world;
    const { playing } = this;
    const { actors, course } = casting;
    // The camera goes to him, however far off he is.
    const boss = entrantIn(world, course);
    let calm = true;
    playing.length = 0;
    casting.dismissFrom(enemies.length + 1);
    for (let i = 0; i < enemies.length; i++) {
      const enemy = enemies[i];
      if (enemy === boss || inView(enemy, knight, course)) {
        this.play(enemy, casting.cast(enemy, character.gear), cycle, gaze);
        calm &&= !threatens(enemy, knight);
      } else if (actors[enemy.id]) casting.dismiss(enemy.id);
    }
    if (playing.length > 1)
      playing.sort((one, other) => Math.abs(one.ground.x - knight.x) - Math.abs(other.ground.x - knight.x));
    const lead = casting.cast(knight, character.gear);
    lead?.observe(this.vigil.follow(world, course), calm, cycle);
    if (lead) playing.unshift(lead);
  }

  private play(enemy: Enemy, actor: Actor | undefined, cycle: number, gaze: Gaze): void {
    if (!actor) return;
    if (!mayShow(enemy, gaze) && mayDoze(enemy, actor, actor.role.course)) actor.doze();
    else {
      actor.observe(enemy, enemy.state === 'idle', cycle);
      this.playing.push(actor);
    }
  }
}
