import { expect, test } from 'vitest';
import { library } from '../../tests/support/maps.ts';
import { edgesOf, objectsOf } from '../../tests/support/read-objects.ts';
import { base64Cells, listed, mapOf, saved, tilesetOf } from '../../tests/support/tiled-files.ts';

const layer = (data, more) => ({ type: 'tilelayer', name: 'Solid', width: 3, height: 2, data, ...more });
const painted = (data, tiles) =>
  mapOf([layer(data, { name: 'paint' })], { tilesets: [{ firstgid: 1, ...tilesetOf(tiles) }] });
const packed = (data, compression) => mapOf([layer(data, { encoding: 'base64', compression })]);

test('cells join into rectangles, and one with only flip bits is empty', () => {
  const map = mapOf([layer([1, 0x80000002, 0, 3, 3, 0xf0000000], { offsetx: 1 })], { tilewidth: 10, tileheight: 20 });
  expect(objectsOf(map).map(edgesOf)).toEqual([[1, 0, 21, 40]]);
});

test('an empty layer needs no class, even with no chunks', () => {
  const empty = [layer([0, 0, 0, 0, 0, 0], { name: 'a' }), layer(undefined, { name: 'b', chunks: [] })];
  for (const path of ['map.tmx', 'map.tmj'])
    expect(objectsOf(saved(path, mapOf(empty, { infinite: true })))).toEqual([]);
});

test('different tiles join only if their class and properties are the same', () => {
  const mover = (dx) => ({ type: 'mover', properties: listed({ dx }) });
  const objects = objectsOf(painted([1, 2, 3, 0, 4, 0], [mover(5), mover(5), mover(6), { type: 'note' }]));
  expect(objects.map((object) => [edgesOf(object), object.properties])).toEqual([
    [[0, 0, 64, 32], { dx: '5' }],
    [[64, 0, 96, 32], { dx: '6' }],
  ]);
});

test('each cell of a class that is a point stands at the middle of its bottom edge', () => {
  const map = painted([1, 2, 2, 0, 2, 0], [{ type: 'spawn' }, { type: 'checkpoint' }]);
  const { spawn, checkpoints } = library.openMap(saved('map.tmj', map)).course.level;
  expect([spawn, ...checkpoints].map(({ x, y }) => [x, -y].join())).toEqual(['16,32', '48,32', '80,32', '48,64']);
});

test('a collision shape that is the whole tile is accepted', () => {
  const whole = { type: 'solid', objectgroup: { objects: [{ x: 0, y: 0, width: 32, height: 32 }] } };
  expect(objectsOf(painted([1, 0, 0, 0, 0, 0], [whole]))).toHaveLength(1);
});

const half = { type: 'solid', objectgroup: { objects: [{ y: 16, width: 32, height: 16 }] } };
const six = [1, 1, 1, 1, 1, 1];

test.each([
  [mapOf([layer([1, 1])]), 'layer "Solid": holds 2 cells, but is 3 by 2'],
  [mapOf([layer([1, 1, '1x7', 1, 1, 1])]), 'cell number 3 is "1x7", which is not a tile id'],
  [mapOf([layer([1, 1, 1, 2 ** 32, 1, 1])]), 'cell number 4 is "4294967296"'],
  [saved('map.tmj', mapOf([layer([1, 1.5, 1, 1, 1, 1])])), 'cell number 2 is 1.5'],
  [mapOf([layer([1, 1, 1, 1, 'x', 1], { encoding: 'elements' })]), 'cell number 5 is "x"'],
  [mapOf([layer(six, { encoding: 'hex' })]), '"encoding" is "hex": must be csv or base64'],
  [mapOf([layer(six)], { tilewidth: 0 }), "the map's tiles are 0 by 32 pixels"],
  [mapOf([layer(undefined, { chunks: [{ x: -16, y: 0, width: 2, height: 2, data: [1] }] })]), 'chunk -16,0: holds 1'],
  [packed('AAAA', 'lz4'), '"compression" is "lz4": must be gzip, zlib or zstd'],
  [packed('not base64!'), 'its tile data is damaged (base64'],
  [packed(base64Cells([...six, 1])), 'holds 7 cells'],
  ...['gzip', 'zlib', 'zstd'].flatMap((compression) => [
    [packed('AAAAAAAAAAAA', compression), `its tile data is damaged (${compression}`],
    [packed(base64Cells([1], compression), compression), 'holds 1 cells'],
    [packed(base64Cells([...six, 1], compression), compression), 'it unpacks to more cells than the layer has'],
  ]),
  [
    painted([0, 0, 0, 0, 1, 0], [{}]),
    'cell 1,1 of layer "paint", which has no class: tile 0 of tileset "things" has none',
  ],
  [painted(six, [half]), 'the collision shapes of tiles are not supported'],
  [mapOf([layer(six, { name: 'paint' })]), 'tile 1: it is in none of the tilesets'],
])('a tile layer that is wrong is refused: %#', (map, message) => expect(() => objectsOf(map)).toThrow(message));
