// What the knight and his enemies have in common: actions and their phases, health and poise.

import type { Point } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import type { Move } from '../level/moves.ts';
import type { Course } from './course.ts';
import type { Action, Enemy, Fighter, Hazard, World } from './state.ts';

/** A world in the middle of a step, with the course it is played on. */
export interface Scene extends Course {
  world: World;
}

export const isEnemy = (fighter: Fighter): fighter is Enemy => fighter.id > 0;

export const isAlive = (fighter: Fighter): boolean => fighter.hp > 0;

export const kindOf = (fighter: Fighter, { rules }: Course) =>
  isEnemy(fighter) ? rules.enemies[fighter.kind] : rules.knight;

/** Undefined in a stance. */
export const moveOf = (fighter: Fighter, { rules }: Course): Move | undefined => rules.moves[fighter.action];

/** -1 or 1: the side on which a point lies. Straight above or below counts as ahead. */
export const sideOf = (fighter: Fighter, { x }: Point): number => Math.sign(x - fighter.x) || fighter.facing;

export function begin(fighter: Fighter, action: Action): void {
  fighter.action = action;
  fighter.actionTick = 0;
  fighter.struck = [];
}

/** Takes up a stance, or stays in it. */
export function hold(fighter: Fighter, stance: Action): void {
  if (fighter.action !== stance) begin(fighter, stance);
}

export function attackPhase(fighter: Fighter, course: Course): 'windUp' | 'active' | 'recovery' | undefined {
  const move = moveOf(fighter, course);
  if (!move?.strike) return undefined;
  const [windUp, active] = move.phases;
  if (fighter.actionTick < windUp) return 'windUp';
  return fighter.actionTick < windUp + active ? 'active' : 'recovery';
}

export function isUntouchable(fighter: Fighter, course: Course): boolean {
  const span = moveOf(fighter, course)?.untouchable;
  return span !== undefined && fighter.actionTick >= span[0] && fighter.actionTick < span[1];
}

/** The speed that the present move gives in this tick. */
export const travelSpeed = ({ actionTick, facing }: Fighter, { travel }: Move): number =>
  (((travel[actionTick] ?? travel[travel.length - 1]) - (travel[Math.min(actionTick, travel.length) - 1] ?? 0)) *
    facing) /
  DT;

/** Starts a fighter's tick: time passes, and a move that has run out ends. False while hit-stop freezes it. */
export function age(fighter: Fighter, course: Course): boolean {
  if (fighter.hitStop > 0) {
    fighter.hitStop--;
    return false;
  }
  fighter.actionTick++;
  if (!isAlive(fighter)) return true;
  const kind = kindOf(fighter, course);
  if (fighter.poiseDelay > 0) fighter.poiseDelay--;
  else fighter.poise = Math.min(kind.poise, fighter.poise + kind.poiseRefill * DT);
  if (fighter.actionTick === moveOf(fighter, course)?.travel.length) {
    begin(fighter, 'idle');
    if (fighter.open) close(fighter, course);
  }
  return true;
}

/** Ends an opening with full poise, so that nothing can be kept staggered. */
export function close(fighter: Fighter, course: Course): void {
  fighter.open = false;
  fighter.poise = kindOf(fighter, course).poise;
}

export function wound(fighter: Fighter, damage: number, { world, rules }: Scene): void {
  fighter.hp = Math.max(0, fighter.hp - damage);
  if (isAlive(fighter)) return;
  begin(fighter, 'death');
  fighter.open = false;
  world.events.push({ type: 'death', fighter: fighter.id });
  if (isEnemy(fighter)) {
    fighter.state = 'dead';
    world.embers += rules.enemies[fighter.kind].embers;
    world.embersEarned += rules.enemies[fighter.kind].embers;
  } else world.deaths++;
}

/** Harm from the level, which no defense lessens. With no amount it kills. */
export function suffer(fighter: Fighter, cause: Hazard, scene: Scene, damage = fighter.hp): void {
  if (!isAlive(fighter) || scene.world.finished) return;
  scene.world.events.push({ type: 'hurt', fighter: fighter.id, damage, cause });
  wound(fighter, damage, scene);
}
