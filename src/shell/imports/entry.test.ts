import { expect, test } from 'vitest';
import { range } from '../../../tests/support/maps.ts';
import { admitted, entryOf, filesOf, ROOM } from './entry.ts';
import { digestOf } from './map-files.ts';

const filesWith = (name, text) => ({ map: { name, text }, companions: [{ name: 'rock.tsx', text: '<tileset/>' }] });

function entry(name, text = name) {
  const files = filesWith(name, text);
  return entryOf({ files, title: name, digest: digestOf(files) }, 0);
}

test('a kept level gives back its files exactly', () => {
  const text = '\ufeff<map name="ñ 🌋">\r\n</map>';
  expect(filesOf(entry('a.tmx', text))).toEqual(filesWith('a.tmx', text));
});

test('a level kept by the first version still opens', () => {
  const packed = Buffer.from(
    'q1bKTSxQsqpWykvMTVWyUkrUK8mtUNJRKkmtKAFybYCy+nZKtTpKyfm5BYl5mfl5xUpW0XDlRfnJ2Xolxcg6SjJzUotTS0C6YmsB',
    'base64',
  );
  expect(filesOf({ file: 'a.tmx', version: 1, digest: '8a501ce29deddf6c', packed })).toEqual(
    filesWith('a.tmx', '<map/>'),
  );
});

test('a damaged level is refused, and never opened in part', () => {
  const good = entry('a.tmx');
  const edited = entry('a.tmx', 'edited').packed;
  for (const packed of [good.packed.slice(0, -4), good.packed.with(20, 0), edited, new Uint8Array()])
    expect(() => filesOf({ ...good, packed })).toThrow('imports.damaged');
});

test('a later version’s level is neither opened nor written over', () => {
  const later = { ...entry('a.tmx'), version: 2 };
  expect(() => filesOf(later)).toThrow('imports.newer');
  expect(admitted(entry('a.tmx', 'edited'), [later], true).file).toBe('a (2).tmx');
});

test('a dropped map replaces its namesake, and a shared one goes beside it', () => {
  const kept = [entry('a.tmx'), entry('a (2).tmx')];
  expect(admitted(entry('a.tmx', 'edited'), kept, true).file).toBe('a.tmx');
  expect(admitted(entry('a.tmx', 'theirs'), kept, false).file).toBe('a (3).tmx');
  expect(admitted(entry('a.tmx'), kept, false).file).toBe('a.tmx');
});

test('a full shelf takes no new level, but still takes an edit', () => {
  const many = range(ROOM.levels).map((i) => entry(`${i}.tmx`));
  const heavy = [{ ...entry('0.tmx'), packed: new Uint8Array(ROOM.megabytes * 2 ** 20) }];
  for (const kept of [many, heavy]) {
    expect(admitted(entry('new.tmx'), kept, true)).toBeUndefined();
    expect(admitted(entry('0.tmx', 'edited'), kept, true)).toBeDefined();
  }
});
