// Reads `content/strings.csv`, as written here or as a spreadsheet saves it, and checks it against the code.

import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { BadInput } from '../src/cli/bad-input.ts';
import { readText } from '../src/cli/content/files.ts';
import { GAMES, type Library } from '../src/cli/content/library.ts';
import { LANGUAGES } from '../src/shell/settings/options.ts';
import type { Strings } from '../src/shell/text.ts';
import { BOOKS } from './sound/effects/books.ts';
import { CONTROLS, usedKeys } from './string-keys.ts';

interface Row {
  line: number;
  cells: string[];
}

/** Puts the table's path before any fault that some work on it finds. */
function withTable<T>(library: Library, work: (text: string) => T): T {
  const path = join(library.folder, 'strings.csv');
  const text = readText(path);
  try {
    return work(text);
  } catch (error) {
    throw error instanceof BadInput ? error : new BadInput(`${path}: ${(error as Error).message}`);
  }
}

export const readTable = (library: Library): Strings => withTable(library, parseStrings);

/** The table, checked against all the code and every level, which takes a second. */
export const readStrings = (library: Library): Strings =>
  withTable(library, (text) => {
    const strings = parseStrings(text);
    checkUse(Object.keys(strings.en), library);
    return strings;
  });

/** A game gets what is shared and what is its own. The launcher shows the home page's words beside its own. */
export function stringsFor(page: string, strings: Strings): Strings {
  const owners: unknown[] = { home: ['home'], launcher: ['home', 'launcher'] }[page] ?? [page, undefined];
  const owner = (key: string) => [...GAMES, 'home', 'launcher'].find((name) => key.startsWith(`${name}.`));
  const wanted = ([key]: [string, string]) => owners.includes(owner(key));
  return Object.fromEntries(
    Object.entries(strings).map(([language, table]) => [
      language,
      Object.fromEntries(Object.entries(table).filter(wanted)),
    ]),
  );
}

export function parseStrings(text: string): Strings {
  const [header, ...rows] = rowsOf(text);
  // A heading may go on after the language's code, as in "es (model-translated)".
  const headings = header.cells.map((cell) => cell.toLowerCase().split(/[\s(]/)[0]);
  const strings: Strings = Object.fromEntries(LANGUAGES.map((language) => [language, {}]));
  const absent = LANGUAGES.find((language) => !headings.includes(language));
  if (absent) throw new Error(`line ${header.line}: there is no column "${absent}"`);
  for (const { line, cells } of rows) {
    const cell = (heading: string) => cells[headings.indexOf(heading)] ?? '';
    const key = cell('key');
    if (cells.some((content, i) => content && !headings[i]))
      throw new Error(`line ${line}: has more cells than the header; put text with a comma in quotes`);
    if (key === '') throw new Error(`line ${line}: has text but no key`);
    if (Object.hasOwn(strings.en, key)) throw new Error(`line ${line}: "${key}" appears twice`);
    for (const language of LANGUAGES) {
      const fault = faultIn(cell(language), cell('en'));
      if (fault) throw new Error(`line ${line}: the "${language}" text of "${key}" ${fault}`);
      strings[language][key] = cell(language);
    }
  }
  return strings;
}

/** From the header on. Whatever stands above it, such as a title, is not part of the table. */
function rowsOf(text: string): Row[] {
  const lines = text.normalize().split(/\r\n|\r|\n/);
  const start = lines.findIndex((line) => /(^|[,;\t])\s*"?\s*key\s*"?\s*([,;\t]|$)/i.test(line));
  if (start < 0) throw new Error('there is no header row with a column "key"');
  const rows: Row[] = [];
  parse(lines.join('\n'), {
    from_line: start + 1,
    delimiter: /[,;\t]/.exec(lines[start])?.[0],
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    on_record(record: string[], { lines: line }) {
      const cells = record.map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ line, cells });
      return null;
    },
  });
  return rows;
}

const slotsIn = (line: string): string[] => (line.match(/\{\w+\}|\[\w+\]/g) ?? []).sort();

function faultIn(line: string, english: string): string | undefined {
  if (line === '') return 'is missing';
  const unknown = slotsIn(line).find((slot) => slot.startsWith('[') && !CONTROLS.includes(slot.slice(1, -1)));
  if (unknown) return `names ${unknown}, which is not a control`;
  return String(slotsIn(line)) === String(slotsIn(english))
    ? undefined
    : `must have the slots of the English: ${slotsIn(english).join(' ') || 'none'}`;
}

/** A Wayshrine or a district, like a level, goes by the name in its map unless the table has one for it. */
function placeKeys(library: Library): string[] {
  return library
    .levels()
    .filter(({ game }) => game === 'ashfall')
    .map(({ id }) => library.open(id).course.level)
    .filter((level) => 'wayshrines' in level)
    .flatMap(({ wayshrines, scenery }) => [
      ...wayshrines.map(({ name }) => `ashfall.wayshrine.${name}`),
      ...scenery.districts.map(({ name }) => `ashfall.district.${name}`),
    ]);
}

/** A boss may have a line under his name, one for his fall, and one for each change of phase or the loss of each part. */
const bossKeys = (library: Library): string[] =>
  Object.entries(library.ashfallRules().enemies).flatMap(([kind, { boss }]) =>
    boss
      ? [
          `ashfall.cry.${kind}`,
          ...boss.phases.map((_, i) => `ashfall.cry.${kind}.${i + 1}`),
          ...['epithet', 'epitaph'].map((line) => `ashfall.${line}.${boss.partOf ?? kind}`),
        ]
      : [],
  );

/** Any sound may have a caption. */
const captionKeys = (): string[] =>
  Object.entries(BOOKS).flatMap(([game, { effects }]) =>
    Object.values(effects).flatMap((recipes) => Object.keys(recipes).map((bank) => `${game}.caption.${bank}`)),
  );

function checkUse(keys: string[], library: Library): void {
  const used = usedKeys(new Set(keys.map((key) => key.split('.')[0])), library.ashfallRules());
  const levels = library.levels().map(({ id }) => `level.${id}`);
  const optional = [...levels, ...placeKeys(library), ...bossKeys(library), ...captionKeys()];
  const missing = [...used].filter((key) => !keys.includes(key));
  const unused = keys.filter((key) => !used.has(key) && !optional.includes(key));
  if (missing.length > 0) throw new Error(`the code uses keys that are missing: ${missing.join(', ')}`);
  if (unused.length > 0) throw new Error(`nothing uses: ${unused.join(', ')}`);
}
