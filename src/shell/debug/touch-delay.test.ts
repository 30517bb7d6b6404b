import { expect, test } from 'vitest';
import { ENOUGH_TOUCHES, Samples } from './meter.ts';
import { touchDelay } from './touch-delay.ts';

test.each([
  [0, 199, ['debug.counting', false]],
  [180, 20, ['120 / 120 ms', false]],
  [179, 21, ['121 / 120 ms', true]],
])('%d touches of 120 ms and %d of 121 read as %j', (timely, late, reading) => {
  const touches = new Samples(ENOUGH_TOUCHES);
  for (let i = 0; i < timely + late; i++) touches.add(i < timely ? 120 : 121);
  expect(touchDelay(touches, (key) => key)).toEqual(reading);
});
