import { expect, test } from 'vitest';
import { InputLatch } from './input.ts';

function framesAfter(changes, ticks, latch = new InputLatch()) {
  for (const held of changes) latch.record(held);
  return Array.from({ length: ticks }, () => latch.nextFrame());
}

test('a tap between two ticks is held for exactly one', () => {
  expect(framesAfter([16, 0], 3)).toEqual([16, 0, 0]);
});

test('two taps in one slow frame are two presses', () => {
  expect(framesAfter([16, 0, 16, 0], 5)).toEqual([16, 0, 16, 0, 0]);
});

test('letting go and pressing again between two ticks is a new press', () => {
  const latch = new InputLatch();
  framesAfter([16], 1, latch);
  expect(framesAfter([0, 16], 3, latch)).toEqual([0, 16, 16]);
});

test("one action's taps do not delay another", () => {
  expect(framesAfter([16, 0, 16, 18], 3)).toEqual([18, 2, 18]);
});

test('a flood of taps ends within a few ticks, on what is really held', () => {
  const flood = Array.from({ length: 101 }, (_, i) => (i % 2 ? 0 : 16));
  expect(framesAfter(flood, 9).slice(5)).toEqual([16, 16, 16, 16]);
});

test('a flush forgets taps and keeps holds', () => {
  const latch = new InputLatch();
  framesAfter([2, 18, 2], 0, latch);
  latch.flush();
  expect(framesAfter([], 2, latch)).toEqual([2, 2]);
});
