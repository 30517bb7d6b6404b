import type { Terrain } from '../../core/collision/terrain.ts';
import { DT } from '../../core/ticks.ts';
import type { Level, Surface } from '../level/level.ts';
import { terrainOf } from '../level/terrain.ts';
import type { Tuning } from '../level/tuning.ts';
import { type Triggers, triggersOf } from './triggers.ts';

/** Raise this with any change to the step that could make an old replay play out differently. */
export const RULES_VERSION = 2;

/** Speeds in px/s that are worked out from the tuning. All but `launch` are the change in one tick. */
function derive({ run, jump }: Tuning) {
  return {
    launch: (2 * jump.height) / jump.rise,
    riseGravity: ((2 * jump.height) / (jump.rise * jump.rise)) * DT,
    fallGravity: ((2 * jump.height) / (jump.fall * jump.fall)) * DT,
    groundSpeedUp: (run.speed / run.groundSpeedUp) * DT,
    groundStop: (run.speed / run.groundStop) * DT,
    airSpeedUp: (run.speed / run.airSpeedUp) * DT,
    airStop: (run.speed / run.airStop) * DT,
    bleed: run.bleed * DT,
  };
}

/** A level made ready to play: all that a step reads and never changes. */
export interface Course extends Triggers {
  level: Level;
  rules: Tuning;
  rates: ReturnType<typeof derive>;
  terrain: Terrain;
  /** The moves that the level grants. `extras` is whether it has any, or pickups. */
  may: { spin: boolean; slide: boolean; pound: boolean; wallRun: boolean; grapple: boolean; extras: boolean };
}

export function createCourse(level: Level, rules: Tuning): Course {
  const { grants, pickups } = level;
  const may = {
    spin: grants.includes('spin'),
    slide: grants.includes('slide'),
    pound: grants.includes('pound'),
    wallRun: grants.includes('wall_run'),
    grapple: grants.includes('grapple'),
    extras: grants.length + pickups.length > 0,
  };
  const { triggers, fields, anchors } = triggersOf(level, rules);
  return { level, rules, rates: derive(rules), terrain: terrainOf(level, rules), may, triggers, fields, anchors };
}

/** What the terrain's solid with this index is made of. Undefined for plain stone, and for `AIR`. */
export function surfaceOf(index: number, { level }: Course): Surface | undefined {
  const place = index - level.crumbling.length - level.cracked.length;
  return place >= 0 && place < level.surfaces.length ? level.surfaces[place] : undefined;
}
