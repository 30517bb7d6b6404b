import { describe, expect, test } from 'vitest';
import { ashfall, library, mapText, range } from '../../tests/support/maps.ts';
import { listed, mapOf, objectLayer, saved } from '../../tests/support/tiled-files.ts';
import { LIMITS } from './limits.ts';

const { box, point, solid, spawn } = ashfall;

const exit = (x, y, to, entry = '') => point('exit', x, y, { to, entry });
const entry = (x, y, name = '') => point('entry', x, y, { name });

/** The first file is the first map. Each is its text, or a list of objects. */
function areaOf(files) {
  const texts = Object.entries(files).map(([path, file]) => [
    path,
    Array.isArray(file) ? mapText(file, { game: 'ashfall' }) : file,
  ]);
  const byPath = new Map(texts);
  return library.openMap(texts[0][1], (path) => byPath.get(path)).course.level;
}

const ROAD = [spawn(1, 0), solid(0, 10, -2, 0)];
const YARD = [entry(100, 50), solid(100, 106, 48, 50), point('pickup', 102, 50)];

test('a map with no exits has no chunks', () =>
  expect(areaOf({ first: ROAD })).toMatchObject({ chunks: [], seams: [] }));

test('a chunk is shifted until its entry lies on the exit, and widens the frame', () => {
  const level = areaOf({ first: [...ROAD, box('frame', 0, 10, -1, 5), exit(10, -3, 'Yard.tmj')], 'Yard.tmj': YARD });
  expect(level.pickups).toMatchObject([{ x: 12, y: -3 }]);
  expect(level.chunks).toEqual([
    { name: '', origin: { x: 0, y: 0 }, left: 0, right: 10, bottom: -1, top: 5 },
    { name: 'yard', origin: { x: -90, y: -53 }, left: 10, right: 16, bottom: -5, top: -3 },
  ]);
  expect(level.frame).toEqual({ left: 0, right: 16, bottom: -5, top: 5 });
  expect(level.killPlane).toBe(-11);
});

test('exits and templates are found from the folder of the chunk that names them', () => {
  const level = areaOf({
    first: [...ROAD, exit(10, 0, 'east\\yard.tmj')],
    'east/yard.tmj': [...YARD, exit(106, 50, '../mine.tmj', ' Top '), { template: 'ore.tj', x: 6656, y: -3200 }],
    'east/ore.tj': JSON.stringify({ type: 'template', object: point('pickup', 0, 0, { item: 'ore' }) }),
    'mine.tmj': [entry(0, 0), entry(0, 8, 'top'), point('pickup', 1, 0, { item: 'wick' })],
  });
  expect(level.pickups.slice(1)).toMatchObject([
    { item: 'ore', x: 14, y: 0 },
    { item: 'wick', x: 17, y: -8 },
  ]);
});

test('an exit to a map already placed closes a loop, and its seam shows by how much it misses', () => {
  const { seams, pickups } = areaOf({
    'road.tmj': [...ROAD, exit(10, 0, 'yard.tmj'), entry(10, 4, 'wall')],
    'yard.tmj': [...YARD, exit(100, 55, 'road.tmj', 'wall'), exit(100, 50, './yard.tmj')],
  });
  expect(pickups).toHaveLength(1);
  expect(seams).toMatchObject([
    { from: '', to: 'yard', exit: { x: 10, y: 0 }, entry: { x: 10, y: 0 } },
    { from: 'yard', to: '', exit: { x: 10, y: 5 }, entry: { x: 10, y: 4 } },
    { from: 'yard', to: 'yard' },
  ]);
});

describe('a key', () => {
  const keysOf = (first, yard) => areaOf({ first, 'yard.tmx': yard }).pickups.map(({ key }) => key);

  test('outlives a move of its piece and of its chunk, and differs between chunks', () => {
    const movedBy = (by) =>
      keysOf(
        [...ROAD, point('pickup', 3 + by, 0), exit(10 + by, 0, 'yard.tmx')],
        [...YARD.slice(0, 2), point('pickup', 102 + by, 50)],
      );
    expect([movedBy(0), movedBy(1.5)]).toEqual(range(2).map(() => ['/3', 'yard/3']));
  });

  test('of a cell is its place in its own chunk', () => {
    const cells = { type: 'tilelayer', name: 'pickup', width: 3, height: 1, data: [1, 0, 1] };
    const yard = saved('yard.tmx', mapOf([cells, objectLayer([entry(0, 0)])]));
    for (const x of [20, 30])
      expect(keysOf([...ROAD, exit(x, 0, 'yard.tmx')], yard)).toEqual(['yard/0,32', 'yard/64,32']);
  });

  test('is its own even when an id is repeated', () => {
    const twins = [3, 5].map((x) => ({ ...point('pickup', x, 0), id: 9 }));
    expect(new Set(keysOf([...ROAD, ...twins], [])).size).toBe(2);
  });
});

const leadingTo = (to, files = {}) => ({ first: [...ROAD, exit(10, 0, to)], ...files });
const withYard = (...objects) => leadingTo('yard.tmj', { 'yard.tmj': objects });
const crowd = range(LIMITS.enemies / 2 + 1).map((i) => point('enemy', i, 5));
const padded = (objects) =>
  saved('a.tmj', mapOf([objectLayer(objects)], { properties: listed({ game: 'ashfall' }) })) + ' '.repeat(9e6);

test.each([
  ['object 3 in layer "pieces": it leads nowhere', leadingTo('')],
  ['object 3 in layer "pieces": chunk "lost.tmx": the file is missing', leadingTo('lost.tmx')],
  [
    'chunk "//host/yard.tmj": files on other computers are not read',
    leadingTo('\\\\host\\yard.tmj', { '//host/yard.tmj': YARD }),
  ],
  ['chunk "yard.tmj": line 1: this is not a Tiled map', leadingTo('yard.tmj', { 'yard.tmj': 'yard' })],
  ['"yard.tmj" has no entry named ""; it has "top"', withYard(entry(0, 0, 'top'))],
  ['chunk "yard.tmj": object 4 in layer "pieces": is a second entry named ""', withYard(...YARD, entry(0, 0))],
  ['chunk "yard.tmj": object 4 in layer "pieces": unknown class "sloid"', withYard(...YARD, point('sloid', 0, 0))],
  ['chunk "yard.tmj": object 4 in layer "pieces": template "a.tx"', withYard(...YARD, { template: 'a.tx' })],
  ['chunk "yard.tmj": object 4 in layer "pieces": is a second "spawn"', withYard(...YARD, spawn(101, 50))],
  [
    'chunk "yard.tmj": object 2 in layer "pieces": it must lie within',
    withYard(entry(-15_000, 0), solid(14_000, 14_001, 0, 1)),
  ],
  [
    'chunk "b/yard.tmx": it has the same name as chunk "yard.tmj"',
    { ...withYard(...YARD, exit(106, 50, 'b/yard.tmx')), 'b/yard.tmx': YARD },
  ],
  ['more than 500 of class "enemy"', { first: [...ROAD, ...crowd, exit(10, 0, 'a')], a: [entry(0, 0), ...crowd] }],
  ['more than 16 MB', { first: padded([...ROAD, exit(10, 0, 'a')]), a: padded(YARD) }],
])('an area is refused with: %s', (message, files) => expect(() => areaOf(files)).toThrow(message));

test('a chain of chunks that never ends is refused', () => {
  const linkTo = (next) => mapText([entry(0, 0), exit(1, 0, String(next))]);
  const first = mapText([...ROAD, exit(10, 0, '1')], { game: 'ashfall' });
  expect(() => library.openMap(first, (path) => linkTo(Number(path) + 1))).toThrow(
    `more than ${LIMITS.files} templates`,
  );
});
