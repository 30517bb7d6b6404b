// Times each command of the built command line, as a process. `docs/performance.md` gives the method.
// Usage: npm run bench:commands [-- WORD...], for only the rows that have one of the words.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { levelOf, SIZES, scriptOf } from '../sizes.js';
import { percentile } from '../spread.js';
import { PROGRAM, timeNode, timePlay, timeUpdate } from './timing.js';

const ROUNDS = 3;
/** Seconds of CPU. Whatever takes longer is timed once. */
const LONG = 1;

/** Commands with no size of their own. Ascent's `map` is `solve` with a drawing, and the bot's fights are one after another. */
const FIXED = [
  '--version',
  'levels',
  'verify ascent',
  'verify ashfall/village.clear',
  'check ashfall/village',
  'map ascent/01 --out map.svg',
  'bot ashfall/gauntlet',
];

/** Each gives a command for a size. The files are named for their game and size. */
const SIZED = {
  'run, Ascent': (size) => `run ascent${size}.tmj --inputs ascent${size}.txt`,
  'run --trace, Ascent': (size) => `run ascent${size}.tmj --inputs ascent${size}.txt --trace`,
  'run, Ashfall': (size) => `run ashfall${size}.tmj --inputs ashfall${size}.txt`,
  // Each line lists every enemy, so a larger map as well would be a hundred times the output.
  'run --trace, Ashfall': (size) => `run ashfall1.tmj --inputs ashfall${size}.txt --trace`,
  'check, Ascent': (size) => `check ascent${size}.tmj`,
  'check, Ashfall': (size) => `check ashfall${size}.tmj`,
  solve: (size) => `solve ascent${size}.tmj`,
  'map, Ashfall': (size) => `map ashfall${size}.tmj --out map.svg`,
  'bot --route': (size) => `bot ashfall${size}.tmj --route goal.route`,
};

const folder = mkdtempSync(join(tmpdir(), 'commands-'));
const rows = {};
const words = process.argv.slice(2);
const isWanted = (name, size) => words.length === 0 || words.some((word) => `${name}, ${size}`.includes(word));
const timeCommand = (command) => timeNode(folder, [PROGRAM, ...command.split(' ')]);

function note(name, size, results) {
  const median = (field) => {
    const values = results.map((result) => result[field]);
    return Number(percentile(values, 0.5).toPrecision(2));
  };
  console.error(`${name}, ${size}: ${median('cpu')} s`);
  rows[name] = { ...rows[name], [`${size}, CPU s`]: median('cpu'), [`${size}, s`]: median('clock') };
}

async function measure(name, size, once) {
  if (!isWanted(name, size)) return;
  const results = [await once()];
  while (results.length < ROUNDS && results[0].cpu < LONG) results.push(await once());
  note(name, size, results);
}

try {
  writeFileSync(join(folder, 'goal.route'), 'rest all\ngoal');
  await measure('Node alone', 'usual', () => timeNode(folder, ['--eval', '0']));
  await measure('play', 'usual', () => timePlay(folder));
  for (const command of FIXED) await measure(command, 'usual', () => timeCommand(command));
  for (const [label, size] of Object.entries(SIZES)) {
    for (const game of ['ascent', 'ashfall']) {
      writeFileSync(join(folder, `${game}${size}.tmj`), levelOf(game, size));
      writeFileSync(join(folder, `${game}${size}.txt`), scriptOf(game, size));
    }
    for (const [name, commandFor] of Object.entries(SIZED))
      await measure(name, label, () => timeCommand(commandFor(size)));
    if (!isWanted('launcher --update', label)) continue;
    const { update, play } = await timeUpdate(size);
    note('launcher --update', label, [update]);
    note('play, after that', label, [play]);
  }
} finally {
  rmSync(folder, { recursive: true });
  console.table(rows);
}
