// Solves one level in a process of its own, with nothing compiled yet, and prints JSON.
// Arguments: the level, the seed, and "sealed" for the version that has no route.

import { solveLevel } from '../../src/ascent/solver/solve.ts';
import { playToEnd } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { library, mapText } from '../../tests/support/maps.ts';
import { piecesOf } from './levels.js';

const [name, seed, sealed] = process.argv.slice(2);
const text = mapText(piecesOf(name, sealed === 'sealed'));
const { course } = library.openMap(text);

const start = process.cpuUsage();
function seconds() {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const found = {};
for (const report of solveLevel(course, { seed: Number(seed) })) found[report.type] = { ...report, seconds: seconds() };
const { route, narrowestWindow, hops } = found.solution.solution;

for (const { script } of [found.route?.route, route].filter(Boolean)) {
  const play = library.openMap(text);
  const { outcome, deaths } = playToEnd(parseScript(script, play.vocabulary), play);
  if (outcome !== 'goal' || deaths > 0) throw new Error(`A route through ${name} does not replay to the goal.`);
}

console.log(
  JSON.stringify({
    solved: route !== undefined,
    toRoute: (found.route ?? found.solution).seconds,
    toEnd: found.solution.seconds,
    firstTicks: found.route?.route.ticks,
    ticks: route?.ticks,
    hops: hops.length,
    window: narrowestWindow,
    megabytes: process.resourceUsage().maxRSS / 1024,
  }),
);
