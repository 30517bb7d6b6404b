import { join } from 'node:path';
import { isChased } from '../../ascent/sim/chase.ts';
import { collectingRoute, fastRoute, HESITANT, steadyRoute } from '../../ascent/solver/proofs.ts';
import type { Route } from '../../ascent/solver/report.ts';
import { BadInput } from '../bad-input.ts';
import { writeText } from '../content/files.ts';
import type { Library } from '../content/library.ts';
import { ascentCourse, secondsText, solveAloud, verdict } from '../solving.ts';

/** Writes new proofs for some of Ascent's shipped levels, or for all. A proof that is not found again is left as it was. */
export function prove(library: Library, wanted: string[], flags: { seeds: number }): void {
  const all = library.levels().flatMap(({ id, game }) => (game === 'ascent' ? id : []));
  const unknown = wanted.find((id) => !all.includes(id));
  if (unknown)
    throw new BadInput(`${unknown}: this is not one of Ascent's shipped levels; ${library.hintFor(unknown)}`);
  for (const id of wanted.length > 0 ? wanted : all) proveLevel(library, id, flags);
}

function proveLevel(library: Library, id: string, flags: { seeds: number }): void {
  const course = ascentCourse(library, id);
  const write = (kind: string, route: Route | undefined, heading = '') => {
    if (route) writeText(join(library.folder, `${id.replace('/', '/proofs/')}${kind}.txt`), heading + route.script);
    else process.exitCode = 1;
    console.log(`${(id + kind).padEnd(28)}${route ? secondsText(route.ticks) : 'no route found'}`);
  };
  const solution = solveAloud(course, flags);
  console.log(`${id.padEnd(28)}${verdict(solution, flags)}`);
  // The most forgiving route rests between its hops, which no chase allows.
  const main = isChased(course) ? steadyRoute(course) : solution.route;
  write('', main, `# Narrowest window of the level: ${solution.narrowestWindow}\n`);
  write('.fast', fastRoute(course));
  if (course.level.collectible) write('.collectible', collectingRoute(course));
  if (main && isChased(course)) write('.hesitant', steadyRoute(course, main.ticks * HESITANT));
}
