import { expect, test } from 'vitest';
import { Fingers } from './fingers.ts';

const surface = { targets: [], stick: { from: 0, to: 400, radius: 100 } };

test.each([
  [10, []],
  [20, ['right']],
  [100, ['right']],
  [130, ['right', 'sprint']],
  [-130, ['left', 'sprint']],
])('a thumb pushed %i px, on a stick whose ring is at 100, holds %j', (push, controls) => {
  const fingers = new Fingers();
  fingers.land(1, { x: 200, y: 200 }, surface, 0);
  fingers.move(1, { x: 200 + push, y: 200 });
  expect(fingers.controls).toEqual(controls);
});
