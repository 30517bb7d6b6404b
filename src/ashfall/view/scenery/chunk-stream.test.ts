import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { type Chunk, LANES } from '../../art/scenery/chunks.ts';
import { ChunkStream } from './chunk-stream.ts';

const outlookAt = (x: number) => ({ x, distance: 8, spread: 0.85, homeX: 0 });

function openStream(failAt = Number.POSITIVE_INFINITY) {
  const ordered: Chunk[] = [];
  const standing = new Set<Chunk>();
  const build = async (chunk: Chunk) => {
    if (ordered.push(chunk) === failAt) throw new Error('out of memory');
    await setImmediate();
    standing.add(chunk);
    return { discard: () => standing.delete(chunk) };
  };
  const stream = new ChunkStream([build, build], outlookAt(0));
  const streetAt = (x: number) =>
    [...standing].some(({ lane, index }) => lane === 'street' && index === Math.floor(x / LANES.street.width));
  const walkTo = async (x: number) => {
    stream.follow(outlookAt(x));
    for (let turn = 0; turn < 50; turn++) await setImmediate();
  };
  return { stream, ordered, standing, streetAt, walkTo };
}

test('what is in view is ready first, and the street ahead follows unasked', async () => {
  const { stream, streetAt, walkTo } = openStream();
  await stream.whenInView();
  expect([-7, 0, 7, 26].map(streetAt)).toEqual([true, true, true, false]);
  await walkTo(0);
  expect(streetAt(26)).toBe(true);
});

test('while it keeps to the view, the street ahead waits', async () => {
  const { stream, streetAt, walkTo } = openStream();
  stream.keepToView(true);
  await walkTo(0);
  expect([7, 26].map(streetAt)).toEqual([true, false]);
  stream.keepToView(false);
  await walkTo(0);
  expect(streetAt(26)).toBe(true);
});

test('a long walk drops what is far behind, but never the view from home', async () => {
  const { standing, streetAt, walkTo } = openStream();
  for (let x = 0; x <= 1000; x += 10) await walkTo(x);
  expect([0, 500, 1000].map(streetAt)).toEqual([true, false, true]);
  expect(standing.size).toBeLessThan(50);
});

test('pacing to and fro builds nothing twice', async () => {
  const { ordered, standing, walkTo } = openStream();
  for (const x of [0, 15, 0, 15, 0]) await walkTo(x);
  expect(ordered).toHaveLength(standing.size);
});

test('a chunk that cannot be built fails the wait, and stops the orders', async () => {
  const { stream, ordered, walkTo } = openStream(3);
  await expect(stream.whenInView()).rejects.toThrow('out of memory');
  await walkTo(100);
  expect(ordered.length).toBeLessThanOrEqual(4);
});
