import { expect, test } from 'vitest';
import { ENOUGH_TOUCHES, Samples } from './meter.ts';

test('the 90th percentile of the delays of touches is over the latest 200', () => {
  const touches = new Samples(ENOUGH_TOUCHES);
  for (let i = 0; i < 50; i++) touches.add(9999);
  for (let delay = 200; delay > 0; delay--) touches.add(delay);
  expect(touches.percentile(0.9)).toBe(180);
});
