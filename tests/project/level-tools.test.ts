// solve, check, map and prove in the built command line.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseXml } from '@rgrove/parse-xml';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { gapOf, slab, spawn } from '../support/ascent-pieces.ts';
import { mapText } from '../support/maps.ts';
import { ScratchPackage } from '../support/package.ts';

let scratch: ScratchPackage;
beforeEach(() => {
  scratch = new ScratchPackage();
});
afterEach(() => scratch.remove());

const gap = (width, properties = {}) => scratch.write('gap.tmj', mapText(gapOf(width), properties));
const elementsOf = (node) =>
  (node.children ?? []).flatMap((child) => (child.name ? [child, ...elementsOf(child)] : []));
const picture = () => elementsOf(parseXml(readFileSync(join(scratch.folder, 'map.svg'), 'utf8')));

test('solve writes a script that run plays to the goal, with progress on standard error', () => {
  const { status, stderr, lines } = scratch.cli('solve', gap(350), '--json', '--out', 'route.txt');
  const [{ outcome, ticks }] = scratch.cli('run', 'gap.tmj', '--inputs', 'route.txt').lines();
  expect([status, outcome, lines()]).toEqual([
    0,
    'goal',
    [{ solved: true, ticks, narrowestWindow: expect.any(Number) }],
  ]);
  expect(stderr).toContain('Measuring windows');
  expect(scratch.cli('solve', 'gap.tmj').stdout).toBe(readFileSync(join(scratch.folder, 'route.txt'), 'utf8'));
});

test('solve says that no route was found, and how far it got', () => {
  const { status, stderr, lines } = scratch.cli('solve', gap(300), '--without', 'dash', '--json', '--out', 'route.txt');
  expect([status, lines()]).toMatchObject([
    1,
    [{ solved: false, ticks: null, narrowestWindow: null, furthest: { y: 0 } }],
  ]);
  expect(stderr).toMatch(/no route found without dash: got to -?\d+,0/);
  expect(existsSync(join(scratch.folder, 'route.txt'))).toBe(false);
});

test('check exits 0 for a sound level, and 1 with the rule and the object for a spawn inside a solid', () => {
  expect(scratch.cli('check', 'ascent/01').status).toBe(0);
  scratch.edit('content/ascent/levels/01.tmx', 'type="spawn" x="220" y="1440"', 'type="spawn" x="220" y="1540"');
  expect(scratch.cli('check', 'ascent/01')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/safe start: object 19.* is inside .*"start"/),
  });
});

test('map marks each hop, and keeps a name from the map as text', () => {
  const name = '</text><script>alert("&")</script>';
  const kinds = () => picture().flatMap(({ attributes }) => attributes['data-kind'] ?? []);
  const texts = () => picture().flatMap((element) => (element.name === 'text' ? element.text : []));
  expect(scratch.cli('map', gap(300, { name: `${name}\u0000` }), '--out', 'map.svg').status).toBe(0);
  expect(kinds()[0]).toBe('move');
  expect(texts()).toEqual(expect.arrayContaining([`${name} `, 'dash 16+']));
  expect(picture().map((element) => element.name)).not.toContain('script');
  expect(scratch.cli('map', gap(600), '--out', 'map.svg').status).toBe(1);
  expect(kinds()).toEqual(['uncrossed', 'plain']);
});

test('prove mends the proofs that a change of tuning broke', () => {
  scratch.dropRoutes();
  scratch.edit('content/ascent/tuning.toml', 'speed = 320', 'speed = 370');
  const holds = () =>
    scratch
      .cli('verify', '--json')
      .lines()
      .flatMap(({ level, ok }) => (level === 'ascent/01' ? ok : []));
  expect(holds()).toContain(false);
  expect(scratch.cli('prove', 'ascent/01', '--seeds', '1').status).toBe(0);
  expect(holds()).toEqual([true, true, true]);
});

test.each([
  ['solve ashfall/village', "takes only Ascent's"],
  ['map ashfall/cadwyn --without dash --out map.svg', "are for Ascent's maps"],
  ['check bad.tmj', 'bad.tmj: object 2'],
  ['solve gap.tmj --without wings', 'unknown move "wings"'],
  ['solve gap.tmj --seeds 0', 'Give a number from 1'],
  ['map gap.tmj', '--out'],
  ['map gap.tmj --out map.png', 'the picture is an SVG'],
  ['map gap.tmj --out absent/map.svg', 'absent/map.svg: its folder does not exist'],
])('%s exits 2', (words, message) => {
  gap(100);
  scratch.write('bad.tmj', mapText([spawn(), { ...slab(0, 0, 100), type: 'quicksand' }]));
  expect(scratch.cli(...words.split(' '))).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
