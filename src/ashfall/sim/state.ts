import type { Body } from '../../core/collision/body.ts';
import type { Point } from '../../core/geometry.ts';

/** What a body does for as long as its situation lasts. */
type Stance = 'idle' | 'walk' | 'sprint' | 'jump' | 'fall' | 'slide' | 'hang' | 'ladder' | 'block';

/** A stance, or the name of a timed move in `rules.moves`. It is also the name of the clip that shows it. */
export type Action = Stance | (string & {});

export type EnemyState = 'idle' | 'alert' | 'approach' | 'attack' | 'recover' | 'reposition' | 'stagger' | 'dead';

/** The knight or an enemy. Speeds are m/s with y up. Timers count down in ticks and rest at 0. */
export interface Fighter extends Body {
  /** 0 is the knight; enemy i of the level is i + 1. */
  id: number;
  /** A key of `rules.fighters`. */
  kind: string;
  vx: number;
  vy: number;
  /** -1 or 1. An enemy may walk backwards. */
  facing: number;
  action: Action;
  /** Ticks since the action began. It stands still during hit-stop. */
  actionTick: number;
  /** While it runs, this fighter alone is frozen. */
  hitStop: number;
  hp: number;
  maxHp: number;
  /** Staggered or parried: the next hit on it is a riposte. */
  open: boolean;
}

export interface World {
  tick: number;
  /** Ticks since the last (re)spawn: the time of everything that moves on a cycle. */
  cycle: number;
  knight: Fighter;
  /** The dead stay in the list. */
  enemies: Fighter[];
  /** Index of the Wayshrine last rested at; -1 for none. */
  wayshrine: number;
  /** What happened in the last tick. */
  events: GameEvent[];
}

/** Where a blow met its target, and who was involved. */
interface Blow extends Point {
  attacker: number;
  target: number;
  move: string;
}

export type GameEvent =
  | ({ type: 'hit'; damage: number; riposte: boolean } & Blow)
  | ({ type: 'block'; damage: number } & Blow)
  | ({ type: 'parry' } & Blow)
  | { type: 'windUp'; fighter: number; move: string }
  | { type: 'land'; fighter: number; height: number }
  | { type: 'hurt'; fighter: number; damage: number; cause: 'fall' | 'spikes' }
  | { type: 'jump' | 'roll' | 'grab' | 'poiseBreak' | 'guardBreak' | 'death'; fighter: number }
  | { type: 'refused' | 'rest' | 'respawn' | 'goal' };
