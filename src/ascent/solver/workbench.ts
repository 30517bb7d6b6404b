import type { Chance } from '../../core/random.ts';
import type { Course } from '../sim/course.ts';
import { Footholds } from './footholds.ts';
import { Guide } from './guide.ts';
import { eventsOf, type Move, type MoveName, movesFor, without } from './moves.ts';
import { Simulator } from './simulator.ts';

/** What every stage of one solving shares. */
export interface Workbench {
  simulator: Simulator;
  guide: Guide;
  footholds: Footholds;
  moves: Move[];
  chance: Chance;
}

export const createWorkbench = (course: Course, banned: readonly MoveName[], seed: number): Workbench => ({
  simulator: new Simulator(course, eventsOf(banned)),
  guide: new Guide(course),
  footholds: new Footholds(course),
  moves: without(movesFor(course), banned),
  chance: { seed },
});
