// A player with human reflexes. It has one policy, which names no enemy and no enemy's move.

import { AIR } from '../../core/collision/body.ts';
import type { InputFrame } from '../../core/input.ts';
import { ACTION } from '../sim/actions.ts';
import type { Course } from '../sim/course.ts';
import { attackPhase, moveOf, type Scene, sideOf } from '../sim/fighter.ts';
import type { World } from '../sim/state.ts';
import { sceneOf } from '../sim/step.ts';
import { defend, type Style, toward } from './defence.ts';
import { firstHit, placeOf, type Threat, threatsIn } from './forecast.ts';
import { rangeOf, respite, strike, wantsToDrink } from './offence.ts';
import { roomTo, standing, walking } from './paths.ts';
import { NOISE, type Seen, Senses } from './senses.ts';

/** Anything that gives the input for the next tick. */
export interface Player {
  next(world: World): InputFrame;
}

/** These act on the press, so each needs a tick without it first. */
const TAPPED = ACTION.light | ACTION.heavy | ACTION.roll | ACTION.jump | ACTION.flask;
/** After so many ticks with no safe moment to strike, it allows one more tick of risk for each `every` that it waits. */
const PATIENCE = { lasts: 120, every: 5 };
/** Metres from its target beyond which it sprints. */
const FAR = 3.5;
/** Metres by which a boss counts as further off, so that those who help him are dealt with first. */
const BOSS_LAST = 2.5;

export class Bot implements Player {
  private readonly senses: Senses;
  private last: InputFrame = 0;
  /** Ticks since it last attacked, spent near an enemy. */
  private waited = 0;

  /** `seed` decides its errors. */
  constructor(
    private readonly course: Course,
    seed: number,
    private readonly style: Style = 'choose',
  ) {
    this.senses = new Senses(course, seed);
  }

  next(world: World): InputFrame {
    const sighting = this.senses.look(world);
    // From here on, the only fighter in the world is the knight.
    const scene = sceneOf({ ...world, seed: 0, enemies: [], missiles: [], events: [] }, this.course);
    const wanted = this.decide(sighting.enemies, threatsIn(sighting, world.knight, scene), scene);
    this.last = wanted & ~(this.last & TAPPED);
    return this.last;
  }

  private decide(enemies: Seen[], threats: Threat[], scene: Scene): InputFrame {
    const { knight } = scene.world;
    const move = moveOf(knight, scene);
    if (knight.ground === AIR) return threats.length > 0 ? 0 : this.last & ~TAPPED;
    if (knight.hitStop > 0) return 0;
    if (move && move.length - knight.actionTick > 1) {
      const cancels =
        attackPhase(knight, scene) === 'recovery' && move.length - knight.actionTick - 1 <= move.phases[2] / 2;
      const answer = cancels ? (defend(threats, 'dodge', scene) ?? 0) : 0;
      return answer & ACTION.roll ? answer : 0;
    }
    return defend(threats, this.style, scene) ?? this.press(enemies, threats, scene);
  }

  private press(enemies: Seen[], threats: Threat[], scene: Scene): InputFrame {
    const { knight } = scene.world;
    const target = nearest(enemies, scene);
    const goal = scene.level.goals.at(0);
    if (!target) return goal ? advance(sideOf(knight, { x: goal.left, y: 0 }), true, scene) : 0;
    const { drink, light1 } = scene.movesets[knight.moveset];
    const x = placeOf(target, light1.phases[0], scene);
    const distance = Math.abs(x - knight.x);
    if (distance < FAR) this.waited++;
    const time = respite(enemies, scene) + Math.max(0, this.waited - PATIENCE.lasts) / PATIENCE.every;
    const clear = (ticks: number) => firstHit(threats, standing(scene), 2 * NOISE) > ticks;
    const drinks = wantsToDrink(scene) && time >= drink.length && clear(drink.length);
    const action = drinks ? ACTION.flask : clear(light1.length) && strike(target, time, scene);
    if (action) {
      this.waited = 0;
      return action;
    }
    const side = sideOf(knight, { x, y: 0 });
    if (distance <= rangeOf(light1, target) && Math.abs(target.y - knight.y) < knight.height) return 0;
    const walksIntoHarm = threats.length > 0 && firstHit(threats, walking(side, scene), NOISE) < light1.length;
    return walksIntoHarm ? 0 : advance(side, (distance > FAR || target.vx * side > 0) && threats.length === 0, scene);
  }
}

function nearest(enemies: Seen[], { world: { knight }, rules }: Scene): Seen | undefined {
  const distance = ({ x, y, kind }: Seen) =>
    Math.abs(x - knight.x) + Math.abs(y - knight.y) + (rules.enemies[kind].boss ? BOSS_LAST : 0);
  return enemies.reduce((best, enemy) => (distance(enemy) < distance(best) ? enemy : best), enemies[0]);
}

/** It jumps at whatever ends its way. */
function advance(side: number, sprints: boolean, scene: Scene): InputFrame {
  const look = scene.world.knight.halfWidth;
  const jumps = scene.world.arena < 0 && roomTo(side, look, scene).room < look;
  return toward(side) | (sprints ? ACTION.sprint : 0) | (jumps ? ACTION.jump : 0);
}
