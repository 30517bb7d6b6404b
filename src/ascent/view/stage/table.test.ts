import { expect, test } from 'vitest';
import { WORDS } from '../paint/drawing.ts';
import { Table } from './table.ts';

const WIDTH = 2;
const ROW = WIDTH * WORDS;

/** A texture as a driver keeps it, which refuses what a driver would. */
function fakeGpu() {
  const gpu = { words: new Int32Array(), sent: 0 };
  const nothing = () => {};
  gpu.gl = {
    activeTexture: nothing,
    bindTexture: nothing,
    createTexture: nothing,
    texParameteri: nothing,
    texImage2D(_target, _level, _format, width, rows) {
      gpu.words = new Int32Array(width * rows * WORDS);
    },
    texSubImage2D(_target, _level, _x, first, width, rows, _format, _type, words, from) {
      const size = width * rows * WORDS;
      if (from + size > words.length) throw new Error('The array is too short.');
      gpu.words.set(words.subarray(from, from + size), first * ROW);
      gpu.sent = rows;
    },
  };
  return gpu;
}

function append(table, count) {
  const start = table.claim(count);
  for (let word = start; word < start + count; word++) table.words[word] = word + 1;
}

const counting = (length) => Int32Array.from({ length }, (_, word) => word + 1);

test('the GPU has every word, however the table grows', () => {
  const table = new Table(WIDTH, 1);
  const gpu = fakeGpu();
  table.connect(gpu.gl);
  for (const count of [4, 4, 12, 4000, 4, 40_000]) {
    append(table, count);
    table.send(gpu.gl);
    expect(table.changed).toBe(false);
    expect(gpu.words.subarray(0, table.length)).toEqual(counting(table.length));
  }
});

test('the rows that were kept are not sent again', () => {
  const table = new Table(WIDTH, 1);
  const gpu = fakeGpu();
  append(table, 10 * ROW);
  table.send(gpu.gl);
  table.clear(4 * ROW - 1);
  table.words.fill(-1, table.claim(2 * ROW), table.length);
  table.send(gpu.gl);
  expect(gpu.sent).toBe(3);
  expect(gpu.words.subarray(0, table.length)).toEqual(table.words.subarray(0, table.length));
});

test('a new context is sent the whole table', () => {
  const table = new Table(WIDTH, 1);
  append(table, 3 * ROW);
  table.send(fakeGpu().gl);
  const restored = fakeGpu();
  table.connect(restored.gl);
  expect(table.changed).toBe(true);
  table.send(restored.gl);
  expect(restored.words.subarray(0, table.length)).toEqual(counting(3 * ROW));
});
