import type { TiledMap } from '../../../tiled/map.ts';
import type { Tuning } from '../tuning.ts';
import { checkCamera } from './camera.ts';
import { checkGoals, checkKillPlane, checkStarts } from './footing.ts';
import { checkHeadroom } from './headroom.ts';
import { type Fault, survey } from './survey.ts';

/** `docs/solver.md` says what each asks for. */
const RULES = {
  headroom: checkHeadroom,
  'safe start': checkStarts,
  'ground under the goal': checkGoals,
  'kill plane': checkKillPlane,
  camera: checkCamera,
};

export interface BrokenRule extends Fault {
  rule: string;
}

/** Every level rule that a map breaks. Throws a MapError if it cannot be read at all. */
export function checkLevel(map: TiledMap, tuning: Tuning): BrokenRule[] {
  const surveyed = survey(map, tuning);
  return Object.entries(RULES).flatMap(([rule, check]) => Array.from(check(surveyed), (fault) => ({ rule, ...fault })));
}
