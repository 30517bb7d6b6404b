// V8 in Node and in Chromium, SpiderMonkey in Firefox, JavaScriptCore in Bun.

import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { filesBeside } from '../../src/cli/content/files.ts';
import { random } from '../../src/core/random.ts';
import { formatStep } from '../../src/core/script.ts';
import { findFirefox, launchOptions } from '../../tools/browser/browsers.ts';
import { library, range } from '../support/maps.ts';
import { scriptOfProof } from '../support/proofs.ts';
import { playAll } from './replayer.ts';

const BUN = 'bun@1.5.0';

/** For every level: its proof, and half of the proof followed by five minutes of random input. */
const replays = library.levels().flatMap(({ id, game, path }) => {
  const { course, vocabulary } = library.open(id);
  const proof = scriptOfProof(id);
  const chance = { seed: 5 };
  const bits = () => Math.floor(random(chance) * 512);
  const noise = range(1800).map(() => formatStep({ ticks: 10, frame: bits() & (bits() | 3) }, vocabulary));
  const lines = proof.split('\n');
  const scripts = [proof, [...lines.slice(0, lines.length / 2), ...noise].join('\n')];
  const map = readFileSync(path, 'utf8');
  const files = {};
  library.openMap(map, (name) => Object.assign(files, { [name]: filesBeside(path)(name) })[name]);
  return scripts.map((script) => ({ game, map, files, rules: course.rules, script }));
});
const inNode = playAll(replays);

const lib = { entry: 'tests/full/replayer.ts', formats: ['iife'], name: 'replayer' };
const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
const program = `${output[0].code};var results = JSON.stringify(replayer.playAll(${JSON.stringify(replays)}));`;
const folder = mkdtempSync(join(tmpdir(), 'engines-'));
afterAll(() => rmSync(folder, { recursive: true, maxRetries: 5 }));

test('the replays finish levels and die in them, and no two end alike', () => {
  expect(inNode.filter(({ outcome }) => outcome === 'goal').length).toBeGreaterThanOrEqual(replays.length / 2);
  expect(inNode.filter(({ deaths }) => deaths > 0).length).toBeGreaterThan(1);
  expect(new Set(inNode.map(({ hash }) => hash)).size).toBe(replays.length);
});

test('Chromium agrees with Node', async () => {
  const browser = await chromium.launch(launchOptions());
  const results = await (await browser.newPage()).evaluate(`${program} results`).finally(() => browser.close());
  expect(JSON.parse(results)).toEqual(inNode);
});

test('Bun agrees with Node', () => {
  writeFileSync(join(folder, 'program.js'), `${program} console.log(process.versions.bun && results);`);
  const printed = execSync(`npx --yes ${BUN} program.js`, { cwd: folder, encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual(inNode);
});

test('Firefox agrees with Node', async () => {
  const page = '<meta charset="utf-8"><script src="/program.js"></script>';
  const files = { '/': page, '/program.js': `${program} fetch('/results', { method: 'POST', body: results });` };
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') server.emit('results', await text(request));
    response.setHeader('content-type', request.url === '/' ? 'text/html' : 'text/javascript').end(files[request.url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // With no name look-ups, a new profile calls nobody.
  writeFileSync(join(folder, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const options = ['--headless', '--no-remote', '--profile', folder, `http://127.0.0.1:${server.address().port}/`];
  const firefox = spawn(findFirefox(), options, { stdio: 'ignore', timeout: 240_000 });
  const [results] = await once(server, 'results');
  firefox.kill();
  await once(firefox, 'exit');
  server.close();
  expect(JSON.parse(results)).toEqual(inNode);
});
