import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ashfall, library, mapText } from '../../../tests/support/maps.ts';
import { savedForms } from '../../../tests/support/saved-forms.ts';
import { LIMITS } from '../../tiled/limits.ts';
import { finderOf, legible, MOST, readFiles, renamed, titleOf, updated } from './map-files.ts';
import { sortFiles } from './sorting.ts';

const named = (...names) => names.map((name) => ({ name, text: name }));

test('every saved form is the same level from files that have lost their folders, even all named .json or .xml', async () => {
  for (const { name, path, files } of savedForms('ascent')) {
    const given = Object.entries(files).map(([file, text]) => new File([text], file.split('/').at(-1)));
    const read = await readFiles([new File([new Uint8Array([255])], 'rock.png'), ...given]);
    const sorted = sortFiles(read);
    const { identity } = library.openMap(files[path], (file) => files[file]);
    expect(library.openMap(sorted.map.text, finderOf(sorted)).identity, name).toEqual(identity);
    const vague = read.map(({ name, text }) => ({ name: `${name}.${name.endsWith('x') ? 'xml' : 'json'}`, text }));
    expect(sortFiles(vague).map.text, name).toBe(files[path]);
  }
});

test('a companion is found whatever its letter case or form of accent', () => {
  const find = finderOf({ map: named('a.tmx')[0], companions: named('Cañón.TSX') });
  expect(find('../art/cañón.tsx'.normalize('NFD'))).toBe('Cañón.TSX');
  expect(find('constructor')).toBeUndefined();
});

test('stray JSON beside a map is left out, so that no link carries it', () => {
  expect(sortFiles(named('a.tmx', 'diary.json', 'b.tx')).companions).toEqual(named('b.tx'));
});

test('two maps, too much, and what is not text are each refused', async () => {
  expect(() => sortFiles(named('a.tmx', 'b.tmj'))).toThrow('imports.severalMaps');
  const half = new Uint8Array((MOST.megabytes / 2) * 2 ** 20 + 1);
  await expect(readFiles([new File([half], 'a.tmx'), new File([half], 'b.tsx')])).rejects.toThrow('imports.tooLarge');
  await expect(readFiles([new File([new Uint8Array([137, 80])], 'a.png')])).rejects.toThrow('imports.notText');
});

describe('the maps of an area', () => {
  const { point, solid, spawn } = ashfall;
  const file = (name, ...objects) => ({ name, text: mapText(objects, { game: 'ashfall' }) });
  const entry = point('entry', 0, 0);
  const road = file('road.tmj', spawn(), solid(-1, 1, -1, 0), entry, point('exit', 1, 0, { to: 'east/Yard.tmj' }));
  const yard = file('yard.tmj', entry, point('exit', -1, 0, { to: '../road.tmj' }));
  const levelOf = (files) => library.openMap(files.map.text, finderOf(files)).course.level;

  test('are the same level when they have lost their folders', () => {
    const folder = 'content/ashfall/levels';
    const paths = [...readdirSync(`${folder}/village`).map((name) => `village/${name}`), 'village.tmx'];
    const files = paths.map((path) => ({
      name: path.split('/').at(-1),
      text: readFileSync(`${folder}/${path}`, 'utf8'),
    }));
    expect(levelOf(sortFiles(files))).toEqual(library.open('ashfall/village').course.level);
  });

  test('start at the spawn when a loop leads back, even under the name of a copy', () => {
    const files = sortFiles([yard, road]);
    expect(files).toEqual({ map: road, companions: [yard] });
    expect(levelOf(renamed(files, 'road (2).tmj'))).toEqual(levelOf(files));
  });

  test('may come again one at a time', () => {
    const playing = { map: road, companions: [yard] };
    expect(sortFiles([yard], playing)).toEqual({ map: undefined, companions: [yard] });
    expect(sortFiles([road], playing)).toEqual({ map: road, companions: [] });
  });

  test('are refused beside a map that is none of them, so that no link carries it', () =>
    expect(() => sortFiles([road, file('yard.tmj', entry), file('other.tmj')])).toThrow('imports.severalMaps'));
});

test('the limits are the reader’s', () => {
  expect(MOST).toEqual({ megabytes: LIMITS.megabytes, companions: LIMITS.files });
});

test('an edit keeps the companions that did not come again', () => {
  const [map] = named('a.tmx');
  const edited = { name: 'b.tx', text: 'edited' };
  const { companions } = updated({ map, companions: named('b.tx', 'c.tsx') }, { map, companions: [edited] });
  expect(companions).toEqual([edited, ...named('c.tsx')]);
});

test('a name is made one short line, and is otherwise left as it is', () => {
  expect(legible(' a\n\tb\u202ec ')).toBe('a b c');
  expect(legible('🌋'.repeat(500))).toBe(`${'🌋'.repeat(47)}…`);
  expect(legible('<b>{x} [jump]')).toBe('<b>{x} [jump]');
  expect(titleOf(' ', { map: { name: 'my.cave.tmx' } })).toBe('my.cave');
});
