import type { Mover } from '../../core/collision/mover.ts';
import type { Box, Point } from '../../core/geometry.ts';

/** Run, jump, wall moves and dash are always there. A level lists which of these it grants. */
export const GRANTS = ['spin', 'slide', 'pound', 'wall_run', 'grapple'] as const;

export const ITEMS = ['super_jump', 'glide'] as const;

export const BOSSES = ['maw', 'ram', 'owl', 'roc', 'wyrm'] as const;

export const HINTS = [
  ...(['jump', 'high_jump', 'dash', 'wall_jump', 'drop', 'dash_jump', 'slide_jump', 'float'] as const),
  ...GRANTS,
  ...ITEMS,
] as const;

export const ACTS = 5;
export const LEVELS_IN_ACT = 5;

/** A solid that changes how the runner moves on it or along it. `speed` is a conveyor's, in px/s to the right. */
export interface Surface extends Box {
  kind: 'conveyor' | 'ice' | 'sticky' | 'run_wall';
  speed: number;
}

/** Lethal and round. It travels out and back as a mover does, and starts `phase` ticks into its period. */
export interface Blade extends Point, Pick<Mover, 'dx' | 'dy' | 'period' | 'rest'> {
  radius: number;
  phase: number;
}

/** A lethal weight that hangs from its point. `swing` is in turns, to either side; it starts at the far left. */
export interface Pendulum extends Point {
  length: number;
  radius: number;
  swing: number;
  period: number;
  phase: number;
}

/** Blows at (dx, dy) px/s. With a period, in ticks, it blows for the first half of each and is still for the second. */
export interface Wind extends Box {
  dx: number;
  dy: number;
  period: number;
}

/** Touching the box releases the boss, which appears in the direction `den`. The countdown is in ticks. */
export interface Chase extends Box {
  boss: (typeof BOSSES)[number];
  den: Point;
  countdown: number;
}

/** Plain data, in pixels with y up: a map's y is negated. */
export interface Level {
  /** Its place in the campaign; 0 for a practice room or a designer's map. */
  number: number;
  name: string;
  /** From 1. It chooses the look. */
  act: number;
  grants: (typeof GRANTS)[number][];
  spawn: Point;
  solids: Box[];
  surfaces: Surface[];
  oneWays: Box[];
  movers: Mover[];
  crumbling: Box[];
  /** Solid until a ground pound breaks it. */
  cracked: Box[];
  /** Each throws the runner this many pixels up. */
  pads: (Box & { height: number })[];
  winds: Wind[];
  zeroGravity: Box[];
  refills: Point[];
  anchors: Point[];
  pickups: (Point & { item: (typeof ITEMS)[number] })[];
  /** As drawn. They hurt with a smaller shape, as do the three kinds that follow. */
  spikes: Box[];
  lava: Box[];
  blades: Blade[];
  pendulums: Pendulum[];
  /** Each is the middle of the feet at a respawn. `phase` is that of the chase from there on; 0 before it begins. */
  checkpoints: (Point & { phase: number })[];
  collectible?: Point;
  chase?: Chase;
  goals: Box[];
  hints: (Box & { hint: (typeof HINTS)[number] })[];
  /** While the runner is in one, the camera looks (dx, dy) further. */
  cameraZones: (Box & { dx: number; dy: number })[];
  /** What the camera may show. */
  frame: Box;
  /** Feet below this height die. */
  killPlane: number;
}
