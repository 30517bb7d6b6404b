import type { Course } from '../../sim/course.ts';
import type { Theme } from '../theme.ts';
import { CheckpointPiece, sketchLanternPost } from './checkpoint.ts';
import { CrumblingPiece } from './crumbling.ts';
import { GoalPiece } from './goal.ts';
import { MoverPiece } from './mover.ts';
import type { Piece } from './piece.ts';

/** In the order they are painted. */
export function createPieces({ level, rules }: Course, theme: Theme): Piece[] {
  const post = sketchLanternPost(theme);
  return [
    ...level.goals.map((box) => new GoalPiece(box)),
    ...level.checkpoints.map((feet, index) => new CheckpointPiece(feet, index, post)),
    ...level.movers.map((mover) => new MoverPiece(mover, theme)),
    ...level.crumbling.map((box, index) => new CrumblingPiece({ box, index, timing: rules.crumble }, theme)),
  ];
}
