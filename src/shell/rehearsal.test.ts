import { afterEach, expect, test, vi } from 'vitest';
import { playAside } from './rehearsal.ts';

afterEach(() => vi.unstubAllGlobals());

test.each([
  { cost: 1, pauses: [1, 4, 7] },
  { cost: 20, pauses: [1, 2, 3, 4, 5, 6, 7, 8] },
])('steps of $cost ms are all played, with a pause after every 3 ms of them', async ({ cost, pauses }) => {
  let steps = 0;
  const pausedAfter = [];
  const marks = [];
  vi.stubGlobal('performance', { now: () => steps * cost, mark: (name) => marks.push([name, steps]) });
  vi.stubGlobal('setTimeout', (resume) => resume(pausedAfter.push(steps)));
  function* rehearsal() {
    while (steps < 8) {
      steps++;
      yield;
    }
  }
  await playAside(rehearsal());
  expect({ steps, pausedAfter, marks }).toEqual({ steps: 8, pausedAfter: pauses, marks: [['rehearsed', 8]] });
});
