// Which of the lift works stands at each site.
import type { Vector3 } from 'three';
import type { Fitting } from '../../../pieces/piece.ts';
import type { Castle } from '../castle.ts';
import { fitCrags } from './crags.ts';
import { SLUNG_KING, STORM_BELL, WEIGHTS } from './loads.ts';
import { OREFALL, SKIPS } from './ore.ts';
import { sitesOf, type Wheel, type Work } from './sites.ts';
import { staged } from './stages.ts';
import { GEARS, HEADFRAME } from './wheels.ts';

const FURNACE = staged(['furnace', 0]);
const KILNS = staged(['kilns', 0]);
const CASTING = staged(['crucible', -2], ['stack', 2.8]);
const WHARF = staged(['crane', 0], ['cart', -2.8], ['ingots', 2.8]);

/** Fire, machinery and what is hoisted, by turns. Wheels are what the place is known by, so they come up most. */
const TURNS = [
  GEARS,
  WHARF,
  SKIPS,
  FURNACE,
  OREFALL,
  GEARS,
  KILNS,
  WEIGHTS,
  CASTING,
  HEADFRAME,
  SLUNG_KING,
  SKIPS,
  GEARS,
  STORM_BELL,
];

/** Metres between two works, across and up, within which one picture can hold parts of both. */
const SIGHT = { x: 35, y: 20 };
/** Metres between stages, so that neighbouring cells never both have one. */
const STAGE_GAP = 15;

interface Installed {
  site: Vector3;
  work: Work;
}

function repeats(one: Installed, other: Installed): boolean {
  const [across, up] = [Math.abs(one.site.x - other.site.x), Math.abs(one.site.y - other.site.y)];
  if (one.work === other.work) return across < SIGHT.x && up < SIGHT.y;
  return Boolean(one.work.isStaged && other.work.isStaged) && Math.hypot(across, up) < STAGE_GAP;
}

/** Each site takes the work that has waited longest, of those that would repeat none. */
export function worksOf(castle: Castle): Installed[] {
  const waiting = [...TURNS];
  const installed: Installed[] = [];
  for (const site of sitesOf(castle)) {
    const turn = waiting.findIndex((work) => !installed.some((other) => repeats({ site, work }, other)));
    const [work] = waiting.splice(Math.max(0, turn), 1);
    waiting.push(work);
    installed.push({ site, work });
  }
  return installed;
}

export const wheelsOf = (castle: Castle): Wheel[] =>
  worksOf(castle).flatMap(({ site, work }) => work.wheels?.(site) ?? []);

export const fitHoistworks = (castle: Castle): Fitting[] => [
  ...worksOf(castle).flatMap(({ site, work }) => work.fit(site, site.y - castle.root)),
  ...fitCrags(castle),
];
