import type { Level } from '../../level/level.ts';
import type { Course } from '../../sim/course.ts';
import { BoxIndex } from '../boxes.ts';
import { extend } from '../terrain/survey.ts';
import type { Theme } from '../theme.ts';
import { AnchorPiece } from './anchor.ts';
import { BladePiece, PendulumPiece } from './blades.ts';
import { CheckpointPiece, sketchLanternPost } from './checkpoint.ts';
import { CollectiblePiece } from './collectible.ts';
import { CrackedPiece } from './cracked.ts';
import { CrumblingPiece } from './crumbling.ts';
import { GoalPiece } from './goal.ts';
import { LavaPiece } from './lava.ts';
import { MoverPiece } from './mover.ts';
import { PadPiece } from './pad.ts';
import { PickupPiece } from './pickup.ts';
import type { Piece } from './piece.ts';
import { RefillPiece } from './refill.ts';
import { SurfacePiece } from './surfaces/surface.ts';
import { WindPiece } from './wind.ts';
import { ZeroGravityPiece } from './zero-gravity.ts';

function createSurfaces(level: Level, theme: Theme): Piece[] {
  if (level.surfaces.length === 0) return [];
  const surfaces = level.surfaces.map((surface) => ({ ...surface, ...extend(surface, level.frame) }));
  const solids = level.solids.map((box) => extend(box, level.frame));
  const neighbours = {
    covers: new BoxIndex([...solids, ...surfaces, ...level.spikes]),
    surfaces: new BoxIndex(surfaces),
  };
  return surfaces.map((surface) => new SurfacePiece(surface, neighbours, theme));
}

/** In the order they are painted. */
export function createPieces(course: Course, theme: Theme): Piece[] {
  const { level, rules } = course;
  const post = sketchLanternPost(theme);
  return [
    ...level.zeroGravity.map((box) => new ZeroGravityPiece(box)),
    ...level.winds.map((wind) => new WindPiece(wind)),
    ...createSurfaces(level, theme),
    ...level.cracked.map((box, index) => new CrackedPiece({ box, index, solids: level.solids }, theme)),
    ...level.lava.map((box) => new LavaPiece(extend(box, level.frame))),
    ...level.goals.map((box) => new GoalPiece(box)),
    ...level.checkpoints.map((feet, index) => new CheckpointPiece(feet, index, post)),
    ...level.movers.map((mover) => new MoverPiece(mover, theme)),
    ...level.crumbling.map((box, index) => new CrumblingPiece({ box, index, timing: rules.crumble }, theme)),
    ...level.pads.map((pad) => new PadPiece(pad)),
    ...level.anchors.map((_, index) => new AnchorPiece(index, course)),
    ...level.refills.map((place, index) => new RefillPiece(place, index, rules.pieces.refillBack)),
    ...level.pickups.map((pickup) => new PickupPiece(pickup)),
    ...level.blades.map((blade) => new BladePiece(blade)),
    ...level.pendulums.map((pendulum) => new PendulumPiece(pendulum)),
    ...(level.collectible ? [new CollectiblePiece(level.collectible)] : []),
  ];
}
