// From a map's pieces, in its seconds and degrees with y down, to a level's, in ticks and turns with y up.

import { moverInTicks } from '../../core/collision/mover.ts';
import type { Point } from '../../core/geometry.ts';
import { toTicks } from '../../core/ticks.ts';
import { boxesOf, type Piece, type Pieces } from '../../tiled/classes.ts';
import { moverOf } from '../../tiled/common-classes.ts';
import type { CLASSES } from './classes.ts';
import type { Chase, Surface } from './level.ts';

export type AscentPieces = Pieces<typeof CLASSES>;

const pointsOf = (pieces: Piece[]): Point[] => pieces.map(({ point }) => point);
const withBox = <Properties extends object>({ box, properties }: Piece<Properties>) => ({ ...box, ...properties });
const withPoint = <Properties extends object>({ point, properties }: Piece<Properties>) => ({
  ...point,
  ...properties,
});
const upright = <T extends { dy: number }>(piece: T): T => ({ ...piece, dy: 0 - piece.dy });

const inTicks = <T extends { period: number; phase: number }>(piece: T): T => ({
  ...piece,
  period: toTicks(piece.period),
  phase: toTicks(piece.period * piece.phase),
});

/** In the order of `Level.surfaces`. */
export const SURFACE_KINDS = ['conveyor', 'ice', 'sticky', 'run_wall'] as const;

const surfacesOf = (pieces: AscentPieces): Surface[] =>
  SURFACE_KINDS.flatMap((kind) => pieces[kind].map((piece) => ({ speed: 0, ...withBox(piece), kind })));

function chaseOf({ box, properties: { boss, dx, dy, countdown } }: AscentPieces['chase'][number]): Chase {
  return { ...box, boss, den: { x: dx, y: 0 - dy }, countdown: toTicks(countdown) };
}

export const convertPieces = (pieces: AscentPieces) => ({
  solids: boxesOf(pieces.solid),
  surfaces: surfacesOf(pieces),
  oneWays: boxesOf(pieces.one_way),
  movers: pieces.mover.map((piece) => moverInTicks(moverOf(piece, 1))),
  crumbling: boxesOf(pieces.crumbling),
  cracked: boxesOf(pieces.cracked),
  pads: pieces.pad.map(withBox),
  winds: pieces.wind.map((piece) => ({ ...upright(withBox(piece)), period: toTicks(piece.properties.period) })),
  zeroGravity: boxesOf(pieces.zero_gravity),
  refills: pointsOf(pieces.refill),
  anchors: pointsOf(pieces.anchor),
  pickups: pieces.pickup.map(withPoint),
  spikes: boxesOf(pieces.spikes),
  lava: boxesOf(pieces.lava),
  blades: pieces.blade.map((piece) => ({ ...inTicks(upright(withPoint(piece))), rest: 0 })),
  pendulums: pieces.pendulum.map((piece) => ({ ...inTicks(withPoint(piece)), swing: piece.properties.swing / 360 })),
  checkpoints: pieces.checkpoint.map(withPoint),
  collectible: pointsOf(pieces.collectible).at(0),
  chase: pieces.chase.map(chaseOf).at(0),
  goals: boxesOf(pieces.goal),
  hints: pieces.hint.map(withBox),
  cameraZones: pieces.camera.map((piece) => upright(withBox(piece))),
});
