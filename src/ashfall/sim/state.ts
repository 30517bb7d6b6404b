import type { Body } from '../../core/collision/body.ts';
import type { Point } from '../../core/geometry.ts';
import type { Chance } from '../../core/random.ts';

/** What a body does for as long as its situation lasts. */
type Stance = 'idle' | 'walk' | 'sprint' | 'jump' | 'fall' | 'slide' | 'hang' | 'ladder' | 'block';

/** A stance, or the name of a timed move in `rules.moves`. It is also the name of the clip that shows it. */
export type Action = Stance | (string & {});

export type EnemyState = 'idle' | 'alert' | 'approach' | 'attack' | 'recover' | 'reposition' | 'stagger' | 'dead';

/** The knight or an enemy. Speeds are m/s with y up. Timers count down in ticks and rest at 0. */
export interface Fighter extends Body {
  /** 0 is the knight; enemy i of the level is i + 1. */
  id: number;
  /** `knight`, or a key of `rules.enemies`. */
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
  poise: number;
  poiseDelay: number;
  /** Who the present attack has already met. */
  struck: number[];
  /** The highest point since it left the ground, from which a fall is measured. */
  peak: number;
}

export interface Knight extends Fighter {
  stamina: number;
  maxStamina: number;
  staminaDelay: number;
  coyote: number;
  jumpBuffer: number;
  /** The move that was asked for, while `requestFor` runs. */
  request: string;
  requestFor: number;
  /** The attack that light leads to, while `chainFor` runs. */
  chain: string;
  chainFor: number;
  parryWindow: number;
  /** Presses of block in quick succession, counted while `mashingFor` runs. */
  mashed: number;
  mashingFor: number;
  /** The roll button has been held since a roll began, which sprints. */
  rollHeld: boolean;
  /** Where the feet go while hanging, and the height of the lip. */
  ledge: { x: number; top: number };
  regrab: number;
  /** 1 or -1 while standing still with up or down held; else 0. */
  looking: number;
}

export interface Enemy extends Fighter {
  state: EnemyState;
  /** Ticks until it wants to attack again. */
  pause: number;
}

/** All that changes while one level is played. */
export interface World extends Chance {
  tick: number;
  /** Ticks since the last (re)spawn: the time of everything that moves on a cycle. */
  cycle: number;
  /** The last input frame, from which presses are told. */
  held: number;
  knight: Knight;
  /** The dead stay in the list. */
  enemies: Enemy[];
  embers: number;
  embersEarned: number;
  deaths: number;
  finished: boolean;
  /** Index of the Wayshrine last rested at; -1 for none. */
  wayshrine: number;
  /** What happened in the last tick. */
  events: GameEvent[];
}

export type Hazard = 'fall' | 'spikes' | 'crush' | 'pit';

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
  | { type: 'hurt'; fighter: number; damage: number; cause: Hazard }
  | { type: 'jump' | 'roll' | 'grab' | 'poiseBreak' | 'guardBreak' | 'death'; fighter: number }
  | { type: 'refused' | 'rest' | 'respawn' | 'goal' };
