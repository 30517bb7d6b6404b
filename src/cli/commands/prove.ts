import { join } from 'node:path';
import type { Library } from '../content/library.ts';
import { ascentCourse, solveAloud, verdict, writeText } from '../solving.ts';

/** A level's window is taken as the best of three seeds. */
const FLAGS = { seeds: 3 };

/** Writes a new proof for every Ascent level. A level with no route keeps the one that it had. */
export function prove(library: Library): void {
  for (const { id, game } of library.levels()) {
    if (game !== 'ascent') continue;
    const solution = solveAloud(ascentCourse(library, id), FLAGS);
    const path = join(library.folder, game, 'proofs', `${id.slice(game.length + 1)}.txt`);
    if (solution.route) writeText(path, solution.route.script);
    else process.exitCode = 1;
    console.log(`${id.padEnd(24)}${verdict(solution, FLAGS)}`);
  }
}
