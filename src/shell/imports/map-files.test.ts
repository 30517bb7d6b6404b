import { expect, test } from 'vitest';
import { library } from '../../../tests/support/maps.ts';
import { savedForms } from '../../../tests/support/saved-forms.ts';
import { LIMITS } from '../../tiled/limits.ts';
import { finderOf, legible, MOST, readFiles, sortFiles, titleOf, updated } from './map-files.ts';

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
