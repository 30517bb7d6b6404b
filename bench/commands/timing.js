// Ways to run the built command line as a process. Each gives its seconds, of CPU and by the clock.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { readFolder } from '../../bake/site/files.ts';
import { range } from '../../tests/support/maps.ts';
import { Installation, ReleaseServer, siteOf } from '../../tests/support/releases.ts';

export const PROGRAM = resolve('dist/cli.js');

const STOPWATCH = { NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'stopwatch.cjs'))}` };

/** `start` gives a child process, and `meanwhile` takes its output. It must succeed, or the time would mean nothing. */
async function time(start, meanwhile = (child) => child.stdout.resume()) {
  const began = performance.now();
  const child = start();
  const [[code], errors] = await Promise.all([
    once(child, 'close'),
    child.stderr.setEncoding('utf8').toArray(),
    meanwhile(child),
  ]);
  const lines = errors.join('').split('\n');
  if (code !== 0) throw new Error(`${child.spawnargs.join(' ')} exited ${code}: ${lines.slice(-4, -1).join('\n')}`);
  return { cpu: Number(lines.at(-1)), clock: (performance.now() - began) / 1000 };
}

/** In a folder that also stands in for the launcher's, so that the user's own is left alone. */
const starting = (folder, words) => () =>
  spawn(process.execPath, words, { cwd: folder, env: { ...process.env, ...STOPWATCH, ASHFALL_ASCENT_DATA: folder } });

export const timeNode = (folder, words) => time(starting(folder, words));

/** Until the first page has come. */
export const timePlay = (folder) =>
  time(starting(folder, [PROGRAM, 'play', '--port', '0', '--no-open']), async (child) => {
    const [address] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
    await (await fetch(`${address}ashfall/`)).text();
    child.kill();
  });

/** Bytes, a little under the most that the updater downloads. */
const LARGEST_ZIP = 190e6;

/** As a release: the built site's files, so many times over, or as many of them as the updater takes. */
function releaseOf(version, copies) {
  const site = Object.entries(readFolder('dist/web'));
  let bytes = 0;
  const files = range(copies)
    .flatMap((copy) => site.map(([path, data]) => [`copy${copy}/${path}`, data]))
    .filter(([, data]) => {
      bytes += data.length;
      return bytes < LARGEST_ZIP;
    });
  // Packing every copy would take longer than all the rest, and most of the site is sound, which is packed already.
  const levelFor = (path) => (path.startsWith('copy0/') && !path.endsWith('.ogg') ? 1 : 0);
  const entries = Object.entries(siteOf(version, Object.fromEntries(files)));
  return zipSync(Object.fromEntries(entries.map(([path, data]) => [path, [data, { level: levelFor(path) }]])));
}

/** Installs a release from a stand-in for GitHub on loopback, and then serves it, which reads it through again. */
export async function timeUpdate(copies) {
  const version = '999.0.0';
  const github = await new ReleaseServer().start();
  try {
    github.publish(version, releaseOf(version, copies));
    const computer = new Installation(github, [process.execPath, PROGRAM]);
    const update = await time(() => computer.spawn(['--update'], { env: STOPWATCH }));
    if (!computer.installed.includes(version)) throw new Error('The release was not installed.');
    return { update, play: await timePlay(computer.data) };
  } finally {
    github.close();
  }
}
