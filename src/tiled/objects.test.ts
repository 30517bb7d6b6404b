import { describe, expect, test } from 'vitest';
import { ashfall, library, mapText } from '../../tests/support/maps.ts';
import { edgesOf, objectsOf } from '../../tests/support/read-objects.ts';
import { listed, mapOf, objectLayer, saved, savedAll, tilesetOf } from '../../tests/support/tiled-files.ts';
import { CLASSES } from '../ascent/level/classes.ts';
import { readMap } from './read.ts';

const holding = (objects, tileset) =>
  mapOf([objectLayer([objects].flat())], { tilesets: tileset ? [{ firstgid: 1, ...tileset }] : [] });
const template = (object, source) => ({ type: 'template', object, tileset: source && { firstgid: 1, source } });

describe('a tile object', () => {
  const object = { gid: 1, x: 100, y: 200, width: 64, height: 16 };

  test.each([
    [{}, {}, [100, 184, 164, 200]],
    [{}, { objectalignment: 'topright' }, [36, 200, 100, 216]],
    [{}, { objectalignment: 'bottom' }, [68, 184, 132, 200]],
    [{}, { tileoffset: { x: 4, y: 4 } }, [108, 186, 172, 202]],
    [{ rotation: 90 }, {}, [100, 200, 116, 264]],
    [{ rotation: 180 }, { tileoffset: { x: 4, y: 0 } }, [28, 200, 92, 216]],
    [{ width: undefined, height: undefined }, {}, [100, 168, 132, 200]],
  ])('with %o and a tileset with %o is where Tiled draws it', (changes, options, edges) =>
    expect(objectsOf(holding({ ...object, ...changes }, tilesetOf([{}], options))).map(edgesOf)).toEqual([edges]),
  );
});

test('an object overrides its template, which overrides its tile', () => {
  const files = {
    't.tx': template({ gid: 1, type: 'mover', properties: listed({ dy: 2, period: 2 }) }, 's.tsx'),
    's.tsx': tilesetOf([{ type: 'solid', properties: listed({ dx: 1, dy: 1, period: 1 }) }]),
  };
  expect(objectsOf(holding({ template: 't.tx', properties: listed({ period: 3 }) }), files)).toMatchObject([
    { class: 'mover', properties: { dx: '1', dy: '2', period: '3' } },
  ]);
});

test('an object can undo the rotation of its template', () => {
  const files = { 't.tj': template({ width: 30, height: 10, rotation: 90 }) };
  expect(objectsOf(holding({ template: 't.tj', rotation: 0 }), files).map(edgesOf)).toEqual([[0, 0, 30, 10]]);
});

test.each([30, -10.4469, 135, 200.5, 299, 765])('a solid in Ashfall can be turned by %d degrees', (rotation) => {
  const shapes = [ashfall.solid(0, 900, -1, 0), ashfall.polygon([0, -1], [900, -1], [900, 0], [0, 0])];
  const text = mapText([ashfall.spawn(-5, 5), ...shapes.map((shape) => ({ ...shape, rotation }))], { game: 'ashfall' });
  const [rectangle, polygon] = library.openMap(text).course.level.solids;
  const radians = (rotation * Math.PI) / 180;
  expect(rectangle).toEqual(polygon);
  expect(rectangle[2].x).toBeCloseTo(900 * Math.cos(radians), 4);
  expect(rectangle[2].y).toBeCloseTo(-900 * Math.sin(radians), 4);
});

describe('the files that a map refers to', () => {
  function pathsAsked(map, files) {
    const texts = savedAll(files);
    const asked = [];
    const load = (path) => asked.push(path) && texts[path];
    Array.from(readMap(saved('map.tmx', map), load).objects(CLASSES));
    return asked;
  }

  test('are found from the file that names them, and read once', () => {
    const files = { '../my parts/t.tx': template({ gid: 1 }, '..\\sets\\s.tsj'), '../sets/s.tsj': tilesetOf([{}]) };
    const objects = ['..\\my parts\\t.tx', './a/../../my parts/t.tx'].map((path) => ({ template: path }));
    expect(pathsAsked(holding(objects), files)).toEqual(Object.keys(files));
  });

  test('are found however their accents are composed', () => {
    for (const [stored, named] of [
      ['\u00e9.tx', 'e\u0301.tx'],
      ['e\u0301.tx', '\u00e9.tx'],
    ])
      expect(objectsOf(holding({ template: named }), { [stored]: template({}) })).toHaveLength(1);
  });

  test('are not read when nothing is inherited from them', () => {
    const layers = [
      { type: 'tilelayer', name: 'solid', width: 1, height: 1, data: [1] },
      { type: 'tilelayer', name: 'note', width: 1, height: 1, data: [1] },
      objectLayer([{ type: 'note', gid: 1, template: 't.tx' }]),
    ];
    expect(pathsAsked(mapOf(layers, { tilesets: [{ firstgid: 1, source: 's.tsx' }] }), {})).toEqual([]);
  });

  test.each([
    [{}, 'object 1 in layer "pieces": template "a/t.tx": the file is missing'],
    [{ 'a/t.tx': template({ gid: 1 }, 's.tsx') }, 'template "a/t.tx": tileset "a/s.tsx": the file is missing'],
    [{ 'a/t.tx': template({ width: 'wide' }) }, 'template "a/t.tx": "object.width" is "wide"'],
    [{ 'a/t.tx': tilesetOf([]) }, 'template "a/t.tx": the first element: expected <template>, found <tileset>'],
    [{ 'a/t.tx': template({ template: 't.tx' }) }, 'a template cannot be made from another template'],
    [
      { 'a/t.tx': template({ gid: 1 }, 's.tsx'), 'a/s.tsx': tilesetOf([], { source: 's.tsx' }) },
      'a tileset file cannot refer to another',
    ],
    [{ 'a/t.tx': template({ gid: 1 }, '\\\\server\\s.tsx') }, 'files on other computers are not read'],
  ])('are named when they are at fault: %#', (files, message) =>
    expect(() => objectsOf(holding({ template: 'a/t.tx' }), files)).toThrow(message),
  );

  test('are named when a value inherited from them is wrong', () => {
    const file = saved('t.tx', template({ type: 'mover', width: 9, height: 9, properties: listed({ period: 0 }) }));
    expect(() => library.openMap(saved('map.tmx', holding({ template: 't.tx' })), () => file)).toThrow(
      'object 1 in layer "pieces" (from template "t.tx"): "period" is "0"',
    );
  });

  test('are missing when there is no loader', () =>
    expect(() => library.openMap(saved('map.tmx', holding({ template: 't.tx' })))).toThrow(
      '"t.tx": the file is missing',
    ));
});
