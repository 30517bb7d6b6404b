import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { ascent, ashfall, library, mapText } from '../../tests/support/maps.ts';
import { readMap } from './read.ts';

const tmx = (body, attributes = 'orientation="orthogonal"') =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<map ${attributes} tilewidth="10" tileheight="20">\n${body}\n</map>`;
const objects = (body) => tmx(`<objectgroup name="pieces">${body}</objectgroup>`);
const rectangles = (text) => readMap(text).objects.map(({ x, y, width, height }) => [x, y, width, height]);
const levelOf = (text) => library.openMap(text).course.level;

describe('one level, however it is saved', () => {
  const clean = levelOf(
    mapText([ascent.spawn(5, -10), ascent.box('mover', 100, 140, -70, -50, { dx: 30, period: 2.5 })]),
  );
  const spawn = '<object id="1" type="spawn" x="5" y="10"><point/></object>';
  const mover = (type = 'float') => `<object id="2" type="mover" x="100" y="50" width="40" height="20"><properties>
    <property name="dx" type="${type}" value="30"/><property name="period" type="${type}" value="2.5"/></properties></object>`;

  test.each([
    ['as TMX', objects(spawn + mover())],
    ['with `class` for `type`', objects((spawn + mover()).replace(/type="(spawn|mover)"/g, 'class="$1"'))],
    ['with numbers left as text', objects(spawn + mover('string'))],
    [
      'with stray capitals and spaces',
      objects((spawn + mover()).replace('"mover"', '" Mover"').replace('"dx"', '"DX "')),
    ],
    ['with CRLF', objects(spawn + mover()).replaceAll('\n', '\r\n')],
    ['with a clicked rectangle for a point', objects(spawn.replace('<point/>', '') + mover())],
    [
      'with an empty tile layer and a note',
      tmx(`<layer name="Tile Layer 1" width="2" height="1"><data encoding="csv">0,0</data></layer>
      <objectgroup>${spawn}${mover()}<object type="note"><text>hello</text></object></objectgroup>`),
    ],
    [
      'in groups with offsets',
      tmx(
        `<group offsetx="7" offsety="-3"><group><objectgroup offsetx="-7" offsety="3" visible="0">${spawn}${mover()}</objectgroup></group></group>`,
      ),
    ],
  ])('%s', (_, text) => expect(levelOf(text)).toEqual(clean));
});

describe('a tile layer', () => {
  // The last cell has only its flip bits set, so it is empty.
  const cells = [1, 0x80000002, 0, 3, 3, 0xe0000000];
  const bytes = new Uint8Array(Uint32Array.from(cells).buffer);
  const base64 = (data) => Buffer.from(data).toString('base64');
  const layer = (data) => tmx(`<layer name="Solid" width="3" height="2" offsetx="1">${data}</layer>`);
  const json = (data) =>
    JSON.stringify({
      tilewidth: 10,
      tileheight: 20,
      layers: [{ type: 'tilelayer', width: 3, height: 2, offsetx: 1, ...data }],
    });

  test.each([
    ['CSV', layer(`<data encoding="csv">\n${cells.slice(0, 3)},\n${cells.slice(3)}\n</data>`)],
    ['XML', layer(`<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`)],
    ['base64', layer(`<data encoding="base64">\n  ${base64(bytes)}\n</data>`)],
    ['zlib', layer(`<data encoding="base64" compression="zlib">${base64(zlibSync(bytes))}</data>`)],
    ['gzip', layer(`<data encoding="base64" compression="gzip">${base64(gzipSync(bytes))}</data>`)],
    ['a JSON array', json({ data: cells })],
    ['JSON and zlib', json({ data: base64(zlibSync(bytes)), compression: 'zlib' })],
  ])('in %s becomes rectangles', (_, text) => expect(rectangles(text)).toEqual([[1, 0, 20, 40]]));

  test('of an infinite map is placed by its chunks', () => {
    const chunk =
      '<layer name="solid"><data encoding="csv"><chunk x="-2" y="-1" width="2" height="1">0,5</chunk></data></layer>';
    expect(rectangles(tmx(chunk, 'infinite="1"'))).toEqual([[-10, -20, 10, 20]]);
  });

  test.each([
    [layer('<data encoding="csv">1,1</data>'), 'layer "Solid": holds 2 cells, but is 3 by 2'],
    [layer('<data encoding="base64" compression="zstd">AAAA</data>'), 'zstd compression is not supported'],
    [layer('<data encoding="base64" compression="zlib">AAAA</data>'), 'its tile data is damaged'],
    [json({ data: base64(zlibSync(new Uint8Array(1e6))), compression: 'zlib' }), 'holds 7 cells'],
    [json({ width: 1e5, height: 1e5, data: [] }), 'more than 16000000 cells'],
  ])('that is wrong is refused: %#', (text, message) => expect(() => readMap(text)).toThrow(message));
});

test('a point placed a little into the floor stands on it', () => {
  expect(ascent.open(ascent.spawn(0, -3.3), ascent.solid(-50, 50, -50, 0)).now).toMatchObject({ y: 0, grounded: true });
});

test('a map needs only a spawn', () => {
  for (const game of [ascent, ashfall])
    expect(
      game
        .open(game.spawn())
        .play('400')
        .some((line) => line.state === 'dead'),
    ).toBe(true);
});

test('a concave polygon collides as drawn, whichever way round', () => {
  const cave = [
    [-2, -1],
    [9, -1],
    [9, 4],
    [3, 4],
    [3, 3],
    [6, 3],
    [6, 0],
    [-2, 0],
  ];
  for (const corners of [cave, cave.toReversed()]) {
    expect(
      ashfall
        .open(ashfall.spawn(), ashfall.polygon(...corners))
        .play('200,right')
        .at(-1),
    ).toMatchObject({ x: 5.65, y: 0 });
  }
});

describe('a bad map is refused with the place and the cause', () => {
  const { spawn, box, point, solid } = ascent;
  const second = (object, properties = {}) => mapText([spawn(), object], properties);
  const inAshfall = (object) => second(object, { game: 'ashfall' });

  test.each([
    ['', 'line 1: this is not a Tiled map'],
    ['{\n"layers": [\n}', /line \d|the map: broken JSON/],
    ['<map>\n<layer></map>', 'line 2, column 8: broken XML'],
    ['<tileset/>', 'expected <map>, found <tileset>'],
    ['{"name": "package"}', 'the map: "layers" is missing'],
    [tmx('', 'orientation="isometric"'), '"isometric" maps are not supported'],
    [mapText([]), 'the map: has no spawn'],
    [mapText([spawn()], { game: 'chess' }), '"game" is "chess": must be one of ascent, ashfall'],
    [second(spawn(9)), 'object 2 in layer "pieces": is a second "spawn"'],
    [second({ ...box('sloid', 0, 9, 0, 9), name: 'roof' }), 'object 2 "roof" in layer "pieces": unknown class "sloid"'],
    [second(box('', 0, 9, 0, 9)), 'object 2 in layer "pieces": has no class'],
    [second(box('ladder', 0, 9, 0, 9)), 'unknown class "ladder"'],
    [second(point('goal', 0, 0)), '"goal" must be a rectangle, not this point'],
    [second({ ...solid(50, 90, 0, 9), ellipse: true }), 'not this ellipse'],
    [second({ ...solid(50, 90, 0, 9), capsule: true }), 'not this capsule'],
    [second(ascent.polygon([0, 0], [9, 0], [9, 9])), '"solid" must be a rectangle, not this polygon'],
    [second(solid(50, 90, 0, 0)), 'is 40 by 0 pixels'],
    [second({ ...solid(50, 90, 0, 9), rotation: 30 }), 'is rotated by 30 degrees'],
    [second({ ...solid(50, 90, 0, 9), x: 1e12 }), '"x" is 1000000000000: must be within'],
    [second(solid(-90, 90, -90, 90)), 'object 1 in layer "pieces": the player (28 by 52) would be inside a solid'],
    [second(box('mover', 50, 90, 0, 9, { perod: 2 })), '"perod" is not one of its properties'],
    [second(box('mover', 50, 90, 0, 9, { period: '2,5' })), '"period" is "2,5": must be a number such as'],
    [second(box('mover', 50, 90, 0, 9, { period: 0 })), '"period" is 0: must be from 0.1'],
    [second(box('mover', 50, 90, 0, 9, { period: 2, rest: 1 })), 'leave no time to travel'],
    [inAshfall(ashfall.point('enemy', 3, 0, { kind: 'dragon' })), '"kind" is "dragon": must be one of husk'],
    [inAshfall(ashfall.polygon([2, 0], [4, 2], [4, 0], [2, 3])), 'its outline crosses itself'],
    [inAshfall(ashfall.polygon([2, 0], [3, 0])), 'its outline encloses nothing'],
    [tmx('<imagelayer name="sketch"/>'), 'layer "sketch": unknown class "sketch"'],
  ])('case %#', (text, message) => expect(() => library.openMap(text)).toThrow(message));
});
