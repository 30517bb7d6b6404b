import { Group } from 'three';
import type { Comfort } from '../../../shell/view.ts';
import type { Course } from '../../sim/course.ts';
import type { Enemy, Fighter, GameEvent, World } from '../../sim/state.ts';
import type { Lighting } from '../stage/lighting.ts';
import { Actor, dissolution, type Role } from './actor.ts';
import { CREATURES } from './creatures.ts';
import { Impacts } from './effects/impacts.ts';
import { Particles } from './effects/particles.ts';
import { Quads } from './effects/quads.ts';
import type { Model } from './model.ts';
import { Repertoire } from './motion/repertoire.ts';

/** Metres from the knight, across and up, within which an enemy can be seen on the widest screen. */
const IN_VIEW = { x: 15, y: 9 };
/** An enemy that is awake within this many metres keeps the knight on guard. */
const THREAT_RANGE = 10;

const inView = (enemy: Enemy, { x, y }: Fighter): boolean =>
  Math.abs(enemy.x - x) < IN_VIEW.x && Math.abs(enemy.y - y) < IN_VIEW.y && dissolution(enemy) < 1;

const threatens = ({ state, x, y }: Enemy, knight: Fighter): boolean =>
  state !== 'idle' && state !== 'dead' && Math.hypot(x - knight.x, y - knight.y) < THREAT_RANGE;

/** The knight, his enemies, and everything that flies off them. */
export class Troupe {
  readonly root = new Group();
  private readonly particles = new Particles();
  private readonly impacts = new Impacts(this.particles);
  private readonly quads: Quads;
  /** By fighter id. */
  private actors: Actor[] = [];
  /** Those that are awake, the knight first and then by their distance from him. */
  private readonly playing: Actor[] = [];

  /** `models` are by kind of fighter. */
  constructor(
    private readonly models: Record<string, Model>,
    private readonly lighting: Lighting,
    private readonly comfort: Comfort,
  ) {
    this.quads = new Quads(lighting, comfort);
    this.root.add(this.quads.mesh);
  }

  /** How far the camera should shake, in metres. */
  get shake(): number {
    return this.impacts.shake;
  }

  /** Casts a level's fighters, and dismisses the last one's. */
  show(course: Course, world: World): void {
    const { models, lighting, particles } = this;
    const roles: Record<string, Role> = {};
    for (const [kind, creature] of Object.entries(CREATURES)) {
      roles[kind] = {
        model: models[kind],
        repertoire: new Repertoire(
          creature,
          course.movesets[kind === 'knight' ? world.knight.moveset : `${kind}/0`],
          course,
        ),
        course,
        lighting,
        particles,
      };
    }
    for (const actor of this.actors) actor.skin.dispose();
    this.actors = [world.knight, ...world.enemies].map((fighter) => new Actor(fighter, roles[fighter.kind]));
    for (const actor of this.actors) this.root.add(actor.skin.mesh);
    this.clearAir();
    this.follow(world);
  }

  /** Call after every tick. */
  observe(world: World): void {
    for (const event of world.events) this.prepareFor(event);
    this.particles.tick();
    this.follow(world);
    this.impacts.observe(world, this.actors);
  }

  /** `blend` runs from 0, the tick before the last, to 1, the last. */
  draw(blend: number): void {
    const { quads, playing } = this;
    this.particles.draw(quads, blend);
    for (const actor of playing) actor.draw(quads, blend, this.comfort.flashes);
    quads.flush();
    const { contacts } = this.lighting;
    for (let i = 0; i < contacts.length; i++) {
      const actor = playing.at(i >> 1);
      if (actor) actor.contact(i % 2, contacts[i]);
      else contacts[i].w = 0;
    }
  }

  /** What an event changes before anyone is posed. */
  private prepareFor(event: GameEvent): void {
    const { actors } = this;
    if (event.type === 'block') actors[event.attacker].deflect();
    else if (event.type === 'respawn') {
      this.clearAir();
      for (const actor of actors) actor.sleep();
    } else if (event.type === 'rest') {
      // Only the enemies are put back. The knight stays where he is, and goes on moving smoothly.
      for (const actor of actors.slice(1)) actor.sleep();
    }
  }

  private clearAir(): void {
    this.particles.clear();
    this.impacts.shake = 0;
  }

  private follow({ knight, enemies }: World): void {
    const { actors, playing } = this;
    let calm = true;
    playing.length = 0;
    for (const enemy of enemies) {
      const actor = actors[enemy.id];
      if (inView(enemy, knight)) {
        actor.observe(enemy, enemy.state === 'idle');
        playing.push(actor);
        calm &&= !threatens(enemy, knight);
      } else if (actor.awake) actor.sleep();
    }
    actors[0].observe(knight, calm);
    playing.sort((one, other) => Math.abs(one.ground.x - knight.x) - Math.abs(other.ground.x - knight.x));
    playing.unshift(actors[0]);
  }
}
