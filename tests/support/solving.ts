import { build } from 'vite';
import { expect } from 'vitest';
import { playToEnd } from '../../src/core/replay.ts';
import { parseScript } from '../../src/core/script.ts';
import { library, mapText } from './maps.ts';

// Bundled, as it ships: vitest looks up every import on every use, which makes the simulation seven times slower.
const lib = { entry: 'src/ascent/solver/solve.ts', formats: ['iife'], name: 'solver' };
const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, minify: false, lib } });
const { solveLevel } = new Function(`${output[0].code}; return solver;`)();

/** `level` is an id, or a list of pieces. */
const open = (level) => (typeof level === 'string' ? library.open(level) : library.openMap(mapText(level)));

export function replayed(level, script) {
  const play = open(level);
  return playToEnd(parseScript(script, play.vocabulary), play);
}

/** Solves a level, and fails unless every route reported plays to the goal in a fresh game. A chase's need not. */
export function solved(level, options = {}) {
  const { course } = open(level);
  const reports = [...solveLevel(course, options)];
  const { solution } = reports.at(-1);
  for (const route of [reports.find(({ type }) => type === 'route')?.route, solution.route]) {
    if (route && !course.level.chase)
      expect(replayed(level, route.script)).toMatchObject({ outcome: 'goal', deaths: 0, ticks: route.ticks });
  }
  return { ...solution, reports };
}
