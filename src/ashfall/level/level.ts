import type { Mover } from '../../core/collision/mover.ts';
import type { Box, Point } from '../../core/geometry.ts';
import type { SetPiece } from './set-pieces.ts';

export const PIXELS_PER_METRE = 64;

export const HINTS = ['move', 'jump', 'sprint', 'ledge', 'ladder', 'drop', 'look', 'attack', 'defend', 'gym'] as const;

export interface Stats {
  level: number;
  vigor: number;
  endurance: number;
  might: number;
  finesse: number;
  emberBound: number;
}

/** Keys of the rules' weapons, shields and armours. */
export interface Gear {
  weapon: string;
  shield: string;
  armour: string;
}

export interface Character {
  stats: Stats;
  gear: Gear;
}

/** Where an enemy waits. Those that name the same encounter share its attack tokens; so do all those that name none. */
export interface Post extends Point {
  kind: string;
  facing: number;
  encounter: string;
}

/** Plain data, in metres with y up: a map's pixels are divided by 64, and its y is negated. Play is on z = 0. */
export interface Level {
  name: string;
  spawn: Point;
  /** Who the knight is at the spawn. */
  character: Character;
  /** Outlines, counter-clockwise. They may be concave, touch or overlap. */
  solids: Point[][];
  oneWays: Box[];
  movers: Mover[];
  /** Climbed from the bottom edge to the top edge, which can be stood on. */
  ladders: Box[];
  spikes: Box[];
  goals: Box[];
  wayshrines: Point[];
  enemies: Post[];
  /** Each has a fog gate on either side while a boss posted in it lives. */
  arenas: Box[];
  hints: (Box & { hint: (typeof HINTS)[number] })[];
  /** Scenery placed by the designer. It never collides. */
  setPieces: SetPiece[];
  /** What the camera may show from side to side, and the height of everything in the level. */
  frame: Box;
  /** Feet below this height die. */
  killPlane: number;
}
