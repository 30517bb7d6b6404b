// A knight alone in a copy of the level, who tries a manoeuvre through the real step.

import { AIR, overlaps } from '../../../core/collision/body.ts';
import type { Mover } from '../../../core/collision/mover.ts';
import { findGround, insideSolid } from '../../../core/collision/probe.ts';
import type { Box, Point } from '../../../core/geometry.ts';
import type { InputFrame } from '../../../core/input.ts';
import { DT, toTicks } from '../../../core/ticks.ts';
import { terrainOf } from '../../level/terrain.ts';
import { ACTION } from '../../sim/actions.ts';
import type { Course } from '../../sim/course.ts';
import { isAlive, moveOf, type Scene } from '../../sim/fighter.ts';
import { createWorld } from '../../sim/spawn.ts';
import type { Cage, Knight, World } from '../../sim/state.ts';
import { sceneOf, step } from '../../sim/step.ts';
import { callFrom, parkedCage, setLifts } from '../../sim/world/lifts.ts';
import { setShortcuts } from '../../sim/world/surroundings.ts';
import type { Manoeuvre } from './manoeuvres.ts';
import { placeAt, type Spot, Spots } from './spots.ts';

/** Ticks after which a manoeuvre is given up: in all, and without leaving the ground. */
const LONGEST = toTicks(12);
const LONGEST_RUN = toTicks(2);

export interface Rehearsal {
  /** Undefined if he dies, or never comes to rest. */
  to: Spot | undefined;
  /** By the most telling thing that happens on the way. */
  kind: Manoeuvre['kind'] | 'ledge' | 'slide' | 'mover' | 'gust';
  /** One for each tick. */
  inputs: InputFrame[];
  damage: number;
  /** What it adds to his meters of rot and bleed. */
  buildUp: number;
  /** Around everywhere that his feet went. */
  swept: Box;
}

export class StandIn {
  readonly scene: Scene;
  readonly spots: Spots;
  private readonly fresh: Knight;

  /** Terrain follows the world that is stepped on it, so this has its own. With no boss, an arena has no gates. */
  constructor(course: Course) {
    const level = { ...course.level, enemies: [], arenas: [], moodTriggers: [], storms: [] };
    const own = { ...course, level, lairs: [], terrain: terrainOf(level, course.rules) };
    this.scene = sceneOf(createWorld(own), own);
    this.spots = new Spots(this.scene);
    this.fresh = { ...this.scene.world.knight, action: 'idle' };
  }

  /** Puts him still at a spot. False if it is not there with these shortcuts open, or a mover is in the way. */
  standAt(spot: Spot, { flags, cycle }: Pick<World, 'flags' | 'cycle'>): boolean {
    const { world, terrain, level } = this.scene;
    const { knight } = world;
    const cages = level.lifts.map((lift) => cageFor(spot, lift, this.scene));
    this.become({ knight: this.fresh, flags, cycle, cages, held: 0 });
    const { x, y } = placeAt(spot, cycle, level);
    Object.assign(knight, { x, y, peak: y, ground: AIR });
    if (spot.on === 'ladder') knight.action = 'ladder';
    else findGround(terrain, knight);
    return (spot.on === 'ladder' || knight.ground !== AIR) && !insideSolid(terrain, knight);
  }

  /** Takes the place of a world's knight. Statuses are left out, so that all damage is the way's. */
  become({ knight, flags, cycle, cages, held }: Pick<World, 'knight' | 'flags' | 'cycle' | 'cages' | 'held'>): void {
    const { scene } = this;
    const { world } = scene;
    Object.assign(world.knight, knight).afflictions = [];
    world.flags = flags;
    world.cycle = cycle;
    world.cages = cages.map((cage) => ({ ...cage }));
    world.held = held;
    world.finished = false;
    scene.terrain.setTick(cycle);
    setShortcuts(world, scene);
    setLifts(world, scene);
  }

  /** From where he is, which counts as `from`. `path` is given his place after each tick. */
  rehearse(manoeuvre: Manoeuvre, from: Spot, path?: Point[]): Rehearsal {
    const { scene, spots } = this;
    const { world } = scene;
    const { knight } = world;
    const { hp, x, y } = knight;
    const swept = { left: x, right: x, bottom: y, top: y };
    const rehearsal: Rehearsal = { to: undefined, kind: manoeuvre.kind, inputs: [], damage: 0, buildUp: 0, swept };
    const carrier = spots.moverUnder(knight);
    const moment = { x, tick: 0, aloft: 0 };
    let landed = false;
    for (; moment.tick < (moment.aloft > 0 ? LONGEST : LONGEST_RUN) && !rehearsal.to; moment.tick++) {
      const input = knight.action === 'hang' ? ACTION.up : landed ? 0 : manoeuvre.input(moment);
      if (input === undefined) {
        rehearsal.to = spots.of(knight);
        break;
      }
      world.events.length = 0;
      step(scene, input);
      rehearsal.inputs.push(input);
      path?.push({ x: knight.x, y: knight.y });
      record(rehearsal, knight);
      if (!isAlive(knight)) break;
      moment.x = knight.x;
      if (knight.ground !== AIR) landed ||= moment.aloft > 0 || spots.moverUnder(knight) !== carrier;
      if (knight.ground === AIR || landed) moment.aloft++;
      rehearsal.to = this.restingPlace(from);
      // A ride is over, as a link, once the cage has set off.
      if (manoeuvre.kind === 'lift' && rehearsal.to === from) rehearsal.to = undefined;
    }
    rehearsal.damage = hp - knight.hp;
    rehearsal.buildUp = knight.afflictions.reduce((sum, { meter }) => sum + meter, 0);
    return rehearsal;
  }

  private restingPlace(from: Spot): Spot | undefined {
    const { scene, spots } = this;
    const { knight, finished } = scene.world;
    if (finished) return spots.goals.find(({ index }) => overlaps(knight, scene.level.goals[index])) ?? spots.goals[0];
    if (knight.action !== 'ladder') return knight.vx === 0 && !moveOf(knight, scene) ? spots.of(knight) : undefined;
    const rung = spots.rungNear(knight, scene.rules.movement.ladder * DT);
    return rung === from ? undefined : rung;
  }
}

/** At a landing he can count on the cage, since it comes. Anywhere else it is taken to be at the end further from him. */
const cageFor = (spot: Spot, lift: Mover, course: Course): Cage =>
  parkedCage(callFrom(spot, lift, course) ?? (spot.y - lift.top) / lift.dy < 0.5);

function record(rehearsal: Rehearsal, { x, y, action, ground }: Knight): void {
  const { swept } = rehearsal;
  swept.left = Math.min(swept.left, x);
  swept.right = Math.max(swept.right, x);
  swept.bottom = Math.min(swept.bottom, y);
  swept.top = Math.max(swept.top, y);
  if (action === 'hang') rehearsal.kind = 'ledge';
  else if (action === 'slide') rehearsal.kind = 'slide';
  else if (action === 'ladder') rehearsal.kind = 'ladder';
  else if (ground === AIR && rehearsal.kind === 'walk') rehearsal.kind = 'drop';
}
