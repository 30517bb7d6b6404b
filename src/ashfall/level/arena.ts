import { type Box, contains, grow, type Point } from '../../core/geometry.ts';
import type { Level } from './level.ts';

/** Metres by which a body that stands on an arena's floor may be under it. */
export const FLOOR_MARGIN = 0.5;

export const isInArena = (feet: Point, arena: Box): boolean => contains(grow(arena, FLOOR_MARGIN), feet);

/** The index of the first arena around a place; -1 for none. */
export const arenaAt = (feet: Point, { arenas }: Level): number => arenas.findIndex((arena) => isInArena(feet, arena));
