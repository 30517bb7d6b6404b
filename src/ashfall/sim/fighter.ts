// What the knight and his enemies have in common: actions and their phases, stamina and poise.

import type { Point } from '../../core/geometry.ts';
import { DT } from '../../core/ticks.ts';
import type { Post } from '../level/level.ts';
import type { EnemyKind } from '../level/rules/enemy.ts';
import { type Move, travelled } from '../level/rules/movesets.ts';
import type { Build } from './build.ts';
import type { Course } from './course.ts';
import type { Action, Enemy, Fighter, Knight, World } from './state.ts';

/**
 * All who could wake or be moved while the knight stays near a point. It is no part of the state: a scene that takes
 * it afresh on every tick plays the same.
 */
interface Muster extends Point {
  /** The list that it was taken from, and how long that was. A rest or a respawn makes a new one. */
  of: Enemy[];
  length: number;
  /** Not the enemies themselves, since one who is summoned takes the place of one who is gone. */
  indices: number[];
}

/** A world in the middle of a step, with the course it is played on. */
export interface Scene extends Course {
  world: World;
  /** The enemies that this tick steps. The rest are idle and far away, or long dead. */
  awake: Enemy[];
  muster: Muster | undefined;
}

export const isEnemy = (fighter: Fighter): fighter is Enemy => fighter.id > 0;

export const isKnight = (fighter: Fighter): fighter is Knight => fighter.id === 0;

export const isAlive = (fighter: Fighter): boolean => fighter.hp > 0;

export const fighterOf = (world: World, id: number): Knight | Enemy =>
  id === 0 ? world.knight : world.enemies[id - 1];

export const kindOf = (enemy: Enemy, { rules }: Course): EnemyKind => rules.enemies[enemy.kind];

/** Only for an enemy that was not summoned. */
export const postOf = ({ id }: Enemy, { level }: Course): Post => level.enemies[id - 1];

/** The figures that combat reads. */
export const traitsOf = (fighter: Fighter, { rules }: Course): Build | EnemyKind =>
  isKnight(fighter) ? fighter.build : rules.enemies[fighter.kind];

export const isBoss = (fighter: Fighter, course: Course): boolean =>
  isEnemy(fighter) && kindOf(fighter, course).boss !== undefined;

export const isElite = (fighter: Fighter, course: Course): boolean =>
  isEnemy(fighter) && kindOf(fighter, course).elite === true;

/** Whether it passes for scenery, or is still waking from that. */
export const isLurking = (fighter: Fighter, course: Course): boolean =>
  isEnemy(fighter) &&
  (fighter.state === 'idle' || fighter.state === 'alert') &&
  kindOf(fighter, course).lurks !== undefined;

/** Undefined in a stance. Most fighters are standing or walking, and those two are told apart without a look-up. */
export const moveOf = (
  { moveset, action }: Pick<Fighter, 'moveset' | 'action'>,
  { movesets }: Course,
): Move | undefined => (action === 'idle' || action === 'walk' ? undefined : movesets[moveset][action]);

/** Whether a dead enemy's death has played to its end. */
export const isGone = (enemy: Enemy, course: Course): boolean =>
  !isAlive(enemy) && enemy.actionTick > (moveOf(enemy, course)?.length ?? 0);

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

export function beginAttack(fighter: Fighter, move: string, { world }: Scene): void {
  begin(fighter, move);
  world.events.push({ type: 'windUp', fighter: fighter.id, move });
}

export function attackPhase(fighter: Fighter, course: Course): 'windUp' | 'active' | 'recovery' | undefined {
  const move = moveOf(fighter, course);
  if (!move?.attack) return undefined;
  const { phases } = move;
  if (fighter.actionTick < phases[0]) return 'windUp';
  return fighter.actionTick < phases[0] + phases[1] ? 'active' : 'recovery';
}

/** Whether it is winding up or striking. */
export function isCommitted(fighter: Fighter, course: Course): boolean {
  const phase = attackPhase(fighter, course);
  return phase === 'windUp' || phase === 'active';
}

export function isUntouchable(fighter: Fighter, course: Course): boolean {
  const span = moveOf(fighter, course)?.untouchable;
  if (!span) return false;
  return (
    fighter.actionTick >= span[0] && fighter.actionTick < span[1] + (isKnight(fighter) ? fighter.build.rollBonus : 0)
  );
}

/** The speed that the present move gives in this tick. */
export const travelSpeed = ({ actionTick, facing }: Fighter, move: Move): number =>
  ((travelled(move, actionTick) - travelled(move, actionTick - 1)) * facing) / DT;

/** Starts a fighter's tick: time passes, and a move that has run out ends. False while hit-stop freezes it. */
export function age(fighter: Fighter, scene: Scene): boolean {
  if (fighter.hitStop > 0) {
    fighter.hitStop--;
    return false;
  }
  fighter.actionTick++;
  if (!isAlive(fighter)) return true;
  recover(fighter, traitsOf(fighter, scene));
  const move = moveOf(fighter, scene);
  if (fighter.actionTick !== move?.length) return true;
  if (move.leadsTo) beginAttack(fighter, move.leadsTo, scene);
  else begin(fighter, 'idle');
  if (fighter.open) close(fighter, scene);
  return true;
}

function recover(fighter: Fighter, { poise, poiseRefill, staminaRefill }: Build | EnemyKind): void {
  if (fighter.poiseDelay > 0) fighter.poiseDelay--;
  else fighter.poise = Math.min(poise, fighter.poise + poiseRefill * DT);
  if (fighter.staminaDelay > 0) fighter.staminaDelay--;
  else fighter.stamina = Math.min(fighter.maxStamina, fighter.stamina + staminaRefill * DT);
}

export function spendStamina(fighter: Fighter, cost: number, { rules }: Course): void {
  fighter.stamina = Math.max(0, fighter.stamina - cost);
  fighter.staminaDelay = rules.combat.staminaDelay;
}

/** Ends an opening with full poise, so that nothing can be kept staggered. */
export function close(fighter: Fighter, course: Course): void {
  fighter.open = false;
  fighter.poise = traitsOf(fighter, course).poise;
}
