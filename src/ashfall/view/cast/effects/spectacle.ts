import { type Camera, Vector3 } from 'three';
import { harmOf } from '../../../level/rules/moves.ts';
import type { Course } from '../../../sim/course.ts';
import { fighterOf, isEnemy, kindOf, sideOf } from '../../../sim/fighter.ts';
import type { GameEvent, World } from '../../../sim/state.ts';
import { Haul } from '../../scenery/haul.ts';
import { Air, heftOf, NEARER } from './air.ts';
import { type BlowEvent, type Force, showBlow } from './blows.ts';
import { Presence } from './body/presence.ts';
import { type Seen, Subject } from './body/subject.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { Eruptions } from './eruptions.ts';
import { FogGates } from './fog-gates.ts';
import { showOwn } from './happenings.ts';
import { Missiles } from './missiles.ts';
import { drawOffScreen } from './off-screen.ts';
import type { Quads } from './paint/quads.ts';
import { TOLL, TOLL_RING } from './sprays/humours.ts';
import { Threads } from './threads.ts';
import { Bloodstain } from './world/bloodstain.ts';
import { Cressets } from './world/cressets.ts';
import { Echoes } from './world/echoes.ts';
import type { Feature } from './world/feature.ts';
import { GateDust } from './world/gate-dust.ts';
import { Glimmers } from './world/glimmers.ts';
import { Meres } from './world/meres.ts';
import { ScreenDust } from './world/screen-dust.ts';
import { Streamers } from './world/streamers.ts';
import { Wisps } from './world/wisps.ts';

/** Radians above the level: the line of a blow that no moving weapon dealt. */
const PLAIN_LINE = 0.5;

/** In the frame of a bell. */
const MOUTH = new Vector3(0, -0.6, 0);

const place = new Vector3();

/** The effects of one level. */
export class Spectacle {
  readonly air: Air;
  readonly numbers = new DamageNumbers();
  private readonly missiles: Missiles;
  private readonly features: Feature[];
  private readonly observers: Feature[];
  private readonly painters: Feature[];
  /** By fighter id, for those that are awake. */
  private readonly presences: (Presence | undefined)[] = [];
  /** Those of them that are not dozing, in order. */
  private readonly playing: Presence[] = [];

  constructor(
    readonly course: Course,
    public world: World,
  ) {
    this.air = new Air(course);
    this.missiles = new Missiles(course, this.air);
    this.features = [
      ...course.level.arenas.map((_, i) => new FogGates(i, course, this.air)),
      ...course.level.shortcuts.map((gate) => new GateDust(new Haul(gate, course, world), this.air)),
      new ScreenDust(course.level.secrets, this.air),
      ...(course.level.rotWaters.length > 0 ? [new Meres(course.level.rotWaters, this.air)] : []),
      ...course.level.winds.map((wind) => new Streamers(wind)),
      new Bloodstain(course, this.air),
      new Wisps(course, this.air),
      new Glimmers(course),
      new Cressets(course, this.air),
      ...(course.level.glooms.length > 0 ? [new Echoes(course, this.air)] : []),
      new Eruptions(this.air),
      new Threads(course, this.playing),
    ];
    this.observers = this.features.filter(({ observe }) => observe);
    this.painters = this.features.filter(({ draw }) => draw);
    this.clear();
  }

  /** Call after every tick, once the actors are posed. They are by fighter id. */
  observe(world: World, actors: readonly (Seen | undefined)[]): void {
    this.world = world;
    if (world.events.some(({ type }) => type === 'respawn')) this.clear();
    this.air.tick(world.tick);
    this.numbers.tick();
    this.follow(actors);
    this.missiles.observe(world);
    for (const feature of this.observers) feature.observe?.(world);
    for (const event of world.events) this.show(event);
  }

  /** Gives each actor its effects. */
  follow(actors: readonly (Seen | undefined)[]): void {
    const { presences, playing, world, course, air } = this;
    presences.length = world.enemies.length + 1;
    playing.length = 0;
    for (let id = 0; id < presences.length; id++) {
      const actor = actors[id];
      if (!actor) presences[id] = undefined;
      else if (actor.woke) presences[id] = new Presence(new Subject(fighterOf(world, id), actor, course, air));
      const presence = presences[id];
      if (!presence || actor?.dozing) continue;
      presence.observe(fighterOf(world, id), world);
      playing.push(presence);
    }
  }

  /** From the back to the front. */
  draw(quads: Quads, blend: number, camera: Camera): void {
    this.presences[0]?.subject.puppet.chest.drawnAt(place).setZ(NEARER);
    for (const feature of this.painters) feature.draw?.(quads, this.world, blend);
    this.air.particles.draw(quads, blend, place);
    this.missiles.draw(quads, blend);
    for (const presence of this.playing) presence.draw(quads, blend);
    drawOffScreen(quads, this.world, this.course, camera, blend);
  }

  private clear(): void {
    this.air.clear();
    this.numbers.clear();
    this.missiles.clear();
    for (const feature of this.features) feature.reset?.(this.world);
  }

  private show(event: GameEvent): void {
    if (event.type === 'burst') this.missiles.burst(event.look, event.x, event.y);
    else if (event.type === 'toll') this.toll(event.fighter);
    else if ('attacker' in event || 'fighter' in event) {
      const subject = this.presences['attacker' in event ? event.target : event.fighter]?.subject;
      if (!subject) return;
      this.numbers.add(event, subject);
      if ('attacker' in event) showBlow(event, subject, this.forceOf(event));
      else showOwn(event, subject);
    }
  }

  /** The ring reaches the view even from a bearer who is too far away to be drawn. */
  private toll(id: number): void {
    const bearer = fighterOf(this.world, id);
    const range = isEnemy(bearer) && kindOf(bearer, this.course).aura?.range;
    if (!range) return;
    const bell = this.presences[id]?.subject.puppet.find('bell');
    place.set(bearer.x, bearer.y + bearer.height * 0.9, -NEARER);
    this.air.emit(TOLL, place, { scale: range * 2 });
    if (bell) this.air.emit(TOLL_RING, bell.toWorld(MOUTH, place));
  }

  private forceOf(blow: BlowEvent): Force {
    const attacker = fighterOf(this.world, blow.attacker);
    const move = this.course.movesets[attacker.moveset][blow.move];
    const harm = harmOf(move);
    // The point of contact is on the side that the blow came from, even if its thrower is no longer there.
    const onwards = -sideOf(fighterOf(this.world, blow.target), blow);
    const dealer = this.presences[blow.attacker]?.subject;
    const sweep = move?.missile || move?.eruption ? undefined : dealer?.puppet.weaponTip.heading;
    return { onwards, heft: harm ? heftOf(harm) : 0, line: sweep ?? -onwards * PLAIN_LINE, element: dealer?.element };
  }
}
