// The built command line, run as a designer runs it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { AREAS } from '../../src/ashfall/campaign/areas.ts';
import { ascent, ashfall, eventsOf, mapText } from '../support/maps.ts';
import { ScratchPackage } from '../support/package.ts';

let scratch: ScratchPackage;
beforeEach(() => {
  scratch = new ScratchPackage();
});
afterEach(() => scratch.remove());

function trace(game, pieces, script) {
  const map = scratch.write('map.tmj', mapText(pieces, { game }));
  return scratch.cli('run', map, '--inputs', scratch.write('in.txt', script), '--trace').lines().slice(0, -1);
}

describe('measured through run --trace', () => {
  test.each([
    ['30,right\n60,right,jump', 181],
    ['30,right\n19,right,jump\n1,right,jump,dash\n60,right', 309],
  ])('Ascent: %j rises 92 and carries %i', (script, carry) => {
    const lines = trace('ascent', [ascent.spawn(), ascent.solid(-99, 2000, -99, 0)], script);
    const landing = lines.slice(30).find((line) => line.grounded);
    expect(-Math.min(...lines.map((line) => line.y))).toBeCloseTo(92, 0);
    expect(landing.x - lines[29].x).toBeCloseTo(carry, 0);
  });

  const { spawn, solid, point } = ashfall;
  const floor = solid(-40, 40, -2, 0);
  const husk = (x) => point('enemy', x, 0, { kind: 'husk' });

  test('Ashfall: a 2.2 m apex, 40 HP for 11 m, and 43.1855 for light 1 at Might 20', () => {
    expect(Math.max(...trace('ashfall', [spawn(), floor], '60,jump').map((line) => line.y))).toBeCloseTo(2.2, 3);
    expect(trace('ashfall', [spawn(0, 11), floor], '90').at(-1)).toMatchObject({ hp: 200, maxHp: 240 });
    const lines = trace('ashfall', [spawn(0, 0, { might: 20 }), floor, husk(1.5)], '1,light\n30');
    expect(eventsOf(lines, 'hit')[0].damage).toBeCloseTo(43.1855, 4);
  });

  test('Ashfall: three Husks over 900 ticks reach two attackers and never three', () => {
    const lines = trace('ashfall', [spawn(), floor, husk(-3), husk(3), husk(5)], '900');
    const attackers = lines.map(
      (line) => line.enemies.filter(({ state }) => state === 'attack' || state === 'recover').length,
    );
    expect([lines.length, Math.max(...attackers)]).toEqual([900, 2]);
  });
});

test('levels lists ids, games and names', () => {
  const [levels] = scratch.cli('levels', '--json').lines();
  expect(levels).toContainEqual({ id: 'ascent/01', game: 'ascent', name: 'First Light' });
  expect(levels).toContainEqual({ id: 'ashfall/village', game: 'ashfall', name: 'Ashfall Village' });
});

test('run ends with the outcome, and exits 0 whatever it is', () => {
  const proof = scratch.cli('run', 'ascent/01', '--inputs', 'content/ascent/proofs/01.txt');
  expect(proof.lines()).toEqual([
    { outcome: 'goal', ticks: expect.any(Number), deaths: 0, hash: expect.stringMatching(/^\w{16}$/) },
  ]);
  // The first gap cannot be walked round.
  const walk = scratch.cli('run', 'ascent/01', '--inputs', scratch.write('walk.txt', '\uFEFF100,right\r\n80\r\n'));
  expect([walk.status, walk.lines()]).toMatchObject([0, [{ outcome: 'running', ticks: 180, deaths: 1 }]]);
});

describe('verify', () => {
  // tests/full/verify.test.ts plays every area's routes, and the whole journey.
  test("holds Ascent's proofs, the practice rooms' and a clear of the Village", { timeout: 300_000 }, () => {
    const ids = scratch
      .cli('levels', '--json')
      .lines()[0]
      .map(({ id }) => id);
    const rooms = ids.filter((id) => !AREAS.includes(id));
    const { status, lines } = scratch.cli('verify', ...rooms, 'ashfall/village.clear', '--json');
    expect([status, lines().filter(({ ok }) => !ok)]).toEqual([0, []]);
    expect(new Set(lines().map(({ level }) => level))).toEqual(new Set([...rooms, 'ashfall/village']));
    expect(lines().filter(({ level }) => level === 'ashfall/village')).toMatchObject([
      { embersEarned: 20_025, playerLevel: 12, bossesDefeated: 1, deaths: 0 },
    ]);
  });

  test.each([
    ['a name that no proof has', 'ashfall/nowhere', '', "no proof's id"],
    ['a journey that skips an area', 'ashfall/village.bad', 'follow thornwood', 'has no route called "thornwood"'],
    ['a journey with an unknown order', 'ashfall/village.bad', '\nwalk village', 'line 2'],
  ])('refuses %s', (_, name, journey, message) => {
    scratch.write('content/ashfall/proofs/village.bad.journey', journey);
    expect(scratch.cli('verify', name)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('names the line of a route that cannot be followed', () => {
    scratch.dropRoutes();
    scratch.write('content/ashfall/proofs/movement-gym.route', '# The far side\ngo 200,1280\ngoal');
    const { status, stdout } = scratch.cli('verify');
    expect([status, stdout.match(/FAILED.*/g)]).toEqual([
      1,
      ['FAILED: line 2: there is no way from 1344,1280 to 200,1280'],
    ]);
  });

  test("fails when level 1's last ledge is moved out of reach", () => {
    scratch.dropRoutes();
    scratch.edit('content/ascent/levels/01.tmx', /(name="last ledge" type="solid") x="4260"/, '$1 x="4560"');
    const { status, lines } = scratch.cli('verify', '--json');
    const failed = lines().flatMap(({ ok, level }) => (ok ? [] : level));
    expect([status, new Set(failed)]).toEqual([1, new Set(['ascent/01'])]);
  });

  test('fails a proof of the collectible that leaves it', () => {
    scratch.dropRoutes();
    const plain = readFileSync('content/ascent/proofs/02.txt');
    scratch.write('content/ascent/proofs/02.collectible.txt', plain);
    const { status, stdout } = scratch.cli('verify');
    expect([status, stdout.match(/.*FAILED.*/g)]).toEqual([1, [expect.stringMatching(/02.* leaves the collectible/)]]);
  });
});

describe('bot', () => {
  test('prints wins, time and damage by move', () => {
    const { status, lines } = scratch.cli('bot', 'ashfall/gauntlet', '--seeds', '3', '--json');
    const [{ fights, wins, seconds, moves }] = lines();
    expect([status, fights]).toEqual([0, 3]);
    const damage = Math.max(...Object.values(moves).map((move) => move.damage));
    expect(Math.min(wins, seconds.median, moves['gravewretch.pounce'].faced, damage)).toBeGreaterThan(0);
  });

  test('writes a script that reaches the goal', () => {
    expect(scratch.cli('bot', 'ashfall/movement-gym', '--seeds', '1', '--out', 'won.txt').stdout).toContain(
      'Won 1 of 1',
    );
    expect(scratch.cli('run', 'ashfall/movement-gym', '--inputs', 'won.txt').lines()).toMatchObject([
      { outcome: 'goal' },
    ]);
  });

  test('follows a route, and writes it as a script that plays the same', () => {
    const route = scratch.write('my.route', 'clear\nrest\nspend might\ngoal');
    const [played] = scratch.cli('bot', 'ashfall/cadwyn', '--route', route, '--out', 'won.txt', '--json').lines();
    expect(played).toMatchObject({ ok: true, playerLevel: 11 });
    const replayed = scratch.cli('run', 'ashfall/cadwyn', '--inputs', 'won.txt').lines();
    expect(replayed).toMatchObject([{ outcome: 'goal', ticks: played.ticks }]);
  });
});

describe('exit 2, with the file, the place and the cause', () => {
  const refused = (words, message) => {
    const { status, stdout, stderr } = scratch.cli(...words);
    expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
    expect(stderr).not.toMatch(/^\s+at /m);
  };
  const script = (text) => ['run', 'ascent/01', '--trace', '--inputs', scratch.write('in.txt', text)];

  test('for a bad map', () => {
    const map = scratch.write('my map.tmj', mapText([ascent.spawn(), ascent.box('quicksand', 0, 9, 0, 9)]));
    refused(
      ['run', map, '--inputs', scratch.write('in.txt', '1')],
      'my map.tmj: object 2 in layer "pieces": unknown class "quicksand"',
    );
  });

  test('for a bad script', () => {
    refused(script('10,right\n5,light'), 'in.txt: line 2: unknown action "light"');
    refused(script('@ map 0123\n1'), 'in.txt: line 1: this replay was recorded on another level');
    refused(script(Buffer.from('\uFEFF1,right', 'utf16le')), 'in.txt: this is not UTF-8 text');
  });

  test('for a bad route', () => {
    refused(
      ['bot', 'ashfall/cadwyn', '--route', scratch.write('my.route', 'clear\ndance')],
      'my.route: line 2: unknown order',
    );
  });

  test('for bad tuning', () => {
    scratch.edit('content/ascent/tuning.toml', 'speed = 320', 'speed = -1');
    refused(script('1'), 'tuning.toml: the data: "run.speed" is -1');
    scratch.edit('content/ashfall/enemies/husk.toml', 'move = "swipe"', 'move = "roll"');
    refused(['run', 'ashfall/village', '--inputs', 'in.txt'], '"roll" is not an attack');
  });

  test('for an --out that is a map or the route, which is left as it was', () => {
    const files = { 'map.json': mapText([ascent.spawn()]), 'chunk.tmx': 'a chunk', 'my.route': 'goal' };
    for (const [name, text] of Object.entries(files)) scratch.write(name, text);
    refused(['map', 'map.json', '--out', './map.json'], 'would write over');
    refused(['solve', 'ascent/01', '--out', 'chunk.tmx'], 'would write over');
    refused(['bot', 'ashfall/cadwyn', '--route', 'my.route', '--out', 'my.route'], 'would write over');
    for (const [name, text] of Object.entries(files))
      expect(readFileSync(join(scratch.folder, name), 'utf8')).toBe(text);
  });

  test('for a bad call', () => {
    refused(['run', 'ascent/99', '--inputs', 'in.txt'], 'ascent/99: there is no such level or file');
    refused(['run', 'ascent/01', '--inputs', 'absent.txt'], 'absent.txt: there is no such file');
    refused(['check', 'Ascent/1'], 'did you mean ascent/01?');
    refused(['run', 'ashfall/cadwyn', '--inputs', 'content/ashfall/proofs/cadwyn.route'], 'this is a route');
    refused(['launcher', '--update', '--api', 'nonsense'], 'is not an address');
    refused(['run', 'ascent/01'], '--inputs');
    refused(['bot', 'ascent/01'], 'the bot plays only Ashfall');
    refused(['slove', 'ascent/01', '--json'], "unknown command 'slove'\n(Did you mean solve?)");
    refused(['play', '--port', 'eighty'], 'Give a number from 0 to 65535');
  });
});
