import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { Library } from '../src/cli/content/library.ts';
import { ScratchPackage } from '../tests/support/package.ts';
import { parseStrings, readStrings } from './strings.ts';

const ROWS = [
  ['key', 'en', 'es (model-translated)'],
  ['a.first', 'Down, then "up"', '¿Abajo; arriba?'],
  ['a.second', 'Press [jump] {count} times', 'Pulsa {count} veces [jump]'],
];

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const csv = (
  rows,
  {
    delimiter = ',',
    end = '\n',
    quote = (cell) => (cell.includes(delimiter) || cell.includes('"') ? quoted(cell) : cell),
  } = {},
) => rows.map((row) => row.map(quote).join(delimiter)).join(end);

test.each([
  ['plainly', csv(ROWS)],
  ['with semicolons and CRLF', csv(ROWS, { delimiter: ';', end: '\r\n' })],
  ['with tabs', csv(ROWS, { delimiter: '\t' })],
  ['with every cell quoted', csv(ROWS, { quote: quoted })],
  [
    'with a title, empty rows and empty columns',
    csv([['Strings'], [], ...ROWS.map((row) => ['', ...row, '', '']), ['', '', '']]),
  ],
  ['with a line that names the separator', `sep=;\n${csv(ROWS, { delimiter: ';' })}`],
  [
    'with its columns moved, and headings in capitals',
    csv(ROWS.map(([a, b, c], i) => [c, a, b].map((cell) => (i ? cell : ` ${cell.toUpperCase()} `)))),
  ],
  ['with the keys last', csv(ROWS.map((row) => row.toReversed()))],
  ['with accents as separate marks', csv(ROWS).normalize('NFD')],
])('a table saved %s reads the same', (_, text) => {
  expect(parseStrings(text)).toEqual({
    en: { 'a.first': ROWS[1][1], 'a.second': ROWS[2][1] },
    es: { 'a.first': ROWS[1][2], 'a.second': ROWS[2][2] },
  });
});

test.each([
  ['a.first,x,y', 'line 4: "a.first" appears twice'],
  [',x,y', 'line 4: has text but no key'],
  ['a.third,x,', 'line 4: the "es" text of "a.third" is missing'],
  ['a.third,{count} x,{cuenta} y', 'must have the slots of the English: {count}'],
  ['a.third,[fly],[fly]', 'names [fly], which is not a control'],
  ['a.third,one, two,uno', 'line 4: has more cells than the header'],
])('the row %j is refused', (row, message) => expect(() => parseStrings(`${csv(ROWS)}\n${row}`)).toThrow(message));

describe('against the code', () => {
  let scratch: ScratchPackage;
  const read = () => readStrings(new Library(join(scratch.folder, 'content')));
  beforeEach(() => {
    scratch = new ScratchPackage();
  });
  afterEach(() => scratch.remove());

  test("Excel's UTF-8, with its byte-order mark, builds the same", () => {
    const clean = read();
    scratch.write(
      'content/strings.csv',
      `\uFEFF${readFileSync('content/strings.csv', 'utf8').replaceAll('\n', '\r\n')}`,
    );
    expect(read()).toEqual(clean);
  });

  test.each([
    [/^menu\.resume,.*\n/m, '', 'missing: menu.resume'],
    [/^control\.dash,.*\n/m, '', 'missing: control.dash'],
    [/^menu\.resume,/m, 'menu.spare,x,y\n$&', 'nothing uses: menu.spare'],
    [/^menu\.resume,/m, 'control.fly,x,y\n$&', 'nothing uses: control.fly'],
  ])('replacing %s with %j fails the build', (from, to, message) => {
    scratch.edit('content/strings.csv', from, to);
    expect(read).toThrow(message);
  });
});
