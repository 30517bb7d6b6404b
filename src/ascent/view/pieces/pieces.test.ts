import { expect, test } from 'vitest';
import { cornersOf, watch } from '../../../../tests/support/ascent-scene.ts';
import { ascent, library, mapText } from '../../../../tests/support/maps.ts';
import { placeBlade, placePendulum } from '../../level/cycles.ts';
import { Pen } from '../paint/pen.ts';
import { DANGER, DAWN, MINT } from '../theme.ts';
import { PALE_MINT } from './marks.ts';

const { spawn, solid, box, point } = ascent;
const floor = solid(-2000, 4000, -100, 0);
const open = (moves, ...pieces) => watch(library.openMap(mapText([floor, ...pieces], { moves })));
const near = (corners, place, reach) => corners.filter(({ x, y }) => Math.hypot(x - place.x, y - place.y) < reach);
const has = (corners, wanted) => corners.some(({ colour }) => colour === wanted);

function behind({ scene }) {
  const pen = new Pen();
  scene.paintBehind(pen, scene.camera.at(1), scene.timeline.at(1));
  return cornersOf(pen);
}

test.each([
  ['conveyor', {}],
  ['ice', {}],
  ['sticky', {}],
  ['run_wall', {}],
  ['cracked', {}],
  ['lava', {}],
  ['pad', {}],
  ['wind', { dx: 200, period: 2 }],
  ['zero_gravity', {}],
])('%s of any size is drawn, at the cost of only what is seen', (kind, properties) => {
  const drawn = (...pieces) => {
    const game = open('', spawn(), ...pieces);
    game.play('2');
    return [...behind(game), ...game.actors()];
  };
  const [tiny, large, huge] = [4, 3000, 9000].map((size) => drawn(box(kind, 200, 200 + size, 0, size, properties)));
  expect(tiny.length).toBeGreaterThan(drawn().length);
  expect(huge.length).toBeLessThan(large.length * 1.2);
  expect([...tiny, ...huge].every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
});

test.each([
  ['blade', { dx: 200 }, placeBlade],
  ['pendulum', { length: 150 }, placePendulum],
])('a %s is drawn where it cuts', (kind, properties, place) => {
  const campaign = library.openMap(mapText([floor, spawn(), point(kind, 250, 300, properties)]));
  const game = watch(campaign);
  const [piece] = campaign.course.level[`${kind}s`];
  game.play('50');
  const middle = place(piece, game.run.cycle, { x: 0, y: 0 });
  const red = game.actors().filter(({ colour }) => colour === DANGER);
  expect(red.length).toBeGreaterThan(0);
  expect(near(red, middle, piece.radius + 4)).toHaveLength(red.length);
});

test('only the anchor that a press would catch is marked', () => {
  const [ahead, back] = [160, -160].map((x) => ({ x, y: 200 }));
  const game = open('grapple', spawn(), ...[ahead, back].map(({ x, y }) => point('anchor', x, y)));
  const marked = () => [ahead, back].map((anchor) => has(near(game.actors(), anchor, 40), PALE_MINT));
  game.play('10');
  expect(marked()).toEqual([true, false]);
  game.play('1,left / 10');
  expect(marked()).toEqual([false, true]);
});

test('a refill is gone while it cannot be taken', () => {
  const place = { x: 60, y: 30 };
  const game = open('', spawn(), point('refill', place.x, place.y));
  game.play('1,dash / 40,right');
  const ticks = game.play('90', ({ refills }) => [refills[0] === 0, has(near(game.actors(), place, 24), MINT)]);
  expect(new Set(ticks.map(String))).toEqual(new Set(['false,false', 'true,true']));
});

test('a cracked block is gone once pounded, and whole after a respawn', () => {
  const game = open('pound', spawn(0, 400), box('cracked', -50, 50, 200, 240));
  const seen = () => near(game.actors(), { x: 0, y: 220 }, 40).length > 0;
  expect(seen()).toBe(true);
  game.play('1,down,jump / 90');
  expect(seen()).toBe(false);
  game.play('1,restart');
  expect(seen()).toBe(true);
});

test('the floor under a cracked block is lit once the block is gone', () => {
  const game = open('pound', spawn(0, 400), box('cracked', -150, 150, 0, 40));
  const lit = () => has(near(game.actors(), { x: 150, y: 0 }, 1), DAWN.strip);
  expect(lit()).toBe(false);
  game.play('1,down,jump / 90');
  expect(lit()).toBe(true);
});

test('the collectible follows the runner, and goes home if it is lost', () => {
  const home = { x: 200, y: 40 };
  const game = open('', spawn(), point('collectible', home.x, home.y));
  const atHome = () => near(game.actors(), home, 30).length > 0;
  game.play('80,right / 90');
  expect(atHome()).toBe(false);
  expect(near(game.actors(), { x: game.run.runner.x - 30, y: 80 }, 16).length).toBeGreaterThan(0);
  game.play('1,restart');
  expect(atHome()).toBe(true);
});

test('a gust is warned of half a second before it blows', () => {
  const game = open('', spawn(), box('wind', 100, 400, 0, 300, { dx: 200, period: 4 }));
  const strongest = () => Math.max(...behind(game).map(({ colour }) => colour >>> 24));
  game.play('160');
  const calm = strongest();
  game.play('50');
  expect(strongest()).toBeGreaterThan(calm * 1.5);
});
