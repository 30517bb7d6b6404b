import { constants, deflateRawSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { ascent, ashfall, library, mapText, range } from '../../tests/support/maps.ts';
import { listed, mapOf, objectLayer, saved } from '../../tests/support/tiled-files.ts';
import { LIMITS, MEGABYTE } from './limits.ts';

const json = (layers, more) => JSON.stringify(mapOf(layers, more));
const tiles = (more) => ({ type: 'tilelayer', name: 'solid', width: 4, height: 4, ...more });
const packed = (compression, ...parts) =>
  json([tiles({ compression, data: Buffer.concat(parts.map((part) => Buffer.from(part))).toString('base64') })]);
const many = (count, item) => new Array(count).fill(item);
const inAshfall = (objects) => mapText([ashfall.spawn(-9, 9), objects], { game: 'ashfall' });
const inAscent = (objects) => mapText([ascent.spawn(-99, 99), objects]);
const grouped = (depth) => range(depth).reduce((inner) => ({ type: 'group', layers: [inner] }), objectLayer([]));

/** Nearly two gigabytes of zeros. */
const deflated = () => many(1800, deflateRawSync(Buffer.alloc(MEGABYTE), { finishFlush: constants.Z_FULL_FLUSH }));
const ZSTD_HEADER = [0x28, 0xb5, 0x2f, 0xfd, 0, 0x38];

const wedge = (corners) => ashfall.polygon(...range(corners - 1).map((i) => [i, i % 2]), [corners, -9]);
const comb = ashfall.polygon(
  [-1, 0],
  ...range(499).flatMap((i) => [
    [i / 1000, i],
    [9 + i / 50, i + 0.5],
  ]),
  [-1, 499],
);

const CASES = {
  'a long file': [() => `${' '.repeat(LIMITS.megabytes * MEGABYTE)}{}`, 'more than 16 MB of text'],
  'many XML tags': [() => `<map>${'<a/>'.repeat(LIMITS.nodes)}</map>`, 'more than 500000 XML tags'],
  'many JSON arrays': [() => `{"a":[${many(LIMITS.nodes, '[]')}]}`, 'more than 500000 XML tags or JSON brackets'],
  'deep XML': [() => `<map>${'<a>'.repeat(100)}${'</a>'.repeat(100)}</map>`, 'nested more than 100 deep'],
  'XML too deep for the stack': [() => `<map>${'<group>'.repeat(200_000)}`, 'nested more than 100 deep'],
  'deep JSON': [() => `{"a":${'['.repeat(200_000)}${']'.repeat(200_000)}}`, 'nested more than 100 deep'],
  'entities that multiply': [
    () => '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><map>&b;</map>',
    "Named entity isn't defined",
  ],
  'many layers': [() => json(many(LIMITS.layers + 1, objectLayer([]))), 'more than 5000 layers'],
  'deep groups': [() => json([grouped(LIMITS.groups + 1)]), 'inside more than 32 groups'],
  'a vast layer': [() => json([tiles({ width: 1e5, height: 1e5, data: [] })]), 'more than 16000000 cells'],
  'chunks far apart': [
    () => json([tiles({ chunks: [-9000, 9000].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] })) })]),
    'more than 16000000 cells',
  ],
  'a zlib bomb': [() => packed('zlib', [0x78, 0x9c], ...deflated()), 'unpacks to more cells'],
  'a gzip bomb': [() => packed('gzip', [31, 139, 8, 0, 0, 0, 0, 0, 0, 3], ...deflated()), 'unpacks to more cells'],
  'many gzip files in a row': [() => packed('gzip', ...many(90_000, gzipSync(''))), 'more than one'],
  'a zstd bomb of many blocks': [() => packed('zstd', ZSTD_HEADER, ...many(99_999, [2, 0, 16, 0])), 'unpacks to more'],
  // 98,047 copies, each of over 65,000 bytes.
  'a zstd bomb within one block': [
    () => packed('zstd', ZSTD_HEADER, [0x55, 0, 0], [8, 0, 255, 255, 255, 0x54, 1, 0, 52, 1]),
    'unpacks to more cells',
  ],
  'much compressed data': [() => packed('zlib', Buffer.alloc(3 * MEGABYTE)), 'more than 2 MB of compressed'],
  'many objects': [() => json([objectLayer(many(LIMITS.objects + 1, {}))]), 'more than 50000 objects'],
  'a chessboard of tiles': [
    () => json([tiles({ width: 501, height: 501, data: range(501 * 501).map((i) => i % 2) })]),
    'more than 50000 objects',
  ],
  'many tilesets': [
    () => json([], { tilesets: many(LIMITS.files + 1, { firstgid: 1 }) }),
    'the limit is 1000 tilesets',
  ],
  'many templates': [
    () => json([objectLayer(range(LIMITS.files + 1).map((i) => ({ template: `${i}.tx` })))]),
    'more than 1000 templates',
  ],
  'many properties': [() => json([], { properties: listed({ ...range(201) }) }), 'the limit is 200 properties'],
  'a long name': [() => mapText([], { name: 'a'.repeat(1001) }), '"name" is longer than the limit of 1000'],
  'many corners in one polygon': [() => inAshfall([wedge(1001)]), 'more than the limit of 1000 corners'],
  'many corners in all': [() => inAshfall(many(501, wedge(100))), 'more than 50000 polygon corners'],
  'a comb': [() => inAshfall([comb]), 'more than 100000 upright strips'],
  'many enemies': [() => inAshfall(many(501, ashfall.point('enemy', 0, 0))), 'more than 500 of class "enemy"'],
  'many movers': [() => inAscent(many(5001, ascent.box('mover', 0, 9, 0, 9))), 'more than 5000 of class "mover"'],
  'a heap of solids': [() => inAscent(many(1001, ascent.solid(0, 9, 0, 9))), 'more than 1000 solid parts are heaped'],
  'a fast mover': [() => inAscent([ascent.box('mover', 0, 9, 0, 9, { dx: 1e6 })]), 'more than 20000 pixels a second'],
  'offsets that add up': [
    () => json([objectLayer([{ type: 'spawn', x: 9e5 }], { offsetx: 9e5 })]),
    'must lie within 1000000 pixels',
  ],
};

const NOTE_TEMPLATE = saved('.tx', { type: 'template', object: { type: 'note' } });

test.each(Object.entries(CASES))('%s is refused', (_, [text, message]) =>
  expect(() => library.openMap(text(), () => NOTE_TEMPLATE)).toThrow(message),
);

test('two million lines that end in CRLF are read', () => {
  const text = saved('map.tmx', mapOf([objectLayer([ascent.spawn(3)])]));
  expect(library.openMap(text.replace('</map>', `${'\r\n'.repeat(2e6)}</map>`)).course.level.spawn.x).toBe(3);
});

test('a map at the limit on groups is read in both formats', () => {
  const map = mapOf([grouped(LIMITS.groups), objectLayer([ascent.spawn(3)])]);
  for (const path of ['map.tmx', 'map.tmj']) expect(library.openMap(saved(path, map)).course.level.spawn.x).toBe(3);
});
