import type { Actions, InputFrame } from './input.ts';

/** What both games report about a tick. `docs/command-line.md` gives the units. */
export interface TraceLine {
  tick: number;
  x: number;
  y: number;
  vx: number;
  vy: number;
  grounded: boolean;
  state: string;
  events: { type: string }[];
}

/** The words that a game's scripts may use. */
export interface Vocabulary {
  actions: Actions;
  commands: readonly string[];
}

/** What a replay must agree with to play out as it was recorded. */
export interface Identity {
  map: string;
  rules: string;
}

/** A game being played. The page, the command line and the tests all drive it through this. */
export interface Play {
  readonly vocabulary: Vocabulary;
  readonly identity: Identity;
  /** Everything that changes, as plain data. */
  readonly state: object;
  readonly finished: boolean;
  readonly deaths: number;
  step(input: InputFrame): void;
  /** A choice made in a menu: one of the vocabulary's commands. It takes no time. */
  command(name: string): void;
  trace(): TraceLine;
}
